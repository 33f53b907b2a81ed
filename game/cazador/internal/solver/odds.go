package solver

import (
	"context"

	"saloon/game/cazador/internal/grid"
)

// Odds gives each closed cell's chance of holding each kind, over all the layouts that agree with
// the position. What cannot be is exactly 0, and what must be is exactly 1.
type Odds [grid.Cells][2]float64

// Odds works out the exact odds. The facts must follow from the position; they only save work.
func (p *Position) Odds(ctx context.Context, f Facts) (*Odds, error) {
	c, err := p.count(ctx, f, fullBudget)
	if err != nil {
		return nil, err
	}
	if !c.meetsTotals() {
		return nil, ErrImpossible
	}
	w, odds := c.weigh(), &Odds{}
	for cell := range p.Closed.All() {
		prey, predator := w.holding[Prey][cell], w.holding[Predator][cell]
		all := prey + predator + w.bare[cell]
		odds[cell] = [2]float64{prey / all, predator / all}
	}
	return odds, nil
}

// Prove adds to the facts everything that is certain, and reports whether some closed cell is safe.
func (p *Position) Prove(ctx context.Context, f *Facts) bool {
	odds, err := p.Odds(ctx, *f)
	if err != nil {
		return false
	}
	for _, kind := range kinds {
		for cell := range f.May[kind].All() {
			if odds[cell][kind] == 0 {
				f.RuleOut(kind, cell.Set())
			}
		}
	}
	p.settleAll(f)
	return !p.Safe(f).Empty()
}

// meetsTotals reports whether some layout leaves the unclued cells a share that they can hold.
func (c *fullCount) meetsTotals() (met bool) {
	c.root.layouts.each(func(used Count, _ float64) {
		rest := c.left.minus(used)
		met = met || rest[Prey] >= 0 && rest[Predator] >= 0 && rest[Prey]+rest[Predator] <= c.unclued.Len()
	})
	return met
}

// weights counts, for each cell, the layouts of the whole board with each content in it.
type weights struct {
	holding [2][grid.Cells]float64
	bare    [grid.Cells]float64
}

// weigh hands each region the count of layouts outside it, from the whole board downwards.
func (c *fullCount) weigh() *weights {
	w := &weights{}
	outside := c.weighUnclued(w)
	w.credit(&c.root, &outside)
	for i := len(c.regions) - 1; i >= 0; i-- {
		if r := c.regions[i]; !r.outside.empty() {
			for j := range r.branches {
				w.credit(&r.branches[j], &r.outside)
			}
		}
	}
	return w
}

// weighUnclued weighs the unclued cells, and returns their layouts for each split that the rest may use.
func (c *fullCount) weighUnclued(w *weights) tally {
	layouts, cells := &c.root.layouts, c.unclued.Len()
	outside := newTally(layouts.low, layouts.size)
	var prey, predators, bare float64
	layouts.each(func(used Count, ways float64) {
		rest := c.left.minus(used)
		scattered := scatterings(cells, rest)
		outside.values[outside.index(used)] = scattered
		prey += ways * scattered * float64(rest[Prey])
		predators += ways * scattered * float64(rest[Predator])
		bare += ways * scattered * float64(cells-rest[Prey]-rest[Predator])
	})
	for cell := range c.unclued.All() {
		w.holding[Prey][cell], w.holding[Predator][cell], w.bare[cell] = prey, predators, bare
	}
	return outside
}

// credit peels a branch's parts off, last first, telling each what lies outside it. What remains is
// the number of whole layouts through the branch, which goes to the cells that it decides.
func (w *weights) credit(b *branch, outside *tally) {
	rest := *outside
	for i := len(b.parts) - 1; i >= 0; i-- {
		p := &b.parts[i]
		if p.outside.empty() {
			p.outside = newTally(p.layouts.low, p.layouts.size)
		}
		p.before.each(func(at Count, ways float64) { p.outside.gather(&rest, at, ways) })
		peeled := newTally(p.before.low, p.before.size)
		p.layouts.each(func(at Count, ways float64) { peeled.gather(&rest, at, ways) })
		rest = peeled
	}
	through := rest.values[rest.index(b.placed.count())]
	for _, kind := range kinds {
		for cell := range b.placed[kind].All() {
			w.holding[kind][cell] += through
		}
	}
	for cell := range b.decided.Minus(b.placed.Either()).All() {
		w.bare[cell] += through
	}
}
