package cazador

import (
	"context"

	"saloon/game/cazador/internal/solver"
)

// Blame says whether the clues could have spared the hunter an attack.
type Blame uint8

// The kinds of blame.
const (
	// Certain says that the clues proved a predator on the square.
	Certain Blame = iota
	// Needless says that the square was in doubt while another was certain to be safe.
	Needless
	// Unlucky says that no square was certain to be safe.
	Unlucky
)

// Bite is what could be known of a square just before a predator attacked from it.
type Bite struct {
	At    Square
	Blame Blame
	// Risk is the chance, from 0 to 1, that the square hid a predator.
	Risk float64
	// Clues is the clues that proved the predator, if it was Certain, or else those that proved the
	// Better step. Totals says that the proof also needs the numbers of animals left.
	Clues  []Square
	Totals bool
	// Better is the step that a hint would have given.
	Better Hint
}

// Explain looks back at an attack from a square that is closed in this view. It fails only if ctx
// ends, if the hunt is over in this view, or with [ErrTangled].
func (v *View) Explain(ctx context.Context, at Square) (Bite, error) {
	better, err := v.Hint(ctx)
	if err != nil {
		return Bite{}, err
	}
	odds, err := v.Odds(ctx)
	if err != nil {
		return Bite{}, err
	}
	bite := Bite{At: at, Blame: Unlucky, Risk: odds.At(at).Predator, Better: better}
	switch {
	case bite.Risk == 1:
		proof := v.position().ProvePredator(ctx, at.cell())
		bite.Blame, bite.Clues, bite.Totals = Certain, squaresOf(proof.Support), proof.Reason == solver.Totals
	case better.Safe():
		bite.Blame, bite.Clues = Needless, better.Clues()
		bite.Totals = better.Reason == Totals || better.Reason == AllPlaced
	}
	return bite, ctx.Err()
}
