package cazador

import (
	"strings"

	"saloon/game/cazador/internal/grid"
	"saloon/game/record"
)

// Mark is what the player suspects of a closed square.
type Mark uint8

// The marks, in the order that marking a square again goes through them.
const (
	NoMark Mark = iota
	PredatorMark
	PreyMark
)

// Next returns the mark that follows m, and after the last one, none.
func (m Mark) Next() Mark { return (m + 1) % (PreyMark + 1) }

// Fits reports whether the mark is right about a square with that animal. No mark is never wrong.
func (m Mark) Fits(animal Animal) bool {
	return m == NoMark || m == PredatorMark && animal.IsPredator() || m == PreyMark && animal.IsPrey()
}

// Marks is the player's marks on a board. The zero value has none.
type Marks struct{ predators, prey grid.Set }

// At returns the mark on a square.
func (m Marks) At(at Square) Mark {
	switch {
	case !MaxSize.Holds(at):
		return NoMark
	case m.predators.Has(at.cell()):
		return PredatorMark
	case m.prey.Has(at.cell()):
		return PreyMark
	}
	return NoMark
}

func (m Marks) with(at Square, mark Mark) Marks {
	cell := at.cell()
	m = Marks{m.predators.Without(cell), m.prey.Without(cell)}
	switch mark {
	case PredatorMark:
		m.predators = m.predators.With(cell)
	case PreyMark:
		m.prey = m.prey.With(cell)
	}
	return m
}

// noteMarks holds the marks as "-3,4 +5,6", signed as the clues are.
const noteMarks record.Key = "marks"

var markSigns = [...]string{PredatorMark: "-", PreyMark: "+"}

// Count returns how many squares have a mark of this kind.
func (m Marks) Count(mark Mark) int {
	return [...]grid.Set{PredatorMark: m.predators, PreyMark: m.prey}[mark%(PreyMark+1)].Len()
}

func (m Marks) spell() string {
	var words []string
	for _, at := range squaresOf(m.predators.Or(m.prey)) {
		words = append(words, markSigns[m.At(at)]+at.String())
	}
	return strings.Join(words, " ")
}

// readMarks reads the marks on a game's closed squares. A note never stops a game from opening, so
// what cannot be read as a mark is left out.
func (g *Game) readMarks(note string) (marks Marks) {
	for word := range strings.FieldsSeq(note) {
		at, err := parseSquare(word[1:])
		if err != nil || !g.closed(at) {
			continue
		}
		for mark, sign := range markSigns {
			if sign == word[:1] {
				marks = marks.with(at, Mark(mark))
			}
		}
	}
	return marks
}

// MarksOf returns the marks on a session's closed squares.
func MarksOf(s *Session) Marks { return s.Game().readMarks(s.Note(noteMarks)) }

// SetMark marks a closed square of a hunt in progress, and reports whether it could.
func SetMark(s *Session, at Square, mark Mark) bool {
	if s.Over() || !s.Game().closed(at) {
		return false
	}
	s.SetNote(noteMarks, MarksOf(s).with(at, mark).spell())
	return true
}

func (g *Game) closed(at Square) bool { return g.setup.Size.Holds(at) && !g.open.Has(at.cell()) }
