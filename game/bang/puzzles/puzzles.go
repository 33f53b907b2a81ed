// Package puzzles holds positions of BANG! in which one choice is clearly best, and the rule of thumb misses it.
//
// A puzzle is the start of a record, with the value of each answer beside it. An attempt is that game with
// one more move, so it is saved like any other.
package puzzles

import (
	"bytes"
	_ "embed" // for the puzzles
	"slices"
	"strconv"
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/internal/puzzlefile"
	"saloon/game/record"
)

// ID numbers a puzzle, from 1. A puzzle keeps its number, its position and its answer in every release.
type ID int

// Theme is what a puzzle teaches.
type Theme string

// The themes.
const (
	// Arrows: the answer owes most of its lead to the arrows that are held.
	Arrows Theme = puzzlefile.Arrows
	// Gatling: the answer keeps more Gatling dice than the rule of thumb, or fewer.
	Gatling Theme = puzzlefile.Gatling
	// WhoIsWho: the answer follows from what the others have just done.
	WhoIsWho Theme = puzzlefile.WhoIsWho
	// Renegade: the Renegade must choose whom to weaken, and when.
	Renegade Theme = puzzlefile.Renegade
	// ShotsAndBeer: any other choice of dice or of target.
	ShotsAndBeer Theme = puzzlefile.ShotsAndBeer
)

// Themes returns every theme.
func Themes() []Theme { return []Theme{Arrows, Gatling, WhoIsWho, Renegade, ShotsAndBeer} }

// Difficulty is a band of [Puzzle.Rating].
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Difficulties returns every difficulty, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard} }

// Puzzle is one question.
type Puzzle struct {
	ID    ID
	Theme Theme
	// Rating, from 800 to 2000, is an estimate of how hard it is: a player of that rating solves it half the time.
	Rating int
	// Seat is who must choose.
	Seat bang.Seat
	// Answers is two to four moves to choose from, best first. The first is right, and the rule of thumb's is
	// among the others.
	Answers []Answer

	entry *puzzlefile.Entry
}

// Answer is a legal move, and the chance of winning after it.
type Answer struct {
	Move   bang.Move
	Chance float64
	Right  bool
}

//go:embed puzzles.jsonl
var file []byte

var all = sync.OnceValue(func() []Puzzle {
	entries, err := puzzlefile.Read(bytes.NewReader(file))
	if err != nil {
		panic(err) // the embedded file is tested
	}
	list := make([]Puzzle, len(entries))
	for i := range entries {
		list[i] = puzzleOf(ID(i+1), &entries[i])
	}
	return list
})

func puzzleOf(id ID, entry *puzzlefile.Entry) Puzzle {
	p := Puzzle{ID: id, Theme: Theme(entry.Theme), Rating: entry.Rating, Seat: entry.Seat, entry: entry}
	for i, answer := range entry.Answers {
		p.Answers = append(p.Answers, Answer{Move: answer.Moves[0], Chance: answer.Chance, Right: i == 0})
	}
	return p
}

// All returns every puzzle, in order of number.
func All() []Puzzle {
	list := make([]Puzzle, len(all()))
	for i := range list {
		list[i], _ = Find(ID(i + 1))
	}
	return list
}

// Find returns the puzzle with that number.
func Find(id ID) (Puzzle, bool) {
	if id < 1 || int(id) > len(all()) {
		return Puzzle{}, false
	}
	p := all()[id-1]
	p.Answers = slices.Clone(p.Answers)
	return p, true
}

// Difficulty returns the band of the puzzle's rating.
func (p Puzzle) Difficulty() Difficulty {
	switch {
	case p.Rating < 1200:
		return Easy
	case p.Rating < 1400:
		return Medium
	}
	return Hard
}

// solves reports whether move is the right answer, or differs from it only in which of two like dice it throws.
func (p Puzzle) solves(move bang.Move) bool {
	return p.entry != nil && slices.Contains(p.entry.Answers[0].Moves, move)
}

// noteKey is the note that holds a puzzle's number in the record of an attempt.
const noteKey record.Key = "puzzle"

// Session returns a new game that stands at the question. Its moves so far are the puzzle's story.
func (p Puzzle) Session() (*bang.Session, error) {
	if p.entry == nil {
		return nil, errNoSuchPuzzle
	}
	session, err := p.entry.Session()
	if err != nil {
		return nil, err
	}
	session.SetNote(noteKey, strconv.Itoa(int(p.ID)))
	return session, nil
}
