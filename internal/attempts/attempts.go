// Package attempts keeps the person's answers to BANG!'s puzzles, rates them, and picks the next puzzle.
//
// Each answer is an ordinary record. They have a folder of their own, so that they are neither listed
// among the games nor resumed as one.
package attempts

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"time"

	"saloon/game/bang"
	"saloon/game/bang/puzzles"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/rating"
)

// firstRating is the guess at a newcomer's strength.
const firstRating = 1200

// Attempt is one answer to one puzzle.
type Attempt struct {
	Puzzle puzzles.Puzzle
	Solved bool
	At     time.Time
	// Daily is the date of the daily challenge that it answered, or "".
	Daily string
}

// List is attempts, the oldest first.
type List []Attempt

func folder(st *store.Store) *store.Store {
	if st.Dir() == "" {
		return st
	}
	return store.Open(filepath.Join(st.Dir(), "puzzles"))
}

// Read returns every attempt. It passes over a file that is not one.
func Read(st *store.Store) (List, error) {
	paths, err := folder(st).Games()
	var list List
	for _, path := range paths {
		rec, _ := record.ReadFile(path)
		if result, ok := puzzles.Result(rec); ok && result.Answered {
			at, _ := time.Parse(record.TimeLayout, rec.Notes.Get(record.NoteStarted))
			list = append(list, Attempt{result.Puzzle, result.Solved, at, rec.Notes.Get(record.NoteDaily)})
		}
	}
	slices.SortStableFunc(list, func(a, b Attempt) int { return a.At.Compare(b.At) })
	return list, err
}

// Save keeps an attempt that answered with move, and returns when it is on the disk.
func Save(st *store.Store, attempt Attempt, move bang.Move) error {
	session, err := attempt.Puzzle.Session()
	if err != nil {
		return err
	}
	if _, err := session.Play(session.Step(), move); err != nil {
		return err
	}
	session.SetNote(record.NoteStarted, attempt.At.Format(record.TimeLayout))
	session.SetNote(record.NoteDaily, attempt.Daily)
	return folder(st).Keep(session).Wait()
}

// Rating rates the first attempt at each puzzle.
func (l List) Rating() rating.History {
	history, tried := rating.From(firstRating), map[puzzles.ID]bool{}
	for _, attempt := range l {
		if !tried[attempt.Puzzle.ID] {
			tried[attempt.Puzzle.ID] = true
			history = history.With(float64(attempt.Puzzle.Rating), attempt.Solved)
		}
	}
	return history
}

// Wish narrows the choice of puzzle. Its zero value takes any.
type Wish struct {
	Theme      puzzles.Theme
	Difficulty puzzles.Difficulty
	// Not is puzzles to leave for later, such as the coming daily challenges.
	Not []puzzles.ID
}

func (w Wish) allows(p puzzles.Puzzle) bool {
	return cmp.Or(w.Theme, p.Theme) == p.Theme && cmp.Or(w.Difficulty, p.Difficulty()) == p.Difficulty() && !slices.Contains(w.Not, p.ID)
}

// Next picks, of the puzzles that were tried least often, the one nearest to the person's rating. It
// reports false if no puzzle meets the wish.
func (l List) Next(wish Wish) (puzzles.Puzzle, bool) {
	tries, strength := map[puzzles.ID]int{}, l.Rating().Now().Value
	for _, attempt := range l {
		tries[attempt.Puzzle.ID]++
	}
	allowed := slices.DeleteFunc(puzzles.All(), func(p puzzles.Puzzle) bool { return !wish.allows(p) })
	if len(allowed) == 0 {
		return puzzles.Puzzle{}, false
	}
	distance := func(p puzzles.Puzzle) float64 { return math.Abs(float64(p.Rating) - strength) }
	return slices.MinFunc(allowed, func(a, b puzzles.Puzzle) int {
		return cmp.Or(tries[a.ID]-tries[b.ID], cmp.Compare(distance(a), distance(b)))
	}), true
}
