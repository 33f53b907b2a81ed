// Package record holds a game as text: its set-up, its moves, and notes beside them.
//
// It knows no game's rules. Each game says how its set-up becomes [Fields] and how a move is spelt.
package record

import (
	"errors"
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

// Kinds lists the games, in the order in which they are shown.
func Kinds() []Kind { return []Kind{Bang, Cazador, Dragons} }

// Record is one game, finished or not.
type Record struct {
	// Version is the format that the game needs, if that is newer than [Version], or else 0.
	Version int

	Game  Kind
	Setup Fields
	Moves []Move
	// Notes never change a result: dates, time played, marks, hints used.
	Notes Fields
	// Resigned says that the person gave up after the last move.
	Resigned bool
	// CutLine is the last line of the file, if that was cut short and so left out, or else 0.
	CutLine int

	setupLines []int // where each field of Setup stands in the file it was read from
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

// Locate gives a line to a game's objection to the set-up: that of the field which a [FieldError]
// names, or else the line where the set-up begins.
func (r Record) Locate(objection error) error {
	if _, located := errors.AsType[*LineError](objection); located || objection == nil || len(r.setupLines) == 0 {
		return objection
	}
	if fault, ok := errors.AsType[*FieldError](objection); ok {
		if i := slices.IndexFunc(r.Setup, func(f Field) bool { return f.Key == fault.Key }); i >= 0 && i < len(r.setupLines) {
			return &LineError{Line: r.setupLines[i], Err: objection}
		}
	}
	return &LineError{Line: r.setupLines[0], Err: fmt.Errorf("%w, %w", ErrSetup, objection)}
}

// ErrSetup marks an objection to the set-up as a whole, or to a field that is missing.
var ErrSetup = errors.New("in the set-up that begins here")

// FieldError is a game's objection to one field of a set-up.
type FieldError struct {
	Key Key
	Err error
}

// InField makes err, if there is one, an objection to the field called key.
func InField(key Key, err error) error {
	if err == nil {
		return nil
	}
	return &FieldError{key, err}
}

// Error is the objection.
func (e *FieldError) Error() string { return e.Err.Error() }

// Unwrap returns the objection.
func (e *FieldError) Unwrap() error { return e.Err }

// MoveError is a game's objection to one move of a record.
type MoveError struct {
	// Move is as the record spells it.
	Move string
	Err  error
}

// Error is the objection.
func (e *MoveError) Error() string { return e.Err.Error() }

// Unwrap returns the objection.
func (e *MoveError) Unwrap() error { return e.Err }

// LineError is a fault at one line of a record. Everything before that line is sound.
type LineError struct {
	Line int
	Err  error
}

// Error names the line and the cause.
func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *LineError) Unwrap() error { return e.Err }
