package dragons_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
)

// habitIn plays a series whose matches are given, and asks the master what it found.
func habitIn(t testing.TB, played []dragons.Match) (dragons.Habit, bool) {
	t.Helper()
	game, err := dragons.New(dragons.Setup{Rival: dragons.Master, Format: dragons.Series(len(played))})
	for _, match := range played {
		if err == nil {
			_, _, err = game.Play(match)
		}
	}
	require.NoError(t, err)
	return game.Habit()
}

// randomMatches is a random rival against a player who is random unless habit names a dragon.
func randomMatches(random *rand.Rand, n int, habit func(last dragons.Match) dragons.Dragon) []dragons.Match {
	played := make([]dragons.Match, n)
	for i := range played {
		played[i] = dragons.Match{Player: dragons.All()[random.IntN(3)], Rival: dragons.All()[random.IntN(3)]}
		if i > 0 && habit != nil && habit(played[i-1]) != none {
			played[i].Player = habit(played[i-1])
		}
	}
	return played
}

func TestTheMasterNamesTheHabitThatWasPlanted(t *testing.T) {
	only := func(when bool, d dragons.Dragon) dragons.Dragon {
		if when {
			return d
		}
		return none
	}
	for _, c := range []struct {
		cue   dragons.Cue
		reply dragons.Reply
		habit func(dragons.Match) dragons.Dragon
	}{
		{dragons.Always, dragons.ToPrey, func(m dragons.Match) dragons.Dragon { return m.Player.Prey() }},
		{dragons.AfterLoss, dragons.ToPredator, func(m dragons.Match) dragons.Dragon { return only(m.Result() == dragons.Loss, m.Rival) }},
		{dragons.AfterWin, dragons.Stay, func(m dragons.Match) dragons.Dragon { return only(m.Result() == dragons.Win, m.Player) }},
		{dragons.AfterTie, dragons.ToPrey, func(m dragons.Match) dragons.Dragon { return only(m.Result() == dragons.Tie, m.Player.Prey()) }},
		{dragons.AfterPlant, dragons.SendFire, func(m dragons.Match) dragons.Dragon { return only(m.Player == plant, fire) }},
	} {
		habit, found := habitIn(t, randomMatches(rand.New(rand.NewPCG(1, 1)), 90, c.habit))
		require.True(t, found)
		assert.Equal(t, dragons.Habit{Cue: c.cue, Reply: c.reply, Times: habit.Chances, Chances: habit.Chances}, habit)
	}
}

func TestAHabitNeedsEnoughEvidence(t *testing.T) {
	_, found := habitIn(t, matches("FW FP FF FW"))
	assert.False(t, found, "4 of 4 happens by luck once in 81")
	habit, _ := habitIn(t, matches("FW FP PF FF FW FP WW FF FP FW PP FW"))
	assert.Equal(t, dragons.Habit{Reply: dragons.SendFire, Times: 9, Chances: 12}, habit)
	habit, _ = habitIn(t, matches(strings.Repeat("WP ", 5000)))
	assert.Equal(t, dragons.Habit{Reply: dragons.SendWater, Times: 5000, Chances: 5000}, habit)
}

func TestAHabitCountsEarlierTournamentsAndWaitsForTheEnd(t *testing.T) {
	memory := teach(t, dragons.Memory{}, "PPPPPP")
	for rival, told := range map[dragons.Rival]bool{dragons.Master: true, dragons.Random: false} {
		session := start(t, dragons.Setup{Rival: rival, Format: dragons.Series(2), Memory: memory})
		fight(t, session, dragons.Send(plant))
		_, found := session.Game().Habit()
		assert.False(t, found)
		fight(t, session, dragons.Send(plant))
		habit, found := session.Game().Habit()
		if assert.Equal(t, told, found) && told {
			assert.Equal(t, dragons.Habit{Reply: dragons.SendPlant, Times: 8, Chances: 8}, habit)
		}
	}
}

func TestARandomPlayerIsSeldomToldOfAHabit(t *testing.T) {
	const players = 2000
	random := rand.New(rand.NewPCG(2, 2))
	for _, length := range []int{5, 15, 30, 60, 200} {
		told := 0
		for range players {
			if _, found := habitIn(t, randomMatches(random, length, nil)); found {
				told++
			}
		}
		t.Logf("after %d matches: %.1f%%", length, 100*float64(told)/players)
		assert.Less(t, told, players*6/100, "after %d matches", length)
	}
}
