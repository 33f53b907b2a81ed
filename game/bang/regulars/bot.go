package regulars

import (
	"math"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/internal/chance"
)

// mannered is a regular's bot.
type mannered struct {
	level     ai.Bot
	regular   *regular
	evaluator *ai.Evaluator
}

// Unwrap returns the bot of the level, so that [ai.MemoryFor] keeps what that one reads.
func (m *mannered) Unwrap() ai.Bot { return m.level }

// Choose returns the move that the manner likes best within its budget. Of those that it likes equally
// it takes the nearest in worth to the level's own, so that a manner does not make a weak level strong.
func (m *mannered) Choose(view *bang.View, memory *ai.Memory, key ai.Key) bang.Move {
	usual := m.level.Choose(view, memory, key)
	if len(view.Legal()) < 2 || view.Players[view.Seat].Ghost {
		return usual
	}
	draws := chance.At(uint64(key), 0)
	now := situation{View: view, memory: memory, draw: draws.Float64()}
	choices := m.evaluator.Rank(view, memory)
	worth := logOdds(choices[slices.IndexFunc(choices, func(c ai.Choice) bool { return c.Move == usual })].Chance)

	move, liking, gap := usual, m.regular.manner(now, usual), 0.0
	for _, choice := range choices {
		lost := worth - logOdds(choice.Chance)
		if !choice.Sensible || lost > m.regular.budget {
			continue
		}
		if likes := m.regular.manner(now, choice.Move); likes > liking || likes == liking && math.Abs(lost) < gap {
			move, liking, gap = choice.Move, likes, math.Abs(lost)
		}
	}
	return move
}

// logOdds stays finite at a sure win and a sure loss.
func logOdds(chance float64) float64 { return math.Log((chance + 1e-6) / (1 - chance + 1e-6)) }
