package cazador

import (
	"fmt"

	"saloon/game/play"
	"saloon/game/record"
)

// Session is a hunt in progress, with its moves and notes.
type Session = play.Session[*Game, Move, Event]

// NewSession starts a hunt.
func NewSession(setup Setup) (*Session, error) {
	g, err := New(setup)
	if err != nil {
		return nil, err
	}
	return play.New(g), nil
}

// OpenSession replays a record. At a move that cannot be played it returns the session up to there,
// with a [record.LineError]; if the set-up is at fault, it returns no session.
func OpenSession(rec record.Record) (*Session, error) {
	if rec.Game != record.Cazador {
		return nil, fmt.Errorf("the record is of %.40q, not of %s", rec.Game, record.Cazador)
	}
	g, err := gameFrom(rec.Setup)
	if err != nil {
		return nil, err
	}
	return play.Load(g, rec)
}

// ViewOf returns what the hunter of a session knows. It differs from [Game.View] after a
// resignation, which loses the hunt and shows the whole board.
func ViewOf(s *Session) *View {
	v := s.Game().view(s.Over())
	if s.Resigned() {
		v.Outcome = Lost
	}
	return v
}

// SameBoard returns a practice hunt from the start of the same board. A fair board was laid out
// around its first step, so that step is already taken.
func SameBoard(s *Session) *Session {
	if s.Game().setup.Fair {
		return s.Practice(1)
	}
	return s.Practice(0)
}
