package cazador

import (
	"errors"
	"strconv"

	"saloon/game/cazador/internal/grid"
)

// Clue counts the animals among a square's eight neighbours, found or not.
type Clue struct{ Prey, Predators int }

// String spells the clue as "+P,-Q".
func (c Clue) String() string { return "+" + strconv.Itoa(c.Prey) + ",-" + strconv.Itoa(c.Predators) }

// Spot is what a view shows of one square: an animal, or else a clue. A closed square shows neither
// until the hunt is over.
type Spot struct {
	Open   bool
	Animal Animal
	Clue   Clue
}

// IsClue reports whether the square is open and has no animal.
func (s Spot) IsClue() bool { return s.Open && s.Animal == NoAnimal }

// View is all that the hunter knows. It is a copy, which any goroutine may read.
type View struct {
	Size       Size
	Hunter     string
	Fair       bool
	Score      Score
	Mode       Mode
	Difficulty Difficulty
	Outcome    Outcome
	// Revealed says that the closed squares show what they hid.
	Revealed bool

	spots [grid.Cells]spot
}

// spot is a Spot in four bytes, since views are copied freely.
type spot struct {
	open            bool
	animal          Animal
	prey, predators uint8
}

// View returns what the hunter knows. When the hunt is won or lost, that is the whole board.
func (g *Game) View() *View { return g.view(g.Over()) }

func (g *Game) view(reveal bool) *View {
	v := &View{
		Size: g.setup.Size, Hunter: g.setup.Hunter, Fair: g.setup.Fair, Mode: g.setup.Mode, Difficulty: g.setup.Difficulty,
		Score: g.Score(), Outcome: g.Outcome(), Revealed: reveal && g.board != nil,
	}
	shown := g.open
	if v.Revealed {
		shown = v.Size.cells()
	}
	for cell := range shown.All() {
		s := spot{open: g.open.Has(cell), animal: g.board.contents[cell].animal}
		if s.animal == NoAnimal {
			clue := g.board.clue(cell)
			s.prey, s.predators = uint8(clue.Prey), uint8(clue.Predators)
		}
		v.spots[cell] = s
	}
	return v
}

// At returns what the square shows. One off the grid shows nothing.
func (v *View) At(at Square) Spot {
	if !v.Size.Holds(at) {
		return Spot{}
	}
	s := v.spots[at.cell()]
	return Spot{s.open, s.animal, Clue{int(s.prey), int(s.predators)}}
}

// Kind returns the kind of hunt that this is.
func (v *View) Kind() Kind { return Kind{v.Size, v.Fair, v.Difficulty, v.Mode} }

// Sketch spells what the view shows, for a small picture: the rows from the top joined by "/", with
// "#" for a closed square, "." for a clue, "+" for prey and "-" for a predator.
func (v *View) Sketch() string {
	return v.Size.draw(func(at Square) byte {
		switch spot := v.At(at); {
		case spot.Animal.IsPrey():
			return '+'
		case spot.Animal.IsPredator():
			return '-'
		case spot.Open:
			return '.'
		}
		return '#'
	})
}

// Missing returns what a clue counts that is neither found nor marked. Too many marks make it negative.
func (v *View) Missing(clue Square, marks Marks) Clue {
	missing := v.At(clue).Clue
	for _, at := range v.Size.Around(clue) {
		switch s := v.At(at); {
		case s.Open && s.Animal.IsPrey(), !s.Open && marks.At(at) == PreyMark:
			missing.Prey--
		case s.Open && s.Animal.IsPredator(), !s.Open && marks.At(at) == PredatorMark:
			missing.Predators--
		}
	}
	return missing
}

// Found counts the animals of one kind that the hunter has caught or been attacked by.
func (v *View) Found(animal Animal) (found int) {
	for _, s := range v.spots {
		if s.open && s.animal == animal {
			found++
		}
	}
	return found
}

// Why a clue cannot be swept.
var (
	ErrNotClue      = errors.New("that square shows no clue")
	ErrUnaccounted  = errors.New("that clue's predators are not all found or marked")
	ErrOvermarked   = errors.New("more predators are marked than that clue counts")
	ErrNothingToAdd = errors.New("that clue has no square left to open")
)

// Sweep returns the move that opens the rest of a clue's neighbours, when its predators are all
// found or marked. It trusts the marks, so a wrong one can hurt.
func (v *View) Sweep(clue Square, marks Marks) (Move, error) {
	if !v.At(clue).IsClue() {
		return Move{}, ErrNotClue
	}
	var rest []Square
	for _, at := range v.Size.Around(clue) {
		if !v.At(at).Open && marks.At(at) != PredatorMark {
			rest = append(rest, at)
		}
	}
	switch missing := v.Missing(clue, marks).Predators; {
	case missing < 0:
		return Move{}, ErrOvermarked
	case len(rest) == 0:
		return Move{}, ErrNothingToAdd
	case missing > 0:
		return Move{}, ErrUnaccounted
	}
	return Step(rest...), nil
}
