package host_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/game/play"
	"saloon/game/store"
)

func deal(t *testing.T, players int, seed uint64) *host.Host {
	t.Helper()
	h, err := host.New(host.Options{Players: players, Level: ai.Easy, Seed: seed})
	require.NoError(t, err)
	return h
}

// advance makes one move: a bot's own, or for the person one that follows from the step.
func advance(t *testing.T, h *host.Host) {
	t.Helper()
	if h.PersonsMove() {
		view := h.View()
		legal := view.Legal()
		_, err := h.Play(h.Step(), legal[int(h.Step())%len(legal)])
		require.NoError(t, err)
		return
	}
	_, err := h.Accept(think(t, h))
	require.NoError(t, err)
}

func think(t *testing.T, h *host.Host) host.Decision {
	t.Helper()
	decision, err := h.Think().Run(t.Context())
	require.NoError(t, err)
	return decision
}

func finish(t *testing.T, h *host.Host) {
	t.Helper()
	for !h.Over() {
		advance(t, h)
	}
}

// fiveSeats is a set position in which the person is the Sheriff, at seat 0.
func fiveSeats() bang.Setup {
	setup := bang.Setup{Turn: bang.NoSeat, Seed: 1}
	for _, role := range []roles.Role{roles.Sheriff, roles.Outlaw, roles.Deputy, roles.Outlaw, roles.Renegade} {
		setup.Chairs = append(setup.Chairs, bang.Chair{Role: role, Character: characters.Plain, Driver: ai.Easy.Driver()})
	}
	setup.Chairs[0].Driver = bang.Person
	return setup
}

func sessionAfter(t *testing.T, setup bang.Setup, moves ...string) *bang.Session {
	t.Helper()
	session, err := bang.NewSession(setup)
	require.NoError(t, err)
	for _, text := range moves {
		move, err := bang.ParseMove(text)
		require.NoError(t, err)
		_, err = session.Play(session.Step(), move)
		require.NoError(t, err)
	}
	return session
}

func after(t *testing.T, setup bang.Setup, moves ...string) *host.Host {
	t.Helper()
	h, err := host.Resume(sessionAfter(t, setup, moves...))
	require.NoError(t, err)
	return h
}

func Example() {
	h, _ := host.New(host.Options{Players: 5, Role: roles.Sheriff, Level: ai.Easy, Seed: 7})
	for !h.Over() {
		if move, asked := h.Adviser().Default(); asked {
			_, _ = h.Play(h.Step(), move)
		}
		_, _ = h.PlayBots(context.Background())
	}
	view := h.View()
	fmt.Println(view.Role, view.Ask)
	// Output: sheriff over
}

func TestNewGrantsTheChoicesAtADrawnSeat(t *testing.T) {
	var seats bang.Seats
	for seed := range uint64(60) {
		h, err := host.New(host.Options{Players: 6, Name: "Ana", Role: roles.Deputy, Character: characters.LuckyDuke, Seed: seed})
		require.NoError(t, err)
		view := h.View()
		assert.Equal(t, roles.Deputy, view.Role)
		assert.Equal(t, characters.LuckyDuke, view.Players[h.Seat()].Character)
		assert.Equal(t, "Ana", h.Name())
		assert.Equal(t, ai.Normal, h.Level())
		assert.Equal(t, []bang.Event{bang.TurnBegan{Roller: view.Sheriff}}, h.Events())
		assert.False(t, h.Practice())
		seats = seats.With(h.Seat())
	}
	assert.Equal(t, 6, seats.Len())
}

func TestNewNamesWhatIsWrong(t *testing.T) {
	for want, options := range map[string]host.Options{
		"3 to 8 players": {Players: 9},
		"has no deputy":  {Players: 4, Role: roles.Deputy},
		"wizard":         {Players: 4, Level: "wizard"},
	} {
		_, err := host.New(options)
		assert.ErrorContains(t, err, want)
	}
}

func TestResumeNeedsAPersonButNotAKnownBot(t *testing.T) {
	setup := fiveSeats()
	setup.Chairs[1].Driver = "from-a-later-release"
	assert.Equal(t, ai.Normal, after(t, setup).Level())

	setup.Chairs[0].Driver = ai.Easy.Driver()
	_, err := host.Resume(sessionAfter(t, setup))
	require.ErrorIs(t, err, host.ErrNoPerson)
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	h := after(t, fiveSeats())
	refuses := func(step play.Step, move bang.Move, want error) {
		t.Helper()
		before := h.View()
		_, err := h.Play(step, move)
		require.ErrorIs(t, err, want)
		assert.Equal(t, before, h.View())
	}
	refuses(1, bang.Roll(), play.ErrStale)
	refuses(0, bang.Stay(), bang.ErrNotAsked)
	refuses(0, bang.Roll(dice.One, dice.One, dice.One, dice.One, dice.One), host.ErrSetDice)
	h = after(t, fiveSeats(), "roll D D D A A")
	refuses(1, bang.Roll(), host.ErrNotYourMove)
	h.Resign()
	refuses(1, bang.Roll(), play.ErrOver)
}

func TestForcedIsThePersonsOnlyLegalMove(t *testing.T) {
	move, ok := after(t, fiveSeats()).Forced()
	assert.True(t, ok)
	assert.Equal(t, bang.Roll(), move)
	_, ok = after(t, fiveSeats(), "roll 1 1 B B G").Forced()
	assert.False(t, ok)
	_, ok = after(t, fiveSeats(), "roll D D D A A").Forced()
	assert.False(t, ok, "a bot's throw is not the person's")
}

func TestSavingStartsOnceAtThePersonsFirstMove(t *testing.T) {
	setup := fiveSeats()
	setup.Turn = 3
	h, calls := after(t, setup), 0
	h.OnFirstMove(func(session store.Session) {
		calls++
		assert.True(t, h.PersonsMove())
		assert.Len(t, session.Record().Moves, int(h.Step()))
	})
	_, err := h.PlayBots(t.Context())
	require.NoError(t, err)
	_, err = h.Play(h.Step(), bang.Stay())
	require.Error(t, err)
	assert.Zero(t, calls)
	finish(t, h)
	assert.Equal(t, 1, calls)
}

func TestGameIsSavedIfItEndsBeforeThePersonMoves(t *testing.T) {
	setup := fiveSeats()
	setup.Chairs[0].Wounds, setup.Turn = 9, 1
	shot, resigned, calls := after(t, setup, "roll 1 1 1 1 1", "stay", "shoot 0"), after(t, setup), 0
	shot.OnFirstMove(func(store.Session) { calls++ })
	resigned.OnFirstMove(func(store.Session) { calls++ })
	_, err := shot.PlayBots(t.Context())
	require.NoError(t, err)
	resigned.Resign()
	assert.True(t, shot.Out())
	assert.Equal(t, 2, calls)
}

func TestResigningShowsEveryRole(t *testing.T) {
	h := after(t, fiveSeats())
	assert.Equal(t, roles.Secret, h.View().Players[4].Role)
	h.Resign()
	assert.Equal(t, roles.Renegade, h.View().Players[4].Role)
	assert.True(t, h.Over() && h.Resigned())
	assert.False(t, h.PersonsMove() || h.BotsMove())
}

func TestResumedGameEqualsTheUncutOne(t *testing.T) {
	for seed := range uint64(18) {
		whole, cut := deal(t, 3+int(seed%6), seed), deal(t, 3+int(seed%6), seed)
		finish(t, whole)

		var kept store.Session
		cut.OnFirstMove(func(session store.Session) { kept = session })
		for kept == nil || cut.Step() < whole.Step()/2 {
			advance(t, cut)
		}
		session, err := bang.OpenSession(kept.Record())
		require.NoError(t, err)
		resumed, err := host.Resume(session)
		require.NoError(t, err)
		assert.Equal(t, cut.CanUndo(), resumed.CanUndo())
		finish(t, resumed)
		assert.Equal(t, whole.Events(), resumed.Events())
	}
}

func TestSkippingToTheEndEqualsWatching(t *testing.T) {
	setup := fiveSeats()
	setup.Chairs[0].Driver, setup.Chairs[1].Driver, setup.Chairs[1].Wounds = ai.Easy.Driver(), bang.Person, 8
	watched, skipped := after(t, setup), after(t, setup)
	finish(t, watched)
	events, err := skipped.PlayBots(t.Context())
	require.NoError(t, err)
	assert.True(t, skipped.Over())
	assert.Equal(t, watched.Events()[1:], events)
}

func TestThoughtRunsBesideTheHostAndCanBeCancelled(t *testing.T) {
	h := after(t, fiveSeats(), "roll D D D A A")
	thought, done := h.ThinkAhead(), make(chan host.Decision)
	go func() {
		decision, _ := thought.Run(t.Context())
		done <- decision
	}()
	advance(t, h)
	_, err := h.Accept(<-done)
	require.ErrorIs(t, err, play.ErrStale)

	_, err = after(t, fiveSeats(), "roll D D D A A").Accept(think(t, after(t, fiveSeats(), "roll D D D A A")))
	require.ErrorIs(t, err, play.ErrStale, "a decision for another game")

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = h.PlayBots(cancelled)
	require.ErrorIs(t, err, context.Canceled)
}

func TestPinnedGuessStaysWithTheGame(t *testing.T) {
	session := sessionAfter(t, fiveSeats())
	h, err := host.Resume(session)
	require.NoError(t, err)
	h.Pin(2, roles.Outlaw)
	h.Pin(3, roles.Deputy)
	h.Pin(3, roles.Secret)
	h.CountHint()

	session, err = bang.OpenSession(session.Record())
	require.NoError(t, err)
	h, err = host.Resume(session)
	require.NoError(t, err)
	assert.Equal(t, roles.Outlaw, h.Pinned(2))
	assert.Equal(t, roles.Secret, h.Pinned(3))
	assert.Equal(t, 1, session.Hints())
}
