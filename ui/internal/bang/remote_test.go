package bang

import (
	"context"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/match"
	"saloon/game/play"
	"saloon/ui/internal/bang/playing"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// farTable is one seat of a match that the test moves on, as a server would. It never blocks.
type farTable struct {
	*match.Match
	mine    bang.Seats
	offline bool
}

func (f *farTable) Snapshot() match.Snapshot {
	now := f.Match.Snapshot(f.mine)
	now.CanUndo, now.Offline = false, f.offline
	return now
}

func (f *farTable) Play(step play.Step, move bang.Move) error {
	_, err := f.Match.Play(f.mine.First(), step, move)
	return err
}

func (f *farTable) Wait(_ context.Context, seen match.Version) error {
	if f.Snapshot().Version == seen {
		return match.ErrIdle
	}
	return nil
}

// moveOn plays the first legal move for whoever is asked.
func (f *farTable) moveOn(t *testing.T) {
	now := f.Snapshot()
	_, err := f.Match.Play(now.View.Asked, now.Step, now.View.Legal()[0])
	require.NoError(t, err)
}

func newFarTable(t *testing.T, mine bang.Seats) *farTable {
	session, err := bang.NewSession(fiveStrangers(seatPeople(5)))
	require.NoError(t, err)
	return &farTable{Match: match.New(session), mine: mine}
}

func TestARemoteTableIsPlayedOnTheSameScreenWithNoCoach(t *testing.T) {
	p, far := sitDown(t, kit.Launch{Speed: kit.Fast}), newFarTable(t, bang.SeatsOf(1))
	var calls []string
	note := func(call string) func() { return func() { calls = append(calls, call) } }
	game := p.screen.ShowRemote(playing.Remote{
		Table: far, Send: func(words string) { note(words)() }, Ready: note("ready"), Lobby: note("lobby"), Leave: note("leave"),
	})
	p.begin()
	for !p.now().Over() {
		if view := p.now().View; view.Asked != 1 || len(view.Legal()) == 1 && view.Dice != (dice.Hand{}) {
			far.moveOn(t)
			game.Refresh()
			p.wait()
		} else {
			require.Nil(t, p.find("Hint"))
			require.Nil(t, p.find("Undo"))
			require.Zero(t, p.scene().Choice)
			p.make(view.Legal()[0])
		}
		require.Equal(t, far.Snapshot().View, p.scene().View)
	}
	requireTidy(t, p)
	assert.False(t, p.screen.CanResign())

	p.Clock.Advance(time.Second)
	p.Key(fyne.KeyN)
	game.SetPlayAgain(note("again"))
	p.wait()
	for _, button := range []string{"Play again", "Players and score", "Leave"} {
		p.click(button)
		p.wait()
	}
	kit.Focus(kittest.Find[*kit.Entry](p.Window.Content())[0])
	p.Type("no hint")
	p.Key(fyne.KeyReturn)
	assert.Equal(t, []string{"ready", "again", "lobby", "leave", "no hint"}, calls)
}

func TestMessagesAndALostConnectionAreShown(t *testing.T) {
	p, far := sitDown(t, kit.Launch{Speed: kit.Instant}), newFarTable(t, bang.SeatsOf(0))
	game := p.screen.ShowRemote(playing.Remote{Table: far})
	p.begin()
	game.Hear(present.Message{Seat: 2, Name: "Cal", Words: "<b>{{.Name}}</b>\x1b"})
	game.Hear(present.Message{Seat: bang.NoSeat, Words: "Flo is watching."})
	game.Hear(present.Message{Seat: bang.NoSeat, Words: "Flo has won.", After: 500})
	assert.NotContains(t, p.log(), "Flo has won.", "the table has not shown that much yet")
	assert.Contains(t, p.log(), "Cal: <b>{{.Name}}</b>")
	assert.NotContains(t, p.log(), "\x1b")
	assert.Contains(t, p.log(), "\nFlo is watching.")
	assert.Contains(t, p.Words(), "“<b>")

	for _, far.offline = range []bool{true, false} {
		game.Refresh()
		assert.Equal(t, far.offline, strings.Contains(p.Words(), "The connection is lost"))
	}
}

func TestATableWithNoSeatShowsNoSecretAndWaitsForNobody(t *testing.T) {
	p, far := sitDown(t, kit.Launch{Speed: kit.Normal}), newFarTable(t, 0)
	game := p.screen.ShowRemote(playing.Remote{Table: far})
	for range 12 {
		far.moveOn(t)
		game.Refresh()
		p.wait()
		requireNoSecret(t, p)
		require.Equal(t, far.Snapshot().View, p.scene().View)
		require.Empty(t, p.scene().Buttons)
	}
	requireTidy(t, p)
}
