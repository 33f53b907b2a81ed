package cazador

import (
	"fmt"
	"iter"

	"saloon/game/cazador/internal/fair"
	"saloon/game/cazador/internal/solver"
	"saloon/game/internal/chance"
)

// FairBoard is a fair layout of prey and predators, with the first step that it was made for.
type FairBoard struct {
	Size    Size
	First   Square
	animals solver.Sets
}

// FairBoards returns an endless series of fair boards, each for a first step drawn at random. The
// same size and seed give the same series.
func FairBoards(size Size, seed uint64) (iter.Seq[FairBoard], error) {
	if !size.Valid() {
		return nil, fmt.Errorf("%w, not %d", ErrSize, size)
	}
	return func(yield func(FairBoard) bool) {
		for n := uint64(0); ; n++ {
			draws := chance.At(seed, n)
			first := Square{1 + draws.IntN(int(size)), 1 + draws.IntN(int(size))}
			if !yield(FairBoard{size, first, fair.Place(&draws, int(size), size.Animals(), first.cell())}) {
				return
			}
		}
	}, nil
}

// HardSteps counts the times that a hunter who never guesses must put two or more clues together,
// because no clue alone shows a safe square.
func (b FairBoard) HardSteps() int {
	hard, _ := fair.Grade(b.Size.cells(), b.animals, b.First.cell())
	return hard
}

// String spells the board on one line: the first step, a space, and the rows from the top joined by
// "/", with "." for nothing, "+" for prey and "-" for a predator.
func (b FairBoard) String() string {
	return b.First.String() + " " + b.Size.draw(func(at Square) byte {
		switch {
		case b.animals[solver.Prey].Has(at.cell()):
			return '+'
		case b.animals[solver.Predator].Has(at.cell()):
			return '-'
		}
		return '.'
	})
}
