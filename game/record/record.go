// Package record holds a game as text: its set-up, its moves, and notes beside them.
//
// It knows no game's rules. Each game says how its set-up becomes [Fields] and how a move is spelt.
package record

import (
	"fmt"
	"slices"
)

// Kind names the game that a record is of.
type Kind string

// The three games.
const (
	Bang    Kind = "bang"
	Cazador Kind = "cazador"
	Dragons Kind = "dragons"
)

// Record is one game, finished or not.
type Record struct {
	Game  Kind
	Setup Fields
	Moves []Move
	// Notes never change a result: dates, time played, marks, hints used.
	Notes Fields
	// Resigned says that the person gave up after the last move.
	Resigned bool
}

// Move is one move as its game spells it.
type Move struct {
	Text string
	// Line is where the move stands in the file it was read from, or 0.
	Line int
}

// Clone returns a copy that shares nothing with r.
func (r Record) Clone() Record {
	r.Setup, r.Moves, r.Notes = slices.Clone(r.Setup), slices.Clone(r.Moves), slices.Clone(r.Notes)
	return r
}

// LineError is a fault at one line of a record. Everything before that line is sound.
type LineError struct {
	Line int
	Err  error
}

// Error names the line and the cause.
func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *LineError) Unwrap() error { return e.Err }
