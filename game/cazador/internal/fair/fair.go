// Package fair places a board's animals: anywhere, or so that a hunt never needs a guess.
package fair

import (
	"context"

	"saloon/game/cazador/internal/grid"
	"saloon/game/cazador/internal/solver"
	"saloon/game/internal/chance"
)

// Scatter puts that many animals of each kind in the room, every layout being as likely.
func Scatter(draws *chance.Stream, room grid.Set, each int) (animals solver.Sets) {
	for kind := range animals {
		for range each {
			cell := pick(draws, room)
			animals[kind], room = animals[kind].With(cell), room.Without(cell)
		}
	}
	return animals
}

// pick draws one cell of a set that is not empty.
func pick(draws *chance.Stream, cells grid.Set) grid.Cell {
	for {
		for word, tries := draws.Uint64(), 0; tries < 8; word, tries = word>>8, tries+1 {
			if cell := grid.Cell(word); cells.Has(cell) {
				return cell
			}
		}
	}
}

// The fewest hard steps that a board may need rise evenly, from none at easiestSide to mostHard.
const (
	easiestSide = 9
	mostHard    = 3
)

// Place lays out a board on which first opens a clearing, and from there every prey can be caught
// by reasoning alone. It draws layouts until one is fair, and hard enough for its size.
func Place(draws *chance.Stream, side, each int, first grid.Cell) solver.Sets {
	const sides = grid.Width - easiestSide
	quota := ((side-easiestSide)*mostHard + draws.IntN(sides)) / sides // rounded up or down by chance
	board := grid.Board(side)
	for {
		h := newHunt(board, Scatter(draws, board.Minus(first.Set().Grown()), each), first)
		if hard, solved := h.play(quota); solved && hard >= quota {
			return h.animals
		}
	}
}

// Skill is the hardest reasoning that a board needs.
type Skill uint8

// The skills, from the simplest.
const (
	// OneClue reads one clue at a time.
	OneClue Skill = iota + 1
	// TwoClues compares two clues that share cells.
	TwoClues
	// ManyClues weighs three or more clues at once, or the totals.
	ManyClues
)

// PlaceFor lays out a fair board that needs this skill, and no harder one.
func PlaceFor(draws *chance.Stream, side, each int, first grid.Cell, skill Skill) solver.Sets {
	board := grid.Board(side)
	for {
		h := newHunt(board, Scatter(draws, board.Minus(first.Set().Grown()), each), first)
		if needed, solved := h.playWith(skill); solved && needed == skill {
			return h.animals
		}
	}
}

// Grade hunts a board from its first step without guessing. It reports whether that catches every
// prey, and how many hard steps it takes: the times when no clue alone shows a safe square.
func Grade(board grid.Set, animals solver.Sets, first grid.Cell) (hard int, solved bool) {
	h := newHunt(board, animals, first)
	return h.play(0)
}

// A hunt is a board being played by a hunter who never guesses.
type hunt struct {
	board   grid.Set
	animals solver.Sets
	facts   solver.Facts
}

func newHunt(board grid.Set, animals solver.Sets, first grid.Cell) hunt {
	closed := board.Without(first)
	return hunt{board, animals, solver.Facts{May: solver.Sets{closed, closed}}}
}

// play hunts until every prey is caught or a guess is needed. A full count costs as much as twenty
// new layouts, so it is spent only on a board that it would bring up to the quota of hard steps.
func (h *hunt) play(quota int) (hard int, solved bool) {
	for !h.walk() {
		hard++
		p := h.position()
		if !p.Compare(&h.facts) && (hard < quota || !p.Prove(context.Background(), &h.facts)) {
			return hard, false
		}
	}
	return hard, true
}

// playWith hunts with no skill above most, always using the simplest that finds a step.
func (h *hunt) playWith(most Skill) (needed Skill, solved bool) {
	for needed = OneClue; !h.walk(); {
		if most == OneClue {
			return needed, false
		}
		switch p := h.position(); {
		case p.Compare(&h.facts):
			needed = max(needed, TwoClues)
		case most == ManyClues && p.Prove(context.Background(), &h.facts):
			needed = ManyClues
		default:
			return needed, false
		}
	}
	return needed, true
}

// closed returns the cells not known to be safe. The hunter steps on all the others.
func (h *hunt) closed() grid.Set {
	return h.facts.May[solver.Predator].Or(h.facts.Is[solver.Predator])
}

// walk takes every step that one clue at a time allows, and reports whether all prey are caught.
//
// It draws the solver's simplest conclusions for all clues at once, by peeking instead of counting:
// a clue needs no more animals just when none of the doubtful cells beside it holds one, and needs
// all of those cells just when each does.
func (h *hunt) walk() bool {
	prey, predators := h.animals[solver.Prey], h.animals[solver.Predator]
	mayPrey, mayPredator := h.facts.May[solver.Prey], h.facts.May[solver.Predator]
	bare := h.board.Minus(prey).Minus(predators)
	for {
		clues := bare.Minus(mayPredator)
		stillPredator := mayPredator.Minus(decided(clues, mayPredator, predators))
		if stillPredator == mayPredator {
			// Prey numbers seldom add anything, so they wait until the predators' run dry.
			mayPrey = mayPrey.And(mayPredator)
			settled := decided(clues, mayPrey, prey).And(mayPrey)
			if settled.Empty() {
				break
			}
			mayPrey, stillPredator = mayPrey.Minus(settled), mayPredator.Minus(settled.And(prey))
		}
		mayPredator = stillPredator
	}
	h.facts = solver.Facts{
		Is:  solver.Sets{prey.Minus(mayPrey), predators.Minus(mayPredator)},
		May: solver.Sets{mayPrey, mayPredator},
	}
	// With every predator placed, the rest is a stroll.
	return prey.And(mayPredator).Empty() || predators.And(mayPredator).Empty()
}

// decided returns the cells beside a clue whose doubtful neighbours are all taken or all free.
func decided(clues, doubtful, taken grid.Set) grid.Set {
	mixed := doubtful.And(taken).Grown().And(doubtful.Minus(taken).Grown())
	return clues.Minus(mixed).Grown()
}

// position returns what the hunter sees, less the clues that have nothing left to tell.
func (h *hunt) position() (p solver.Position) {
	closed := h.closed()
	p.Closed = closed
	p.Clues = h.board.Minus(closed).Minus(h.animals.Either()).And(h.facts.May.Either().Grown())
	for kind, cells := range h.animals {
		p.Found[kind], p.Total[kind] = cells.Minus(closed), cells.Len()
		for clue := range p.Clues.All() {
			p.Shown[clue][kind] = uint8(clue.Around().And(cells).Len())
		}
	}
	return p
}
