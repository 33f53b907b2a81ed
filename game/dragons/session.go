package dragons

import (
	"fmt"
	"strconv"

	"saloon/game/internal/chance"
	"saloon/game/play"
	"saloon/game/record"
)

// Session is a game being played, with its record.
type Session = play.Session[*Game, Move, Event]

// NewSession starts a game.
func NewSession(setup Setup) (*Session, error) {
	game, err := New(setup)
	if err != nil {
		return nil, err
	}
	return play.New(game), nil
}

// OpenSession replays a record. At a match that cannot be played it returns the session up to
// there, with a [record.LineError].
func OpenSession(rec record.Record) (*Session, error) {
	if rec.Game != record.Dragons {
		return nil, fmt.Errorf("this is a record of %q, not of %q", rec.Game, record.Dragons)
	}
	setup, err := parseSetup(rec.Setup)
	if err != nil {
		return nil, err
	}
	return play.Load(&Game{setup: setup}, rec)
}

// Practice returns a practice game that goes on from step. The rival repeats the draws of a game that
// is over. Those of an unfinished game are still secret, so its practice game has others.
func Practice(s *Session, step play.Step) (*Session, error) {
	rec := s.Practice(step).Record()
	if !s.Over() {
		rec.Setup.Set(keySeed, strconv.FormatUint(chance.Key(s.Game().setup.Seed, 0), 10))
	}
	return OpenSession(rec)
}

// Outcome says how a session that is over went for the player. To resign is to lose.
func Outcome(s *Session) Result {
	g := s.Game()
	if losses := g.setup.Format.Losses(); s.Resigned() || losses > 0 && g.score.Lost >= losses {
		return Loss
	}
	return g.score.Result()
}
