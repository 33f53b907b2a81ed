package host

import (
	"slices"
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/ai"
)

// A rule of thumb is good enough while it gives away no more than mostLoss of the chance of
// winning, and no more than mostShare of what there is to give.
const (
	mostLoss  = 0.03
	mostShare = 0.15
)

// Default returns the move for Enter, or a lesson's next. It is false unless the person is asked.
//
// The move is sensible, but it is no free hint: it is the easy bot's rule of thumb, which the person
// can better. Only where that would be a blunder does the coach's move take its place.
func (a *Adviser) Default() (move bang.Move, ok bool) {
	if !a.asked {
		return bang.Move{}, false
	}
	if a.scripted {
		return a.wanted, true
	}
	move = ai.New(ai.Easy).Choose(&a.view, &a.memory, ai.KeyFor(0, a.step))
	if len(a.view.Legal()) < 2 {
		return move, true
	}
	evaluator := evaluators.Get().(*ai.Evaluator)
	defer evaluators.Put(evaluator)
	return unlessBlunder(move, evaluator.Rank(&a.view, &a.memory)), true
}

// unlessBlunder returns move if it is good enough beside the best of ranked, or else that best.
func unlessBlunder(move bang.Move, ranked []ai.Choice) bang.Move {
	best := ranked[0]
	least := best.Chance - min(mostLoss, mostShare*best.Chance)
	if slices.ContainsFunc(ranked, func(c ai.Choice) bool { return c.Move == move && c.Sensible && c.Chance >= least }) {
		return move
	}
	return best.Move
}

// evaluators lends out evaluators, each to one goroutine at a time.
var evaluators = sync.Pool{New: func() any { return ai.NewEvaluator() }}
