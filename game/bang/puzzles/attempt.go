package puzzles

import (
	"errors"
	"slices"
	"strconv"

	"saloon/game/bang"
	"saloon/game/record"
)

// errNoSuchPuzzle refuses a [Puzzle] that did not come from [All] or [Find].
var errNoSuchPuzzle = errors.New("there is no such puzzle")

// Attempt is what a record says of a try at a puzzle.
type Attempt struct {
	Puzzle           Puzzle
	Answered, Solved bool
}

// Result reads the record of a game that [Puzzle.Session] began. It reports false for any other record,
// even one whose note names a puzzle.
func Result(rec record.Record) (Attempt, bool) {
	number, _ := strconv.Atoi(rec.Notes.Get(noteKey)) // anything else is no puzzle's number
	puzzle, found := Find(ID(number))
	if !found || rec.Game != record.Bang {
		return Attempt{}, false
	}
	session, err := bang.OpenSession(rec)
	if err != nil {
		return Attempt{}, false
	}
	moves, story := session.Moves(), puzzle.entry.Story
	if !sameTable(session.Game().Setup(), puzzle.entry.Setup) || len(moves) < len(story) || !slices.Equal(moves[:len(story)], story) {
		return Attempt{}, false
	}
	answered := len(moves) > len(story)
	return Attempt{Puzzle: puzzle, Answered: answered, Solved: answered && puzzle.solves(moves[len(story)])}, true
}

// sameTable leaves out who plays each seat, and under what name.
func sameTable(a, b bang.Setup) bool {
	return a.Turn == b.Turn && a.Rules == b.Rules && slices.EqualFunc(a.Chairs, b.Chairs, func(a, b bang.Chair) bool {
		a.Driver, a.Name = b.Driver, b.Name
		return a == b
	})
}
