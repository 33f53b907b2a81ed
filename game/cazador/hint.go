package cazador

import (
	"context"

	"saloon/game/cazador/internal/solver"
	"saloon/game/play"
)

// ErrTangled says that a position has too many interlocking clues for its odds to be counted in
// reasonable time and memory. It is a guard: no position met in play has come near it.
var ErrTangled = solver.ErrTangled

// Reason is the kind of reasoning behind a hint.
type Reason solver.Reason

// The reasons for a hint.
const (
	// Opening is the first step of a fair hunt, which always opens a clearing.
	Opening = Reason(solver.Opening)
	// Accounted says that Clue counts no predators but those already found and those in Pinned.
	Accounted = Reason(solver.Accounted)
	// Cornered says that Clue needs prey in every square where it can still have any.
	Cornered = Reason(solver.Cornered)
	// Overlap says that Other puts all the predators that Clue still needs in squares beside both.
	Overlap = Reason(solver.Overlap)
	// Overflow says that Clue needs more prey than Other allows in the squares beside both.
	Overflow = Reason(solver.Overflow)
	// Contradiction says that with a predator on the step, the Support clues cannot all be right.
	Contradiction = Reason(solver.Contradiction)
	// AllPlaced says that the Support clues put every predator still hiding in Pinned.
	AllPlaced = Reason(solver.AllPlaced)
	// Totals is a Contradiction that also needs the numbers of prey and predators left.
	Totals = Reason(solver.Totals)
	// Guess says that no square is certain, and the step has the best odds.
	Guess = Reason(solver.Guess)
	// Estimate is a guess in a position too tangled to count, judged by the nearest clues alone.
	Estimate = Reason(solver.Estimate)
)

// Hint is a step and the reason for it.
type Hint struct {
	Step   Square
	Reason Reason
	// Clue is the clue that the conclusion is drawn from, and Other the one compared with it. Each is
	// the zero Square where the reason names none.
	Clue, Other Square
	// Support is the other clues that the proof relies on.
	Support []Square
	// Pinned is the closed squares that the reason relies on to hide predators.
	Pinned []Square
	// Chance is the step's odds, for a Guess or an Estimate.
	Chance Chance
}

// Safe reports whether the step is proved free of predators.
func (h Hint) Safe() bool { return h.Reason < Guess }

// Clues returns every clue of the proof, the main ones first.
func (h Hint) Clues() []Square {
	var clues []Square
	for _, at := range []Square{h.Clue, h.Other} {
		if at != (Square{}) {
			clues = append(clues, at)
		}
	}
	return append(clues, h.Support...)
}

// Hint finds a safe step by the simplest reasoning that works or, if there is none, the step with
// the best odds. It knows nothing of the player's marks.
func (v *View) Hint(ctx context.Context) (Hint, error) {
	if v.Outcome != Hunting {
		return Hint{}, play.ErrOver
	}
	if v.unplaced() {
		middle := (int(v.Size) + 1) / 2
		return Hint{Step: Square{middle, middle}, Reason: Opening}, nil
	}
	proof, err := v.position().Advise(ctx)
	if err != nil {
		return Hint{}, err
	}
	hint := Hint{
		Step: squareOf(proof.Step), Reason: Reason(proof.Reason),
		Support: squaresOf(proof.Support), Pinned: squaresOf(proof.Pinned), Chance: chanceOf(proof.Odds),
	}
	switch hint.Reason {
	case Accounted, Cornered:
		hint.Clue = squareOf(proof.Clue)
	case Overlap, Overflow:
		hint.Clue, hint.Other = squareOf(proof.Clue), squareOf(proof.Other)
	}
	return hint, nil
}

// Chance is the odds, from 0 to 1, that a closed square hides prey, and that it hides a predator.
type Chance struct{ Prey, Predator float64 }

func chanceOf(odds [2]float64) Chance { return Chance{odds[solver.Prey], odds[solver.Predator]} }

// Odds holds the chances of every closed square.
type Odds struct{ cells solver.Odds }

// At returns a square's chances. A square that is open, or off the grid, has none.
func (o *Odds) At(at Square) Chance {
	if !MaxSize.Holds(at) {
		return Chance{}
	}
	return chanceOf(o.cells[at.cell()])
}

// Odds counts every layout that agrees with the clues, the animals found and the two totals, each
// as likely as the next. A square that is provably safe has a predator chance of exactly 0, as all
// have before a fair hunt's first step. It fails only if ctx ends, or with [ErrTangled].
func (v *View) Odds(ctx context.Context) (*Odds, error) {
	if v.unplaced() {
		return &Odds{}, nil
	}
	p := v.position()
	odds, err := p.Odds(ctx, p.Given())
	if err != nil {
		return nil, err
	}
	return &Odds{*odds}, nil
}

// unplaced reports whether a fair hunt still waits for its first step.
func (v *View) unplaced() bool { return v.Fair && v.position().Clues.Empty() }

// position hands the solver the open squares and the totals, and nothing else.
func (v *View) position() *solver.Position {
	p := &solver.Position{Total: solver.Count{v.Size.Animals(), v.Size.Animals()}}
	for cell := range v.Size.cells().All() {
		switch s := v.spots[cell]; {
		case !s.open:
			p.Closed = p.Closed.With(cell)
		case s.animal.IsPrey():
			p.Found[solver.Prey] = p.Found[solver.Prey].With(cell)
		case s.animal.IsPredator():
			p.Found[solver.Predator] = p.Found[solver.Predator].With(cell)
		default:
			p.Clues = p.Clues.With(cell)
			p.Shown[cell] = [2]uint8{solver.Prey: s.prey, solver.Predator: s.predators}
		}
	}
	return p
}
