package host

import (
	"slices"
	"strconv"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/match"
	"saloon/game/play"
	"saloon/game/record"
)

// Replay is a cursor over the moves of a game, from its one person's seat or else as an
// onlooker. It keeps its own copy, so the game may go on meanwhile.
type Replay struct {
	session  *bang.Session
	setup    bang.Setup
	seat     bang.Seat
	guesses  bang.Deal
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
	r := &Replay{
		session: snapshot(session), setup: session.Game().Setup(), moves: session.Moves(),
		seat: bang.NoSeat, guesses: match.Guesses(session),
	}
	people := r.People()
	if seat, err := strconv.ParseUint(session.Note(record.NoteSeat), 10, 7); err == nil && people.Has(bang.Seat(seat)) {
		r.seat = bang.Seat(seat)
	} else if people.Len() == 1 {
		r.seat = people.First()
	}
	r.film()
	return r
}

// SeenFrom returns a cursor at the start of the same game, from the seat of one of its people.
func (r *Replay) SeenFrom(seat bang.Seat) *Replay {
	if !r.People().Has(seat) {
		seat = bang.NoSeat
	}
	other := &Replay{session: r.session, setup: r.setup, moves: r.moves, seat: seat, guesses: r.guesses}
	other.film()
	return other
}

// film takes a frame at the start and after every move.
func (r *Replay) film() {
	keep := func(game *bang.Game, _ bang.Move, events []bang.Event) {
		r.events = append(r.events, events...)
		r.frames = append(r.frames, frame{game.View(r.seat), len(r.events)})
	}
	first := r.session.At(0)
	keep(first, bang.Move{}, []bang.Event{bang.TurnBegan{Roller: first.Table().Roller}})
	r.session.Replay(r.session.Step(), keep)
}

// snapshot copies a session. Nothing changes the copy, so any number of goroutines may read it.
func snapshot(session *bang.Session) *bang.Session {
	copied := session.Practice(session.Step())
	if session.Resigned() {
		copied.Resign()
	}
	return copied
}

// Seat returns the seat that the game is seen from, or [bang.NoSeat].
func (r *Replay) Seat() bang.Seat { return r.seat }

// People returns the seats that people played.
func (r *Replay) People() bang.Seats { return match.People(r.setup) }

// Snapshot returns the game at the cursor, to be drawn like one in progress. Nobody is asked in it.
func (r *Replay) Snapshot() match.Snapshot {
	return match.Snapshot{
		Step: r.step, View: r.View(), Occupants: match.Occupants(r.setup), Guesses: r.guesses,
		Moves: slices.Clone(r.moves[:r.step]), Events: r.Events(), Memory: ai.Recall(r.session, r.step),
		Resigned: r.Resigned() && r.step == r.Last(),
	}
}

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
func (r *Replay) Next() (move bang.Move, ok bool) {
	if r.step == r.Last() {
		return bang.Move{}, false
	}
	return r.moves[r.step], true
}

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
		for seat, chair := range r.setup.Chairs {
			view.Players[seat].Role = chair.Role
		}
	}
	return view
}
