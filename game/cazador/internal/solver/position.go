// Package solver reasons about a hunt from what the hunter can see.
//
// It works in three tiers, simplest first: one clue at a time, two overlapping clues compared, and a
// count of every layout that agrees with all the clues and both totals. The count alone is complete;
// the first two are there because they are quick and can be put into words.
package solver

import "saloon/game/cazador/internal/grid"

// Kind is one of the two things that a clue counts.
type Kind uint8

// The two kinds of animal.
const (
	Prey Kind = iota
	Predator
)

var kinds = [...]Kind{Prey, Predator}

func (k Kind) other() Kind { return 1 - k }

// Count is a number of each kind of animal.
type Count [2]int

// Sets is a set of cells for each kind of animal.
type Sets [2]grid.Set

// Either returns the cells in the set of either kind.
func (s *Sets) Either() grid.Set { return s[Prey].Or(s[Predator]) }

func (s *Sets) count() Count { return Count{s[Prey].Len(), s[Predator].Len()} }

func (s *Sets) minus(t *Sets) Sets {
	return Sets{s[Prey].Minus(t[Prey]), s[Predator].Minus(t[Predator])}
}

// Position is all that the hunter can see.
type Position struct {
	Closed grid.Set
	// Clues is the open cells with no animal, and Shown the numbers on them.
	Clues grid.Set
	Shown [grid.Cells][2]uint8
	// Found is the open cells with an animal.
	Found Sets
	// Total counts the animals on the whole board, found or not.
	Total Count
}

// Facts is what has been worked out about a position.
type Facts struct {
	// Is holds the cells known to hold each kind, and May those still in doubt for it.
	Is, May Sets
}

// Given returns the facts that need no reasoning.
func (p *Position) Given() Facts { return Facts{Is: p.Found, May: Sets{p.Closed, p.Closed}} }

// Safe returns the closed cells that the facts clear of predators.
func (p *Position) Safe(f *Facts) grid.Set {
	return p.Closed.Minus(f.May[Predator]).Minus(f.Is[Predator])
}

// Place records that the cells hold that kind, and so not the other.
func (f *Facts) Place(kind Kind, cells grid.Set) {
	f.Is[kind] = f.Is[kind].Or(cells)
	f.RuleOut(Prey, cells)
	f.RuleOut(Predator, cells)
}

// RuleOut records that the cells do not hold that kind.
func (f *Facts) RuleOut(kind Kind, cells grid.Set) { f.May[kind] = f.May[kind].Minus(cells) }

// need returns how many animals of a kind a clue counts that the facts have yet to place.
func (p *Position) need(f *Facts, kind Kind, clue grid.Cell) int {
	return int(p.Shown[clue][kind]) - clue.Around().And(f.Is[kind]).Len()
}

// beside returns the clues that touch any of the cells.
func (p *Position) beside(cells grid.Set) grid.Set { return cells.Grown().And(p.Clues) }

// settle draws every conclusion that follows from one clue at a time, starting with the clues beside
// the changed cells. It reports false if some clue can no longer be met.
func (p *Position) settle(f *Facts, changed Sets) bool {
	for !changed.Either().Empty() {
		before := f.May
		for _, kind := range kinds {
			for clue := range p.beside(changed[kind]).All() {
				room := clue.Around().And(f.May[kind])
				switch need, fits := p.need(f, kind, clue), room.Len(); {
				case need < 0 || need > fits:
					return false
				case need == 0:
					f.RuleOut(kind, room)
				case need == fits:
					f.Place(kind, room)
				}
			}
		}
		changed = before.minus(&f.May)
	}
	return true
}

// settleAll is settle, starting with every clue beside a closed cell.
func (p *Position) settleAll(f *Facts) bool { return p.settle(f, Sets{p.Closed, p.Closed}) }
