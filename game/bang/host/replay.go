package host

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/play"
)

// Replay is a cursor over the moves of a game, from the person's seat or, among bots alone, as an
// onlooker. It keeps its own copy, so the game may go on meanwhile.
type Replay struct {
	session  *bang.Session
	setup    bang.Setup
	moves    []bang.Move
	events   []bang.Event
	frames   []frame
	step     play.Step
	revealed bool
}

// frame is the game after some number of moves.
type frame struct {
	view bang.View
	// told is how many events have happened.
	told int
}

// NewReplay returns a cursor at the start of session.
func NewReplay(session *bang.Session) *Replay {
	r := &Replay{session: snapshot(session), setup: session.Game().Setup(), moves: session.Moves()}
	keep := func(game *bang.Game, _ bang.Move, events []bang.Event) {
		r.events = append(r.events, events...)
		r.frames = append(r.frames, frame{game.View(r.Seat()), len(r.events)})
	}
	first := session.At(0)
	keep(first, bang.Move{}, []bang.Event{bang.TurnBegan{Roller: first.Table().Roller}})
	session.Replay(session.Step(), keep)
	return r
}

// snapshot copies a session. Nothing changes the copy, so any number of goroutines may read it.
func snapshot(session *bang.Session) *bang.Session {
	copied := session.Practice(session.Step())
	if session.Resigned() {
		copied.Resign()
	}
	return copied
}

// Seat returns the person's seat, or [bang.NoSeat].
func (r *Replay) Seat() bang.Seat { return r.setup.Person() }

// Name returns what the person chose to be called, if anything.
func (r *Replay) Name() string {
	if r.Seat() == bang.NoSeat {
		return ""
	}
	return r.setup.Chairs[r.Seat()].Name
}

// Finished reports whether the game ended or was resigned, and so has no secrets left.
func (r *Replay) Finished() bool { return r.session.Over() }

// Resigned reports whether the person gave up after the last move.
func (r *Replay) Resigned() bool { return r.session.Resigned() }

// Last returns the number of moves in the game.
func (r *Replay) Last() play.Step { return play.Step(len(r.moves)) }

// Step returns the number of moves before the cursor.
func (r *Replay) Step() play.Step { return r.step }

// Seek puts the cursor after that many moves, or at the nearer end.
func (r *Replay) Seek(step play.Step) { r.step = min(max(step, 0), r.Last()) }

// Next returns the move after the cursor, or false at the end.
func (r *Replay) Next() (move bang.Move, ok bool) { return scripted(r.moves, r.step) }

// Forward steps over one move and tells what it caused. It is false at the end.
func (r *Replay) Forward() (events []bang.Event, ok bool) {
	if r.step == r.Last() {
		return nil, false
	}
	r.step++
	return slices.Clone(r.events[r.frames[r.step-1].told:r.frames[r.step].told]), true
}

// Events returns all that happened before the cursor.
func (r *Replay) Events() []bang.Event { return slices.Clone(r.events[:r.frames[r.step].told]) }

// Reveal shows or hides every role in [Replay.View]. It does nothing unless the game is finished.
func (r *Replay) Reveal(all bool) { r.revealed = all && r.Finished() }

// View returns the game at the cursor.
func (r *Replay) View() bang.View {
	view := r.frames[r.step].view
	if r.revealed {
		reveal(&view, r.setup)
	}
	return view
}
