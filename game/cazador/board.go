package cazador

import (
	"fmt"
	"strconv"
	"strings"

	"saloon/game/cazador/internal/fair"
	"saloon/game/cazador/internal/grid"
	"saloon/game/cazador/internal/solver"
	"saloon/game/internal/chance"
)

// A board says where the animals are. It never changes once it is made.
type board struct {
	animals  solver.Sets
	contents [grid.Cells]content
}

// A content is what one square hides.
type content struct {
	animal Animal
	damage uint8
}

func classicBoard(size Size, seed uint64) *board {
	draws := chance.At(seed, 0)
	return populate(&draws, fair.Scatter(&draws, size.cells(), size.Animals()))
}

func fairBoard(setup Setup, first Square) *board {
	draws, side, each := chance.At(setup.Seed, 0), int(setup.Size), setup.Size.Animals()
	if setup.Difficulty == BySize {
		return populate(&draws, fair.Place(&draws, side, each, first.cell()))
	}
	return populate(&draws, fair.PlaceFor(&draws, side, each, first.cell(), skills[setup.Difficulty]))
}

// populate draws each animal's kind, and the predators' again until they can end a hunt.
func populate(draws *chance.Stream, animals solver.Sets) *board {
	b, prey, predators := &board{animals: animals}, Prey(), Predators()
	for cell := range animals[solver.Prey].All() {
		b.contents[cell].animal = prey[draws.IntN(len(prey))]
	}
	for b.damage() < FullHP {
		for cell := range animals[solver.Predator].All() {
			animal := predators[draws.IntN(len(predators))]
			least, most := animal.Damage()
			b.contents[cell] = content{animal, uint8(least + draws.IntN(most-least+1))}
		}
	}
	return b
}

func (b *board) damage() (total int) {
	for cell := range b.animals[solver.Predator].All() {
		total += int(b.contents[cell].damage)
	}
	return total
}

func (b *board) clue(cell grid.Cell) Clue {
	return Clue{
		Prey:      cell.Around().And(b.animals[solver.Prey]).Len(),
		Predators: cell.Around().And(b.animals[solver.Predator]).Len(),
	}
}

// quiet returns the cells with no animal in or beside them, from which a clearing spreads.
func (b *board) quiet(size Size) grid.Set { return size.cells().Minus(b.animals.Either().Grown()) }

// String spells the board as a record holds it: "egret@4,1 bear:17@2,2 ...".
func (b *board) String() string {
	var words []string
	for cell := range b.animals.Either().All() {
		d := b.contents[cell]
		word := d.animal.String()
		if least, most := d.animal.Damage(); least != most {
			word += ":" + strconv.Itoa(int(d.damage))
		}
		words = append(words, word+"@"+squareOf(cell).String())
	}
	return strings.Join(words, " ")
}

func parseBoard(size Size, text string) (*board, error) {
	b := &board{}
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		if err := b.parseAnimal(size, word); err != nil {
			return nil, err
		}
	}
	return b, b.check(size)
}

func (b *board) parseAnimal(size Size, word string) error {
	who, where, _ := strings.Cut(word, "@")
	id, amount, given := strings.Cut(who, ":")
	animal := animalNamed(id)
	if animal == NoAnimal {
		return fmt.Errorf("%.40q is not an animal", id)
	}
	least, most := animal.Damage()
	damage := least
	if given || least != most {
		var err error
		if damage, err = strconv.Atoi(amount); err != nil || damage < least || damage > most {
			return fmt.Errorf("a %v does %d to %d damage, not %.40q", animal, least, most, amount)
		}
	}
	at, err := parseSquare(where)
	switch {
	case err != nil:
		return err
	case !size.Holds(at):
		return fmt.Errorf("the %v at %v: %w", animal, at, ErrOffGrid)
	case b.animals.Either().Has(at.cell()):
		return fmt.Errorf("two animals share %v", at)
	}
	kind := solver.Prey
	if animal.IsPredator() {
		kind = solver.Predator
	}
	b.animals[kind] = b.animals[kind].With(at.cell())
	b.contents[at.cell()] = content{animal, uint8(damage)}
	return nil
}

// check refuses a board that the rules could not have dealt at this size.
func (b *board) check(size Size) error {
	prey, predators := b.animals[solver.Prey].Len(), b.animals[solver.Predator].Len()
	if prey != size.Animals() || predators != size.Animals() {
		return fmt.Errorf("a board of size %d has %d prey and as many predators, not %d and %d",
			size, size.Animals(), prey, predators)
	}
	if b.damage() < FullHP {
		return fmt.Errorf("the predators do %d damage in all, which is less than %d", b.damage(), FullHP)
	}
	return nil
}
