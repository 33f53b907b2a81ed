// Package play holds a game in progress, for any of the three games: its moves, undo, and those
// who watch it.
//
// A game is its set-up and its moves, so resuming, undoing and replaying are all one thing here:
// playing a list of moves from the start.
package play

import (
	"fmt"

	"saloon/game/record"
)

// Move is one answer to a game. Its String is how a record spells it.
type Move interface{ fmt.Stringer }

// Game is a state machine that takes one move at a time. G is the game's own type, M its moves and
// E its events.
type Game[G any, M Move, E any] interface {
	// Kind names the game.
	Kind() record.Kind
	// Fields is the set-up as a record holds it. With the moves, it rebuilds the game without any
	// random generator.
	Fields() record.Fields
	// ParseMove reads a move as its String spells it, in any letter case.
	ParseMove(text string) (M, error)
	// Play makes a move and returns it with whatever chance decided filled in, so that playing the
	// settled move again draws nothing. An illegal move changes nothing.
	Play(move M) (settled M, events []E, err error)
	// Over reports whether the game has ended.
	Over() bool
	// Clone returns a copy that can be played on without touching the original.
	Clone() G
}

// versioned is a [Game] that may need a newer record format than [record.Version].
type versioned interface {
	// RecordVersion returns the oldest format whose readers can all play this game.
	RecordVersion() int
}

// Step counts the moves made so far. A move carries the step it answers.
type Step int

// Change tells an observer what just happened to a session.
type Change[E any] struct {
	// Step is the session's step after the change.
	Step Step
	// Events is what a move caused. It is empty after an undo or a resignation.
	Events []E
}
