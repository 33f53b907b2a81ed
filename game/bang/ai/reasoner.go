package ai

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/internal/search"
	"saloon/game/internal/chance"
)

// normalBlur is how far [Normal] misjudges a move, in log-odds of winning.
const normalBlur = 0.07

// reasoner is a bot that searches. With a blur it misjudges each move a little, so it slips between
// moves that are close and never makes one that is plainly bad.
type reasoner struct {
	evaluator Evaluator
	blur      float64
}

func (r *reasoner) Choose(view *bang.View, memory *Memory, key Key) bang.Move {
	if view.Ask == bang.AskRoll {
		return bang.Roll()
	}
	choices := r.evaluator.rank(view, memory)
	if r.blur == 0 {
		return search.Best(choices).Move
	}
	draws := chance.From(uint64(key))
	move, top := search.Best(choices).Move, math.Inf(-1)
	for _, choice := range choices {
		logOdds := math.Log(float64(choice.Chance)) - math.Log1p(-float64(choice.Chance))
		gumbel := -math.Log(-math.Log(draws.Float64()))
		if seems := logOdds + r.blur*gumbel; choice.Sensible && seems > top {
			move, top = choice.Move, seems
		}
	}
	return move
}
