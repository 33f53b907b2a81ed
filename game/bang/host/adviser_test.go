package host_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
)

// asDeputy moves the person to the Deputy's seat and gives them the turn.
func asDeputy(setup bang.Setup) bang.Setup {
	setup.Chairs[0].Driver, setup.Chairs[2].Driver, setup.Turn = ai.Easy.Driver(), bang.Person, 2
	return setup
}

func TestAdviceIsTheSameWhateverTheSecrets(t *testing.T) {
	moves := []string{"roll 1 G G D D", "stay", "shoot 0", "roll 1 2 B A G"}
	advice := func(setup bang.Setup) []any {
		setup.Turn = 4
		adviser := after(t, setup, moves...).Adviser()
		byDefault, asked := adviser.Default()
		hint, ok := adviser.Hint()
		require.True(t, asked && ok)
		assert.Len(t, adviser.Evidence(4), 1)
		assert.Greater(t, adviser.Suspicion()[4][roles.Outlaw], 0.5)
		assert.InDelta(t, 1.0/36, adviser.Odds(dice.SetOf(0, 1)).Gatling, 1e-9)
		return []any{adviser.Step(), adviser.View(), byDefault, hint, adviser.Suspicion(), adviser.Evidence(4)}
	}
	other := fiveSeats()
	other.Seed, other.Chairs[1].Role, other.Chairs[4].Role = 99, roles.Renegade, roles.Outlaw
	assert.Equal(t, advice(fiveSeats()), advice(other))
}

func TestThereIsNoAdviceUnlessThePersonIsAsked(t *testing.T) {
	resigned := after(t, fiveSeats(), "roll 1 1 B G G")
	resigned.Resign()
	for _, h := range []*host.Host{after(t, fiveSeats(), "roll D D D A A", "roll 1 1 B G G"), resigned} {
		_, byDefault := h.Adviser().Default()
		_, hinted := h.Adviser().Hint()
		assert.False(t, byDefault || hinted || h.Adviser().Fatal(bang.Stay()))
	}
}

func TestDeputysGatlingIsFatalWithTheSheriffAtOneLife(t *testing.T) {
	setup := asDeputy(fiveSeats())
	setup.Chairs[0].Wounds = 9
	adviser := after(t, setup, "roll G G G 1 D").Adviser()
	assert.True(t, adviser.Fatal(bang.Stay()))
	byDefault, _ := adviser.Default()
	assert.False(t, adviser.Fatal(byDefault))
}

func TestReviewAndReadingWaitForTheEnd(t *testing.T) {
	h := after(t, asDeputy(fiveSeats()), "roll 2 G G D D", "stay", "shoot 0", "roll 1 G G D D", "stay")
	_, err := h.Replay().Review(t.Context(), h.Seat())
	require.ErrorIs(t, err, coach.ErrUnfinished)
	_, ok := h.Replay().Reading(4)
	assert.False(t, ok)

	h.Resign()
	report, err := h.Replay().Review(t.Context(), h.Seat())
	require.NoError(t, err)
	require.Len(t, report.Decisions, 2)
	assert.Equal(t, bang.Shoot(4), report.Decisions[1].Best, "a Deputy does not shoot the Sheriff")

	reading, ok := h.Replay().Reading(4)
	require.True(t, ok)
	assert.Equal(t, roles.Outlaw, reading.View.Role)
	assert.Less(t, reading.OfPerson[roles.Deputy], 1.0/3, "that shot made the person look like anything else")
}

func TestTheDefaultIsNeverABlunderButIsNoFreeHint(t *testing.T) {
	var lost float64
	for seed := range uint64(6) {
		h := deal(t, 3+int(seed), seed)
		for !h.Over() {
			move, asked := h.Adviser().Default()
			if !asked {
				advance(t, h)
				continue
			}
			require.False(t, h.Adviser().Fatal(move))
			_, err := h.Play(h.Step(), move)
			require.NoError(t, err)
		}
		report, err := h.Replay().Review(t.Context(), h.Seat())
		require.NoError(t, err)
		for _, decision := range report.Decisions {
			assert.LessOrEqual(t, decision.Loss, 0.03+1e-6)
		}
		lost += report.Loss
	}
	assert.Greater(t, lost, 0.03, "there is something left to learn")
}
