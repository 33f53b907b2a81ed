package match

import (
	"errors"
	"math/rand/v2"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/game/store"
)

// Why a match refuses, besides the rules' own reasons and [play.ErrStale] and [play.ErrOver].
var (
	ErrNotYourMove = errors.New("it is another player's move")
	ErrSetDice     = errors.New("dice are thrown, not set")
	ErrOffScript   = errors.New("the lesson asks for another move")
	ErrNoUndo      = errors.New("there is no move that can be taken back")
)

// Match is one game in progress. It belongs to one goroutine at a time.
type Match struct {
	// These never change, so a [Thought] may read them.
	setup  bang.Setup
	people bang.Seats
	script []bang.Move
	chance chance

	session     *bang.Session
	past        history
	guesses     bang.Deal
	version     Version
	onFirstMove func(store.Session)
}

// New takes over a session, finished or not. Make no more moves in it except through the match.
func New(session *bang.Session) *Match { return start(session, seeded(session.Game().Setup().Seed)) }

// Unseeded is [New] for a game whose throws and bots draw from source, which must be safe for any
// number of goroutines. The same secret talk key brings back the same table talk.
func Unseeded(session *bang.Session, source rand.Source, talk ai.Key) *Match {
	return start(session, unseeded{source, talk})
}

func start(session *bang.Session, from chance) *Match {
	setup := session.Game().Setup()
	m := &Match{session: session, setup: setup, people: People(setup), chance: from, guesses: Guesses(session)}
	m.past = m.recall()
	return m
}

// People returns the seats of a set-up that people play.
func People(setup bang.Setup) (people bang.Seats) {
	for seat, chair := range setup.Chairs {
		if chair.Driver == bang.Person {
			people = people.With(bang.Seat(seat))
		}
	}
	return people
}

// Scripted returns a practice game in which every move and throw is laid down beforehand, as in a
// lesson. A person's other moves are refused with [ErrOffScript].
func Scripted(session *bang.Session, script []bang.Move) *Match {
	session.SetNote(record.NotePractice, "yes")
	m := New(session)
	m.script = slices.Clone(script)
	return m
}

// OnFirstMove has keep called once, just before a person first moves or resigns, or as a game ends
// without them. That is when to start saving a new or a practice game.
func (m *Match) OnFirstMove(keep func(store.Session)) {
	m.onFirstMove = keep
}

// People returns the seats that people play.
func (m *Match) People() bang.Seats { return m.people }

// Asked returns the seat that the game waits for.
func (m *Match) Asked() bang.Seat { return m.table().Asked }

// Check returns why the person at seat cannot make move now, or nil.
func (m *Match) Check(seat bang.Seat, move bang.Move) error {
	if m.session.Over() {
		return play.ErrOver
	}
	if err := check(m.table(), m.people&bang.SeatsOf(seat), move); err != nil {
		return err
	}
	if wanted, ok := m.wanted(m.session.Step()); ok && move != withoutFaces(wanted) {
		return ErrOffScript
	}
	return nil
}

func check(table *bang.Table, mine bang.Seats, move bang.Move) error {
	switch {
	case !mine.Has(table.Asked):
		return ErrNotYourMove
	case move.Verb() == bang.VerbRoll && move != bang.Roll():
		return ErrSetDice
	}
	return table.Check(move)
}

// Play makes the move of the person at seat, which answers step, and tells what happened. A refused
// move changes nothing.
func (m *Match) Play(seat bang.Seat, step play.Step, move bang.Move) ([]bang.Event, error) {
	if step != m.session.Step() {
		return nil, play.ErrStale
	}
	if err := m.Check(seat, move); err != nil {
		return nil, err
	}
	if wanted, ok := m.wanted(step); ok {
		move = wanted
	}
	m.startSaving()
	return m.apply(move)
}

// Resign ends an unfinished game as the people's loss.
func (m *Match) Resign() {
	if !m.session.Over() {
		m.startSaving()
		m.session.Resign()
		m.version++
	}
}

// Wanted returns the move that a lesson asks for at step, without the faces of a throw.
func (m *Match) Wanted(step play.Step) (move bang.Move, ok bool) {
	move, ok = m.wanted(step)
	return withoutFaces(move), ok
}

// Copy returns the game so far, secrets and all, for a replay or a record. Nothing changes the copy.
func (m *Match) Copy() *bang.Session {
	copied, _ := bang.OpenSession(m.session.Record()) // these moves have been played once already
	return copied
}

// Setup returns what the game started from, secrets and all.
func (m *Match) Setup() bang.Setup { return m.session.Game().Setup() }

func (m *Match) table() *bang.Table { return m.session.Game().Table() }

func (m *Match) apply(move bang.Move) ([]bang.Event, error) {
	before := *m.table()
	events, err := m.session.Play(m.session.Step(), m.chance.settle(&before, move))
	if err != nil {
		return nil, err
	}
	moves := m.session.Moves() // the last is move, with the faces that it threw
	m.past.add(&before, m.session.Game(), moves[len(moves)-1], events, m.people)
	m.version++
	if m.session.Over() {
		m.startSaving()
	}
	return events, nil
}

func (m *Match) startSaving() {
	if keep := m.onFirstMove; keep != nil {
		m.onFirstMove = nil
		keep(m.session)
	}
}

func (m *Match) wanted(step play.Step) (bang.Move, bool) {
	if int(step) >= len(m.script) {
		return bang.Move{}, false
	}
	return m.script[step], true
}

func withoutFaces(move bang.Move) bang.Move {
	if move.Verb() == bang.VerbRoll {
		return bang.Roll()
	}
	return move
}
