package ai

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/search"
)

// expert is the bot of level [Expert].
type expert struct{ evaluator Evaluator }

func (e *expert) Choose(view *bang.View, memory *Memory, _ Key) bang.Move {
	if view.Ask == bang.AskRoll {
		return bang.Roll()
	}
	choices := e.evaluator.rank(view, memory)
	best := search.Best(choices)
	for _, choice := range choices {
		if choice.Sensible && choice.Chance >= best.Chance && idleDice(view, choice.Move) < idleDice(view, best.Move) {
			best = choice
		}
	}
	return best.Move
}

// idleDice counts the Beers that a move keeps at full life.
func idleDice(view *bang.View, move bang.Move) int {
	if view.Ask != bang.AskKeep || view.Players[view.Seat].Hurt() {
		return 0
	}
	return (view.Dice.Showing(dice.Beer) &^ move.Dice()).Len()
}
