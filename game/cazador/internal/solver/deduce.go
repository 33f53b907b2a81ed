package solver

import (
	"iter"

	"saloon/game/cazador/internal/grid"
)

// A deduction is one conclusion about one kind of animal, from one clue or from two.
type deduction struct {
	kind Kind
	// The clue named crowded fills the cells in placed, and the one named full empties those in
	// ruledOut. When one clue is enough, both name it.
	crowded, full    grid.Cell
	placed, ruledOut grid.Set
}

func (d *deduction) paired() bool { return d.crowded != d.full }

func (f *Facts) apply(d *deduction) {
	f.Place(d.kind, d.placed)
	f.RuleOut(d.kind, d.ruledOut)
}

// singles yields what each clue proves alone: that it needs no more, or needs all the room it has.
func (p *Position) singles(f Facts) iter.Seq[deduction] {
	return func(yield func(deduction) bool) {
		for _, kind := range kinds {
			for clue := range p.beside(f.May[kind]).All() {
				d := deduction{kind: kind, crowded: clue, full: clue}
				switch room := clue.Around().And(f.May[kind]); p.need(&f, kind, clue) {
				case 0:
					d.ruledOut = room
				case room.Len():
					d.placed = room
				default:
					continue
				}
				if !yield(d) {
					return
				}
			}
		}
	}
}

// pairs yields what two overlapping clues prove. If one needs as many more animals than the other as
// it has cells of its own, those cells are all taken and the other's own cells are all free.
func (p *Position) pairs(f Facts) iter.Seq[deduction] {
	return func(yield func(deduction) bool) {
		for _, kind := range kinds {
			for crowded := range p.beside(f.May[kind]).All() {
				room, need := crowded.Around().And(f.May[kind]), p.need(&f, kind, crowded)
				for full := range p.beside(room).Without(crowded).All() {
					own := room.Minus(full.Around())
					if need-p.need(&f, kind, full) != own.Len() {
						continue
					}
					free := full.Around().And(f.May[kind]).Minus(room)
					if !own.Or(free).Empty() && !yield(deduction{kind, crowded, full, own, free}) {
						return
					}
				}
			}
		}
	}
}

// Compare adds to the facts what pairs of clues prove, until some closed cell is safe. It reports
// whether one is.
func (p *Position) Compare(f *Facts) bool {
	for p.Safe(f).Empty() {
		before := f.May
		for d := range p.pairs(*f) {
			f.apply(&d)
		}
		if f.May == before {
			return false
		}
		p.settle(f, before.minus(&f.May))
	}
	return true
}
