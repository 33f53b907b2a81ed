package host_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/game/play"
)

func TestReplayShowsWhatThePersonSaw(t *testing.T) {
	h := deal(t, 6, 3)
	var views []bang.View
	for ; !h.Over(); advance(t, h) {
		views = append(views, h.View())
	}
	replay := h.Replay()
	events := replay.Events()
	for _, view := range views {
		require.Equal(t, view, replay.View())
		_, more := replay.Next()
		require.True(t, more)
		caused, _ := replay.Forward()
		events = append(events, caused...)
	}
	assert.Equal(t, h.Events(), events)
	assert.Equal(t, h.Events(), replay.Events())
	_, more := replay.Forward()
	assert.False(t, more)

	replay.Seek(-5)
	assert.Equal(t, views[0], replay.View())
	replay.Seek(1 << 30)
	assert.Equal(t, h.Step(), replay.Step())
	_, err := replay.PlayFromHere()
	require.ErrorIs(t, err, play.ErrOver)
}

func TestOnlyAFinishedGameRevealsItsRoles(t *testing.T) {
	setup := fiveSeats()
	setup.Chairs[0].Name = "Ana"
	h := after(t, setup, "roll 1 1 B G G")
	renegade := func(all bool) roles.Role {
		replay := h.Replay()
		replay.Reveal(all)
		return replay.View().Players[4].Role
	}
	assert.Equal(t, roles.Secret, renegade(true))
	h.Resign()
	assert.Equal(t, roles.Renegade, renegade(true))
	assert.Equal(t, roles.Secret, renegade(false))
	assert.True(t, h.Replay().Resigned())
	assert.Equal(t, "Ana", h.Replay().Name())
}

func TestPracticeOfAFinishedGameRepeatsIt(t *testing.T) {
	h := deal(t, 5, 8)
	finish(t, h)
	replay := h.Replay()
	replay.Seek(h.Step() / 2)
	for _, fork := range []func() (*host.Host, error){replay.PlayFromHere, replay.SameDealAgain} {
		practice, err := fork()
		require.NoError(t, err)
		assert.True(t, practice.Practice())
		finish(t, practice)
		assert.Equal(t, h.Events(), practice.Events())
	}
}

func TestPracticeOfAnUnfinishedGameGivesAwayNeitherRolesNorDice(t *testing.T) {
	// Seat 1 is out, so its role is known.
	moves := []string{"roll 1 G G D D", "stay", "shoot 1"}
	practise := func(setup bang.Setup) *host.Host {
		setup.Chairs[1].Wounds = 7
		original := after(t, setup, moves...)
		replay := original.Replay()
		replay.Seek(replay.Last())
		practice, err := replay.PlayFromHere()
		require.NoError(t, err)
		require.Equal(t, original.View(), practice.View())
		finish(t, practice)
		finish(t, original)
		require.NotEqual(t, original.Events(), practice.Events())
		return practice
	}
	for seed := range uint64(30) {
		one, other := fiveSeats(), fiveSeats()
		one.Seed, other.Seed = seed, seed
		other.Chairs[2].Role, other.Chairs[4].Role = roles.Renegade, roles.Deputy
		practice := practise(one)
		assert.Equal(t, practice.Events(), practise(other).Events())
	}
}

func TestPersonTakesTheAskedSeatAtATableOfBots(t *testing.T) {
	setup := fiveSeats()
	setup.Chairs[0].Driver = ai.Easy.Driver()
	replay := host.NewReplay(sessionAfter(t, setup, "roll D D D A A"))
	assert.Equal(t, bang.NoSeat, replay.Seat())
	assert.Empty(t, replay.Name())
	replay.Seek(1)
	practice, err := replay.PlayFromHere()
	require.NoError(t, err)
	assert.Equal(t, bang.Seat(1), practice.Seat())
}
