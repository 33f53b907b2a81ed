// Package record holds a game as text: its set-up, its moves, and notes beside them.
//
// It knows no game's rules. Each game says how its set-up becomes [Fields] and how a move is spelt.
package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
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

// Locate gives a line to a game's objection to the set-up: that of the first field whose value the
// objection quotes or whose key it names, or else the line where the set-up begins.
func (r Record) Locate(objection error) error {
	if _, located := errors.AsType[*LineError](objection); located || objection == nil || len(r.setupLines) == 0 {
		return objection
	}
	said := strings.ToLower(objection.Error())
	words := strings.FieldsFunc(said, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,:"`, r) })
	for _, names := range []func(Field) bool{
		func(f Field) bool { return strings.Contains(said, strconv.Quote(strings.ToLower(f.Value))) },
		func(f Field) bool { return slices.Contains(words, string(f.Key)) },
	} {
		if i := slices.IndexFunc(r.Setup, names); i >= 0 && i < len(r.setupLines) {
			return &LineError{Line: r.setupLines[i], Err: objection}
		}
	}
	return &LineError{Line: r.setupLines[0], Err: fmt.Errorf("in the set-up that begins here, %w", objection)}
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
