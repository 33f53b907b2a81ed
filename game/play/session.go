package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"saloon/game/record"
)

// Why a session refuses a move before its game sees it.
var (
	ErrStale = errors.New("that move answers an earlier question")
	ErrOver  = errors.New("the game is over")
)

// Session is one game being played. It belongs to one goroutine.
type Session[G Game[G, M, E], M Move, E any] struct {
	first, now G
	moves      []M
	record     record.Record
	observers  []func(Change[E])
	journals   []func(record.Entry)
}

// New starts a session at the position start, which it keeps. A game that may need a newer record
// format than [record.Version] says which in a method, RecordVersion() int.
func New[G Game[G, M, E], M Move, E any](start G) *Session[G, M, E] {
	rec := record.Record{Game: start.Kind(), Setup: start.Fields()}
	if game, ok := any(start).(versioned); ok && game.RecordVersion() > record.Version {
		rec.Version = game.RecordVersion()
	}
	return &Session[G, M, E]{first: start, now: start.Clone(), record: rec}
}

// Load plays a record's moves from start, the position that its set-up describes. At a move that
// cannot be played it returns the session up to there, with a [record.LineError].
func Load[G Game[G, M, E], M Move, E any](start G, rec record.Record) (*Session[G, M, E], error) {
	s := New(start)
	s.record.Notes = slices.Clone(rec.Notes)
	for _, written := range rec.Moves {
		move, err := s.now.ParseMove(written.Text)
		if err == nil {
			_, err = s.Play(s.Step(), move)
		}
		if err != nil {
			return s, &record.LineError{Line: written.Line, Err: &record.MoveError{Move: written.Text, Err: err}}
		}
	}
	s.record.Resigned = rec.Resigned && !s.now.Over()
	return s, nil
}

// Game returns the present position, to read. Moves go through [Session.Play].
func (s *Session[G, M, E]) Game() G { return s.now }

// Step returns the number of moves made.
func (s *Session[G, M, E]) Step() Step { return Step(len(s.moves)) }

// Moves returns the moves made, with chance settled.
func (s *Session[G, M, E]) Moves() []M { return slices.Clone(s.moves) }

// Over reports whether the game has ended or been resigned.
func (s *Session[G, M, E]) Over() bool { return s.record.Resigned || s.now.Over() }

// Resigned reports whether the person gave up.
func (s *Session[G, M, E]) Resigned() bool { return s.record.Resigned }

// Play makes a move that answers step, so that a late or a double click is dropped.
func (s *Session[G, M, E]) Play(step Step, move M) ([]E, error) {
	if s.Over() {
		return nil, ErrOver
	}
	if step != s.Step() {
		return nil, ErrStale
	}
	settled, events, err := s.now.Play(move)
	if err != nil {
		return nil, err
	}
	s.moves = append(s.moves, settled)
	s.write(record.Move{Text: settled.String()})
	s.announce(events)
	return events, nil
}

// Rewind takes back every move after step. Whether that is fair is for the caller's game to say.
func (s *Session[G, M, E]) Rewind(step Step) {
	if step < 0 || step >= s.Step() || s.record.Resigned {
		return
	}
	undone := s.Step() - step
	s.now, s.moves = s.At(step), s.moves[:step]
	s.write(record.Undo(undone))
	s.announce(nil)
}

// Resign ends an unfinished game as the person's loss.
func (s *Session[G, M, E]) Resign() {
	if s.Over() {
		return
	}
	s.write(record.Resignation{})
	s.announce(nil)
}

// At returns a copy of the position after step moves.
func (s *Session[G, M, E]) At(step Step) G {
	return s.Replay(step, func(G, M, []E) {})
}

// Replay plays the first step moves on a copy, which it returns. It shows visit each move, its
// events and the position after it.
func (s *Session[G, M, E]) Replay(step Step, visit func(after G, move M, events []E)) G {
	game := s.first.Clone()
	for _, move := range s.moves[:min(max(step, 0), s.Step())] {
		_, events, err := game.Play(move)
		if err != nil {
			panic(fmt.Sprintf("play: %v was legal once and is not now: %v", move, err))
		}
		visit(game, move, events)
	}
	return game
}

// Practice returns a new session with the first step moves made, which statistics leave out.
func (s *Session[G, M, E]) Practice(step Step) *Session[G, M, E] {
	fork := New(s.first)
	fork.now = s.Replay(step, func(_ G, move M, _ []E) {
		fork.moves = append(fork.moves, move)
		fork.write(record.Move{Text: move.String()})
	})
	fork.SetNote(record.NotePractice, "yes")
	return fork
}

// Note returns a note, or "" if there is none.
func (s *Session[G, M, E]) Note(key record.Key) string { return s.record.Notes.Get(key) }

// SetNote keeps a note beside the game.
func (s *Session[G, M, E]) SetNote(key record.Key, value string) {
	if s.Note(key) != value {
		s.write(record.Field{Key: key, Value: value})
	}
}

// Hints returns how many hints the person has had.
func (s *Session[G, M, E]) Hints() int {
	hints, _ := strconv.Atoi(s.Note(record.NoteHints)) // no note, no hints
	return hints
}

// CountHint notes one more hint.
func (s *Session[G, M, E]) CountHint() { s.SetNote(record.NoteHints, strconv.Itoa(s.Hints()+1)) }

// Record returns the game so far as a record.
func (s *Session[G, M, E]) Record() record.Record { return s.record.Clone() }

// Observe calls observer after each move, undo and resignation.
func (s *Session[G, M, E]) Observe(observer func(Change[E])) {
	s.observers = append(s.observers, observer)
}

// Journal calls write with each later change to the record, before any observer hears of it.
func (s *Session[G, M, E]) Journal(write func(record.Entry)) {
	s.journals = append(s.journals, write)
}

func (s *Session[G, M, E]) write(entry record.Entry) {
	s.record.Apply(entry)
	for _, write := range s.journals {
		write(entry)
	}
}

func (s *Session[G, M, E]) announce(events []E) {
	change := Change[E]{Step: s.Step(), Events: events}
	for _, observer := range s.observers {
		observer(change)
	}
}
