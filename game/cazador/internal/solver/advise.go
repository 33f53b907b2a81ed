package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"saloon/game/cazador/internal/grid"
)

// Advise returns a safe step with its simplest proof or, if there is none, the step with the best
// odds. The position must have a closed cell.
func (p *Position) Advise(ctx context.Context) (Proof, error) {
	if proof, found := p.explain(); found {
		return proof, nil
	}
	odds, err := p.Odds(ctx, p.Given())
	if errors.Is(err, ErrTangled) {
		return p.bestStep(p.estimate(), Estimate), nil
	}
	if err != nil {
		return Proof{}, err
	}
	best := p.bestStep(odds, Guess)
	if best.Odds[Predator] > 0 {
		return best, nil
	}
	return p.refute(ctx, best.Step, false), ctx.Err()
}

// bestStep returns the cell least likely to hurt, and of those the most likely to hold prey.
func (p *Position) bestStep(odds *Odds, reason Reason) Proof {
	const tie = 1e-9 // relative, so that no risk ever ties with none
	best := p.Closed.First()
	for cell := range p.Closed.All() {
		risk, least := odds[cell][Predator], odds[best][Predator]
		if tied := math.Abs(risk-least) <= tie*least; tied && odds[cell][Prey] > odds[best][Prey]+tie || !tied && risk < least {
			best = cell
		}
	}
	return Proof{Step: best, Reason: reason, Odds: odds[best]}
}

// estimate rates each cell by the most worrying clue beside it, or by the totals if there is none.
func (p *Position) estimate() *Odds {
	f, odds := p.Given(), &Odds{}
	p.settleAll(&f)
	for _, kind := range kinds {
		for cell := range f.Is[kind].All() {
			odds[cell][kind] = 1
		}
		for cell := range f.May[kind].All() {
			clues := cell.Around().And(p.Clues)
			if clues.Empty() {
				odds[cell][kind] = float64(p.Total[kind]-f.Is[kind].Len()) / float64(f.May[kind].Len())
			}
			for clue := range clues.All() {
				share := float64(p.need(&f, kind, clue)) / float64(clue.Around().And(f.May[kind]).Len())
				odds[cell][kind] = max(odds[cell][kind], share)
			}
		}
	}
	return odds
}

// trimBudget is how many regions may be counted to learn whether a proof can spare some clues. Past
// it they stay in, which makes the proof longer and no less true.
const trimBudget = 100

// ProvePredator returns the clues that put a predator on a cell which is certain to hold one. It
// names one clue if one is enough.
func (p *Position) ProvePredator(ctx context.Context, cell grid.Cell) Proof {
	alone := refutation{Position: *p, ctx: ctx, step: cell, predator: true}
	for clue := range p.beside(cell.Set()).All() {
		if alone.holds(clue.Set(), trimBudget) {
			return Proof{Step: cell, Reason: Contradiction, Support: clue.Set()}
		}
	}
	return p.refute(ctx, cell, true)
}

// refute proves that a cell holds a predator, or that it holds none, by supposing the opposite. It
// drops every clue that the proof can spare, the farthest first, and the totals too if it can.
func (p *Position) refute(ctx context.Context, step grid.Cell, predator bool) Proof {
	r := refutation{Position: *p, ctx: ctx, step: step, predator: predator}
	clues := p.beside(p.Closed)
	proof := Proof{Step: step, Reason: Contradiction}
	if near, found := r.nearClues(clues); found {
		clues = near
	} else {
		proof.Reason, r.totals = Totals, true
	}
	farthest := slices.SortedStableFunc(clues.All(), func(a, b grid.Cell) int {
		return cmp.Compare(distance(b, step), distance(a, step))
	})
	for _, clue := range farthest {
		if r.holds(clues.Without(clue), trimBudget) {
			clues = clues.Without(clue)
		}
	}
	proof.Support = clues
	return proof
}

func distance(a, b grid.Cell) int {
	across, down := a.Column()-b.Column(), a.Row()-b.Row()
	return across*across + down*down
}

// A refutation supposes the opposite of what is known of the step, and tests which clues deny it.
type refutation struct {
	Position
	ctx    context.Context
	step   grid.Cell
	totals bool
	// predator says that the step is known to hold one.
	predator bool
}

// nearClues widens a circle round the step until the clues in it are proof enough.
func (r *refutation) nearClues(clues grid.Set) (near grid.Set, found bool) {
	for circle := r.step.Set().Grown(); near != clues; circle = circle.Grown() {
		if wider := clues.And(circle); wider != near {
			if near = wider; r.holds(near, fullBudget) {
				return near, true
			}
		}
	}
	return near, false
}

// holds reports whether these clues leave no layout in which the opposite is true.
func (r *refutation) holds(clues grid.Set, budget int) bool {
	r.Clues = clues
	f := r.Given()
	if r.predator {
		f.RuleOut(Predator, r.step.Set())
	} else {
		f.Place(Predator, r.step.Set())
	}
	c, err := r.count(r.ctx, f, budget)
	if err != nil {
		return errors.Is(err, ErrImpossible)
	}
	return r.totals && !c.meetsTotals()
}
