package coach_test

import (
	"context"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
)

func ignore(*bottest.Choice) {}

func TestReviewFindsTheBlunder(t *testing.T) {
	// The Outlaw has the winning shot, fires it the other way, and then falls with the Renegade.
	session := bangtest.Session(t, "S1 *O1 R1 O0", "roll 1 G G D D, stay, shoot 2, roll 1 G G D D, stay, shoot 1")
	c := coach.New()
	report, err := c.Review(t.Context(), session, 1)
	require.NoError(t, err)

	worst := report.Costliest(3)
	require.Len(t, worst, 1)
	assert.Equal(t, bang.Shoot(2), worst[0].Played)
	assert.Equal(t, bang.Shoot(0), worst[0].Best)
	assert.Greater(t, worst[0].Loss, 0.5)
	assert.InDelta(t, worst[0].Loss, report.Loss, 1e-9)
	assert.Zero(t, report.End)
	require.Len(t, report.Chart, 3)
	assert.Equal(t, bang.SeatsOf(2), report.Chart[1].Out)
	assert.Equal(t, coach.Point{Step: 6, Out: bang.SeatsOf(1)}, report.Chart[2])

	reading, ok := c.Read(session, worst[0].Step)
	assert.True(t, ok)
	assert.Equal(t, worst[0], reading)
	_, ok = c.Read(session, 0)
	assert.False(t, ok, "a throw is no choice")
}

func TestReviewRefusals(t *testing.T) {
	session := bangtest.Session(t, "S O O R", "roll")
	_, err := coach.New().Review(t.Context(), session, 0)
	require.ErrorIs(t, err, coach.ErrUnfinished)

	session.Resign()
	_, err = coach.New().Review(t.Context(), session, 4)
	require.ErrorContains(t, err, "seats 0 to 3")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = coach.New().Review(ctx, session, 0)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestLossRanksTheLevels(t *testing.T) {
	games, c, worse := bottest.Games(12, 200), coach.New(), math.Inf(1)
	for _, level := range ai.Levels() {
		var loss, luck, luckSquared float64
		for seed := range games {
			session := bottest.Play(t, 5, seed, bottest.Everyone(ai.New(level)), ignore)
			report, err := c.Review(t.Context(), session, bang.Seat(seed%5))
			require.NoError(t, err)
			loss, luck = loss+report.Loss/float64(games), luck+report.Luck/float64(games)
			luckSquared += report.Luck * report.Luck / float64(games)
		}
		luckError := math.Sqrt((luckSquared - luck*luck) / float64(games))
		t.Logf("%s: loss %.1f, luck %+.1f ±%.1f points", level, 100*loss, 100*luck, 100*luckError)
		assert.Less(t, loss, worse, "%v", level)
		worse = loss
	}
}

func TestLuckIsWhatTheThrowChangedAndAveragesZero(t *testing.T) {
	// The Outlaw's last throw is of one die. A shot wins the game, and a Dynamite loses it.
	luckOf := func(moves string) float64 {
		session := bangtest.Session(t, "S1 *O1 R0 O0", "roll G D D G G, reroll 0 3 4, roll G G G, reroll 4"+moves)
		session.Resign()
		report, err := coach.New().Review(t.Context(), session, 1)
		require.NoError(t, err)
		return report.Luck
	}
	before, total, luck := luckOf(""), 0.0, map[dice.Face]float64{}
	for _, face := range dice.Faces() {
		luck[face] = luckOf(", roll "+face.String()) - before
		total += luck[face]
	}
	assert.InDelta(t, 1, luck[dice.One]-luck[dice.Dynamite], 1e-6, "from a sure loss to a sure win")
	assert.Greater(t, luck[dice.One], 0.3)
	assert.Less(t, luck[dice.Dynamite], -0.3)
	assert.InDelta(t, 0, total/dice.Sides, 0.04)
}

func TestChancesAreHonest(t *testing.T) {
	var tenths [10]struct{ count, given, won float64 }
	c, bots := coach.New(), bottest.Everyone(ai.New(ai.Hard))
	for seed := range bottest.Games(600, 6000) {
		var given [bang.MaxSeats][]float64
		roller := bang.NoSeat
		session := bottest.Play(t, 3+int(seed%6), seed, bots, func(at *bottest.Choice) {
			if at.View.Roller == roller {
				return
			}
			roller = at.View.Roller
			for seat := range at.View.Alive.Each() {
				view := at.Session.Game().View(seat)
				given[seat] = append(given[seat], c.Chance(&view, &at.Memory))
			}
		})
		for seat, chances := range given {
			for _, chance := range chances {
				tenth := &tenths[min(int(chance*10), 9)]
				tenth.count, tenth.given = tenth.count+1, tenth.given+chance
				if session.Game().Table().Outcome.Winners.Has(bang.Seat(seat)) {
					tenth.won++
				}
			}
		}
	}
	for _, tenth := range tenths {
		t.Logf("given %4.1f%%, won %4.1f%% of %.0f", 100*tenth.given/tenth.count, 100*tenth.won/tenth.count, tenth.count)
		assert.InDelta(t, tenth.given/tenth.count, tenth.won/tenth.count, 0.05)
	}
}

func BenchmarkReviewAtEightPlayers(b *testing.B) {
	session, c := bottest.Play(b, 8, 1, bottest.Everyone(ai.New(ai.Normal)), ignore), coach.New()
	for b.Loop() {
		_, err := c.Review(b.Context(), session, 0)
		require.NoError(b, err)
	}
	b.ReportMetric(float64(session.Step()), "moves")
}
