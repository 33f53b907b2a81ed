package ai_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
)

// follower is a person who takes every hint.
type follower struct {
	evaluator *ai.Evaluator
	chances   []float64
}

func (f *follower) Choose(view *bang.View, memory *ai.Memory, _ ai.Key) bang.Move {
	if view.Ask == bang.AskRoll {
		return bang.Roll()
	}
	best := f.evaluator.Rank(view, memory)[0]
	f.chances = append(f.chances, best.Chance)
	return best.Move
}

// miss sums how far chances lay from results, and how far luck alone would put true chances. The chances
// of one game share its result, so their spreads add up before they are squared.
type miss struct{ count, total, spread, squares float64 }

func (m *miss) add(chance, result float64) {
	m.count, m.total, m.spread = m.count+1, m.total+chance-result, m.spread+math.Sqrt(max(0, chance*(1-chance)))
}

func (m *miss) addGame(game miss) {
	m.count, m.total, m.squares = m.count+game.count, m.total+game.total, m.squares+game.spread*game.spread
}

func (m miss) points() (mean, standardError float64) {
	return 100 * m.total / m.count, 100 * math.Sqrt(m.squares) / m.count
}

func TestChancesAreTrueForTheTableAtHand(t *testing.T) {
	for level, games := range map[ai.Level]uint64{
		ai.Random: bottest.Games(150, 2000), ai.Easy: bottest.Games(150, 2000), ai.Normal: bottest.Games(40, 2000),
		ai.Hard: bottest.Games(40, 2000), ai.Expert: bottest.Games(10, 1000),
	} {
		const first = 10 // after the ten tenths
		var misses [first + 1]miss
		me, others := &follower{evaluator: ai.NewEvaluatorAmong(level)}, ai.New(level)
		for seed := range games {
			me.chances = nil
			seat := bang.Seat(seed % 5)
			bots := func(s bang.Seat) ai.Bot { return map[bool]ai.Bot{true: me, false: others}[s == seat] }
			result := 0.0
			if bottest.Play(t, 5, seed, bots, func(*bottest.Choice) {}).Game().Table().Outcome.Winners.Has(seat) {
				result = 1
			}
			var game [len(misses)]miss
			for i, chance := range me.chances {
				game[min(int(chance*10), 9)].add(chance, result)
				if i == 0 {
					game[first].add(chance, result)
				}
			}
			for i := range misses {
				misses[i].addGame(game[i])
			}
		}
		report := ""
		for i, m := range misses {
			if mean, standardError := m.points(); m.count > 0 {
				report += fmt.Sprintf(" %+.1f±%.1f", mean, standardError)
				assert.LessOrEqual(t, math.Abs(mean), 5+2.5*standardError, "among %s, part %d", level, i)
			}
		}
		t.Logf("among %s, given less won, in each tenth and at the first hint:%s", level, report)
	}
}

func TestTheSheriffsFirstChanceFallsAsTheTableGetsStronger(t *testing.T) {
	chance := func(level ai.Level) (mean float64) {
		const deals = 100
		evaluator := ai.NewEvaluatorAmong(level)
		for seed := range uint64(deals) {
			game := bangtest.Dealt(t, 5, seed).Game()
			view := game.View(game.Table().Sheriff)
			mean += evaluator.Chance(&view, new(ai.Memory)) / deals
		}
		return mean
	}
	assert.InDelta(t, 0.79, chance(ai.Easy), 0.05)
	assert.InDelta(t, 0.47, chance(ai.Hard), 0.05)
	assert.Greater(t, chance(ai.Normal), chance(ai.Hard))
	assert.InDelta(t, chance(""), chance("no such level"), 0)
}
