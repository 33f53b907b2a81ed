package main

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/desk"
)

// Where things are at a table of five in the smallest window.
var (
	startButton = [2]int{404, 510}
	rollButton  = [2]int{404, 472}
	middleDie   = [2]int{404, 300}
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
	// answer gives an input once, and waits until the game has taken it and stops for the person again.
	answer := func(w *desk.Window, input func()) {
		var from play.Step
		if reread() {
			from = session.Step()
		}
		w.Still("")
		input()
		w.Until("the move is saved and answered", func() bool {
			return reread() && session.Step() > from && (session.Over() || hasChoice(session.Game()))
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
	w.Click(startButton[0], startButton[1])
	answer(w, func() { w.Click(rollButton[0], rollButton[1]) })
	thrown := session.Moves()
	w.Kill()

	w = launch()
	dieColors := func() [2]color.Color {
		photo := w.Photo()
		return [2]color.Color{photo.At(middleDie[0]-27, middleDie[1]+8), photo.At(middleDie[0]+46, middleDie[1]+8)}
	}
	before := dieColors()
	for _, end := range []image.Point{{middleDie[0] + 73, middleDie[1]}, {middleDie[0], 400}} {
		w.Slide(image.Pt(middleDie[0], middleDie[1]), end)
	}
	w.Still("")
	assert.Equal(t, before, dieColors(), "a press that leaves its die does nothing")
	w.Click(middleDie[0], middleDie[1])
	w.Until("the die is switched", func() bool { return dieColors()[0] != before[0] })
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

func TestBangIsPlayedOutByFourPeopleAtOneScreen(t *testing.T) {
	d := desk.New(t)
	session := saveShortGame(t, d, 0, 4, "Ann", "Bo", "Cal", "Dee")
	w := d.Launch("--game", "bang", "--speed", "instant")
	w.Resize(1024, 680)
	w.Still("")

	band := func() color.Color { return w.Photo().At(560, 250) }
	faceDown := band()
	require.NoError(t, d.Command("xdotool", "keydown", "2").Run())
	w.Until("Bo's role shows", func() bool { return band() != faceDown })
	require.NoError(t, d.Command("xdotool", "keyup", "2").Run())
	w.Until("it is face down again", func() bool { return band() == faceDown })
	w.Key("Return")

	// With no bot and nothing to animate, each question is on the table before the next key is read.
	for !session.Over() {
		table, step := session.Game().Table(), session.Step()
		keys, direct := map[bang.Ask][]string{bang.AskRoll: {"Return"}, bang.AskKeep: {"s"}}[table.Ask]
		if !direct {
			keys = []string{"Right", "Return"}
		}
		w.Key(keys...)
		w.Until("the move is saved", func() bool {
			saved, err := bang.OpenSession(d.Record(record.Bang))
			if err != nil || saved.Step() == step || !saved.Over() && !hasChoice(saved.Game()) {
				return false
			}
			session = saved
			return true
		})
	}
	assert.Zero(t, session.Hints())
	w.Quit()
}

func TestBangIsPlayedOutWithEveryModule(t *testing.T) {
	d := desk.New(t)
	saveShortGame(t, d, bang.RulesOf(bang.Modules()...), 5, "Ann")
	w := d.Launch("--game", "bang", "--speed", "instant")
	w.Still("")
	var session *bang.Session
	w.Until("Enter has read every tip and played the game out", func() bool {
		w.Key("Return")
		session, _ = bang.OpenSession(d.Record(record.Bang)) // nil while it is being written
		return session != nil && session.Over()
	})
	assert.NotEqual(t, bang.NoSeat, session.Game().Table().Ghost())
	w.Quit()
}

// saveShortGame leaves a new game to be resumed, with people and easy bots who have four life each.
func saveShortGame(t *testing.T, d *desk.Desk, rules bang.Rules, players int, people ...string) *bang.Session {
	setup, err := rules.Shuffle(players, 1)
	require.NoError(t, err)
	for i := range setup.Chairs {
		chair := &setup.Chairs[i]
		if chair.Driver, chair.Wounds = "easy", chair.MaxLife()-4; i < len(people) {
			chair.Driver, chair.Name = bang.Person, people[i]
		}
	}
	session, err := bang.NewSession(setup)
	require.NoError(t, err)
	require.NoError(t, store.Open(d.Home).Keep(session).Wait())
	return session
}

// hasChoice reports whether the window stops at this position for a person.
func hasChoice(game *bang.Game) bool {
	table := game.Table()
	return game.Setup().Chairs[table.Asked].Driver == bang.Person && (len(table.Legal()) > 1 || table.Dice == dice.Hand{})
}
