package main

import (
	"image/color"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/internal/desk"
)

// Where things are at a table of five in the smallest window.
var (
	rollButton = [2]int{404, 472}
	middleDie  = [2]int{404, 300}
	// seatCards runs clockwise from the person.
	seatCards = [][2]int{{404, 610}, {110, 500}, {110, 240}, {700, 240}, {700, 500}}
)

func TestBangIsPlayedOutWithRealClicksAndKeysAcrossAKill(t *testing.T) {
	d := desk.New(t)
	var session *bang.Session
	reread := func() bool {
		session, _ = bang.OpenSession(d.Record(record.Bang)) // nil until the first move is saved
		return session != nil
	}
	// answer gives an input, and waits until the game has taken it and stops for the person again.
	// The window drops what comes while it is thinking, so on a busy machine it may take a second try.
	answer := func(w *desk.Window, input func()) {
		var from play.Step
		if reread() {
			from = session.Step()
		}
		w.Still("")
		var tried time.Time
		w.Until("the move is saved and answered", func() bool {
			if reread() && session.Step() > from {
				return session.Over() || hasChoice(session.Game())
			}
			if time.Since(tried) > 5*time.Second {
				input()
				tried = time.Now()
			}
			return false
		})
	}
	launch := func(args ...string) *desk.Window {
		w := d.Launch(append([]string{"--game", "bang", "--speed", "instant"}, args...)...)
		w.Resize(1024, 680)
		w.Still("")
		return w
	}

	// Easy bots follow fixed rules, so the seed decides all that happens before the person's turn.
	writeSettings(t, d, `{"bang.level": "easy"}`)
	w := launch("--players", "5", "--seed", "3")
	answer(w, func() { w.Click(rollButton[0], rollButton[1]) })
	thrown := session.Moves()
	w.Kill()

	w = launch()
	dieColor := func() color.Color { return w.Photo().At(middleDie[0]-27, middleDie[1]+8) }
	before := dieColor()
	var clicked time.Time
	w.Until("the die is switched", func() bool {
		switched := dieColor() != before
		if !switched && time.Since(clicked) > 5*time.Second { // the first may come while the window is thinking
			w.Click(middleDie[0], middleDie[1])
			clicked = time.Now()
		}
		return switched
	})
	answer(w, func() { w.Key("s") })
	assert.Equal(t, append(thrown, bang.Stay()), session.Moves()[:len(thrown)+1])

	table, step := *session.Game().Table(), session.Step()
	require.Equal(t, bang.AskShoot, table.Ask)
	target := table.Targets().First()
	card := seatCards[(int(target-table.Asked)+table.Size())%table.Size()]
	answer(w, func() { w.Click(card[0], card[1]) })
	assert.Equal(t, bang.Shoot(target), session.Moves()[step])

	w.Until("Enter has played the game out", func() bool {
		w.Key("Return")
		return reread() && session.Over()
	})
	w.Quit()
}

// hasChoice reports whether the window stops at this position for the person.
func hasChoice(game *bang.Game) bool {
	table := game.Table()
	return table.Asked == game.Setup().Person() && (len(table.Legal()) > 1 || table.Dice == dice.Hand{})
}
