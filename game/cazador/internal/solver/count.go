package solver

import (
	"context"
	"errors"

	"saloon/game/cazador/internal/grid"
)

// Why a position cannot be counted.
var (
	ErrTangled    = errors.New("the clues are too tangled to count")
	ErrImpossible = errors.New("no layout agrees with the clues")
)

// fullBudget is how many regions a count may visit. It bounds time and memory on a position built
// to be hard, and is far above what play needs.
const fullBudget = 150_000

// A counter counts layouts the way that a model counter counts a formula's solutions. It tries each
// content for one cell, settles what follows, and splits the cells still in doubt into regions that
// share no clue. Regions are counted apart and multiplied, and one met twice is counted once. What is
// left is a graph of regions, which [counter.weigh] walks backwards for every cell's odds at once.
type counter struct {
	*Position
	ctx     context.Context
	budget  int
	err     error
	rank    [grid.Cells]uint8
	known   map[regionKey]*region
	regions []*region // each after all that it is made of
}

// A region is a set of cells in doubt that clues tie together.
type region struct {
	branches []branch
	layouts  tally
	// outside counts, for each split of animals in the region, the layouts of the rest of the board.
	outside tally
}

// regionKey tells regions apart: the cells, and what each clue beside them still needs.
type regionKey struct {
	cells Sets
	needs string
}

// A branch is one choice in a region: the cells that it decides, and the regions that remain.
type branch struct {
	placed  Sets
	decided grid.Set
	parts   []part
	layouts tally
}

// A part is one region of a branch, with the tally of the branch before it.
type part struct {
	*region
	before tally
}

// A fullCount is a whole position, counted.
type fullCount struct {
	*counter
	root branch
	// unclued is the closed cells that touch no clue, which share the animals that the rest leave over.
	unclued grid.Set
	left    Count
}

// count counts the layouts that agree with the facts, apart from the totals.
func (p *Position) count(ctx context.Context, f Facts, budget int) (*fullCount, error) {
	if !p.settleAll(&f) {
		return nil, ErrImpossible
	}
	c := &counter{Position: p, ctx: ctx, budget: budget, known: map[regionKey]*region{}}
	unclued := f.May.Either().Minus(p.Clues.Grown())
	f.RuleOut(Prey, unclued)
	f.RuleOut(Predator, unclued)
	c.rankCells(&f)
	root, possible := c.branch(&Facts{Is: p.Found, May: Sets{p.Closed.Minus(unclued)}}, &f)
	switch {
	case c.err != nil:
		return nil, c.err
	case !possible:
		return nil, ErrImpossible
	}
	return &fullCount{c, root, unclued, p.Total.minus(p.Found.count())}, nil
}

// branch counts what remains when settled facts have gone from before to after.
func (c *counter) branch(before, after *Facts) (b branch, possible bool) {
	b.placed = after.Is.minus(&before.Is)
	b.decided = before.May.Either().Minus(after.May.Either())
	b.layouts = only(b.placed.count())
	for rest := after.May; !rest.Either().Empty(); {
		cells := c.tiedTo(rest.Either().First(), &rest)
		rest = rest.minus(&cells)
		r := c.region(&Facts{Is: after.Is, May: cells})
		if r.layouts.empty() {
			return b, false
		}
		b.parts = append(b.parts, part{r, b.layouts})
		b.layouts = b.layouts.times(&r.layouts)
	}
	return b, true
}

// tiedTo returns the doubts that a cell's own depend on, through a clue or through a shared cell.
func (c *counter) tiedTo(cell grid.Cell, doubts *Sets) Sets {
	prey, predators := cell.Set().And(doubts[Prey]), cell.Set().And(doubts[Predator])
	for {
		morePrey := c.beside(prey).Grown().Or(predators).And(doubts[Prey])
		morePredators := c.beside(predators).Grown().Or(morePrey).And(doubts[Predator])
		if morePrey == prey && morePredators == predators {
			return Sets{prey, predators}
		}
		prey, predators = morePrey, morePredators
	}
}

// region counts the cells that the facts leave in doubt, which are all tied together.
func (c *counter) region(f *Facts) *region {
	needs := make([]byte, 0, 2*grid.Cells)
	for _, kind := range kinds {
		for clue := range c.beside(f.May[kind]).All() {
			needs = append(needs, byte(c.need(f, kind, clue)))
		}
	}
	if r := c.known[regionKey{f.May, string(needs)}]; r != nil {
		return r
	}
	r := &region{}
	if c.exhausted() {
		return r
	}
	c.explore(r, f)
	c.known[regionKey{f.May, string(needs)}] = r
	c.regions = append(c.regions, r)
	return r
}

func (c *counter) exhausted() bool {
	if c.budget--; c.err == nil && c.budget < 0 {
		c.err = ErrTangled
	}
	if c.err == nil && c.budget%256 == 0 {
		c.err = c.ctx.Err()
	}
	return c.err != nil
}

// explore tries the region's best cell with and without one kind of animal.
func (c *counter) explore(r *region, f *Facts) {
	cell, kind := c.pivot(f.May.Either()), Predator
	if !f.May[kind].Has(cell) {
		kind = Prey
	}
	with, without := *f, *f
	with.Place(kind, cell.Set())
	without.RuleOut(kind, cell.Set())
	r.branches = make([]branch, 0, 2)
	for _, tried := range [...]*Facts{&with, &without} {
		if !c.settle(tried, f.May.minus(&tried.May)) {
			continue
		}
		if b, possible := c.branch(f, tried); possible {
			r.branches = append(r.branches, b)
			r.layouts.cover(&b.layouts)
		}
	}
	r.layouts = newTally(r.layouts.low, r.layouts.size)
	for i := range r.branches {
		r.layouts.add(&r.branches[i].layouts, Count{}, 1)
	}
}

func (c *counter) pivot(cells grid.Set) grid.Cell {
	best := cells.First()
	for cell := range cells.All() {
		if c.rank[cell] > c.rank[best] {
			best = cell
		}
	}
	return best
}

// rankCells orders the cells so that trying the highest first cuts regions apart soonest. It takes
// away the cell whose neighbours are most nearly tied to each other already, ties them, and repeats
// (the minimum-fill order of a tree decomposition).
func (c *counter) rankCells(f *Facts) {
	var ties [grid.Cells]grid.Set
	for _, kind := range kinds {
		for clue := range c.beside(f.May[kind]).All() {
			room := clue.Around().And(f.May[kind])
			for cell := range room.All() {
				ties[cell] = ties[cell].Or(room)
			}
		}
	}
	left := f.May.Either()
	for rank := uint8(0); !left.Empty(); rank++ {
		next := leastFill(&ties, left)
		c.rank[next], left = rank, left.Without(next)
		for cell := range ties[next].And(left).All() {
			ties[cell] = ties[cell].Or(ties[next]).And(left)
		}
	}
}

func leastFill(ties *[grid.Cells]grid.Set, cells grid.Set) (best grid.Cell) {
	least := grid.Cells * grid.Cells
	for cell := range cells.All() {
		fill := 0
		for tied := range ties[cell].All() {
			fill += ties[cell].Minus(ties[tied]).Len()
		}
		if fill == 0 {
			return cell
		}
		if fill < least {
			best, least = cell, fill
		}
	}
	return best
}
