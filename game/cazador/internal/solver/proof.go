package solver

import (
	"iter"

	"saloon/game/cazador/internal/grid"
)

// Reason is the kind of reasoning behind a step.
type Reason uint8

// The reasons. Package cazador exports them, and says what each means.
const (
	Opening Reason = iota
	Accounted
	Cornered
	Overlap
	Overflow
	Contradiction
	AllPlaced
	Totals
	Guess
	Estimate
)

// Proof is a step, and why to take it.
type Proof struct {
	Step   grid.Cell
	Reason Reason
	// Clue is the clue that the conclusion is drawn from, and Other the one compared with it.
	Clue, Other grid.Cell
	// Support is the other clues relied on, and Pinned the predators of theirs that matter.
	Support, Pinned grid.Set
	// Odds is the step's chance of each kind, for a guess or an estimate.
	Odds [2]float64
}

// A prover draws conclusions in the order that a person would, and remembers what each rests on.
type prover struct {
	*Position
	facts Facts
	// grounds holds the clues that prove whether each cell holds each kind.
	grounds [2][grid.Cells]grid.Set
	// preference ranks steps that are as simple as each other.
	preference func(grid.Cell) int
	// skipped is the cells that are not to be offered as steps.
	skipped grid.Set
}

// explain looks for a safe step that single clues prove, and then pairs of them. It offers a useless
// step only if they prove no other.
func (p *Position) explain() (Proof, bool) {
	settled := p.Given()
	p.settleAll(&settled)
	for _, skipped := range []grid.Set{p.useless(&settled), {}} {
		v := &prover{Position: p, facts: p.Given(), preference: preferPrey(&settled), skipped: skipped}
		if proof, found := v.search(); found {
			return proof, true
		}
	}
	return Proof{}, false
}

// useless returns the cells on which a step would catch nothing and tell nothing: they are known to be
// empty, and no closed cell beside them is in doubt or holds prey.
func (p *Position) useless(f *Facts) grid.Set {
	wanted := f.May.Either().Or(f.Is[Prey].And(p.Closed))
	return p.Safe(f).Minus(wanted.Grown())
}

func (v *prover) search() (Proof, bool) {
	for {
		before := v.facts.May
		if proof, found := v.round(v.singles(v.facts)); found {
			return proof, true
		}
		if v.facts.May != before {
			continue
		}
		if proof, found := v.allPlaced(); found {
			return proof, true
		}
		if proof, found := v.round(v.pairs(v.facts)); found || v.facts.May == before {
			return proof, found
		}
	}
}

// allPlaced proves any other cell safe once every predator is found or placed.
func (v *prover) allPlaced() (Proof, bool) {
	rest := v.facts.May[Predator].Minus(v.skipped)
	if rest.Empty() || v.facts.Is[Predator].Len() < v.Total[Predator] {
		return Proof{}, false
	}
	proof := Proof{Step: rest.First(), Reason: AllPlaced, Pinned: v.facts.Is[Predator].And(v.Closed)}
	for cell := range rest.All() {
		if v.preference(cell) > v.preference(proof.Step) {
			proof.Step = cell
		}
	}
	for cell := range proof.Pinned.All() {
		proof.Support = proof.Support.Or(v.grounds[Predator][cell])
	}
	return proof, true
}

// preferPrey prefers a cell that must hold prey to one that may, and that to one that cannot.
func preferPrey(f *Facts) func(grid.Cell) int {
	return func(cell grid.Cell) int {
		switch {
		case f.Is[Prey].Has(cell):
			return 2
		case f.May[Prey].Has(cell):
			return 1
		}
		return 0
	}
}

// round returns the simplest proof of a safe step among the deductions. If there is none, it learns
// what they say of the predators and of where prey cannot be.
func (v *prover) round(deductions iter.Seq[deduction]) (best Proof, found bool) {
	next, least := v.facts, 0
	for d := range deductions {
		grounds := v.groundsOf(&d)
		safe := d.ruledOut
		if d.kind == Prey {
			safe = d.placed
		}
		for step := range safe.Minus(v.skipped).All() {
			if cost := grounds.Len()*3 - v.preference(step); !found || cost < least {
				best, least, found = v.proof(&d, step, grounds), cost, true
			}
		}
		v.learn(&next, &d, grounds)
	}
	v.facts = next
	return best, found
}

// learn applies a deduction, and keeps its grounds for each cell that has none as short.
func (v *prover) learn(next *Facts, d *deduction, grounds grid.Set) {
	var decided Sets
	decided[d.kind] = d.placed.Or(d.ruledOut)
	decided[d.kind.other()] = d.placed.And(v.facts.May[d.kind.other()])
	for kind, cells := range decided {
		for cell := range cells.All() {
			if known := &v.grounds[kind][cell]; known.Empty() || grounds.Len() < known.Len() {
				*known = grounds
			}
		}
	}
	next.apply(d)
}

// premises returns the earlier conclusions that a deduction uses: the animals placed beside the
// full clue, and the cells ruled out beside the crowded one. What a pair shares cancels out.
func (v *prover) premises(d *deduction) (pinned, barred grid.Set) {
	is := v.facts.Is[d.kind].And(v.Closed)
	pinned = d.full.Around().And(is)
	barred = d.crowded.Around().And(v.Closed).Minus(is).Minus(v.facts.May[d.kind])
	switch {
	case d.paired():
		return pinned.Minus(d.crowded.Around()), barred.Minus(d.full.Around())
	case d.placed.Empty():
		return pinned, grid.Set{}
	}
	return grid.Set{}, barred
}

func (v *prover) groundsOf(d *deduction) grid.Set {
	grounds := d.crowded.Set().With(d.full)
	pinned, barred := v.premises(d)
	for cell := range pinned.Or(barred).All() {
		grounds = grounds.Or(v.grounds[d.kind][cell])
	}
	return grounds
}

func (v *prover) proof(d *deduction, step grid.Cell, grounds grid.Set) Proof {
	proof := Proof{Step: step, Support: grounds.Without(d.crowded).Without(d.full)}
	if d.kind == Prey {
		proof.Reason, proof.Clue, proof.Other = Cornered, d.crowded, d.full
		if d.paired() {
			proof.Reason = Overflow
		}
		return proof
	}
	proof.Reason, proof.Clue, proof.Other = Accounted, d.full, d.crowded
	proof.Pinned, _ = v.premises(d)
	if d.paired() {
		proof.Reason = Overlap
	}
	return proof
}
