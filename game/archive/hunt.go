package archive

import (
	"time"

	"saloon/game/cazador"
	"saloon/game/record"
)

// Hunt is a game of El Cazador in brief.
type Hunt struct {
	Size   cazador.Size
	Fair   bool
	Hunter string
	Score  cazador.Score
	Played time.Duration
}

func sumHunt(s *Summary, rec record.Record) error {
	session, err := cazador.OpenSession(rec)
	if session == nil {
		return err
	}
	game := session.Game()
	setup := game.Setup()
	s.Game, s.Moves, s.Resigned = rec.Game, int(session.Step()), session.Resigned()
	s.Hunt = Hunt{setup.Size, setup.Fair, setup.Hunter, game.Score(), cazador.Played(session)}
	if game.Over() {
		s.Result = wonIf(game.Outcome().IsWin())
	}
	return err
}

func (r Results) addHunt(s *Summary) {
	count(r.BySize, s.Hunt.Size, s.Result)
	best, timed := r.BestTime[s.Hunt.Size]
	if s.Result == Won && s.Hunt.Played > 0 && (!timed || s.Hunt.Played < best) {
		r.BestTime[s.Hunt.Size] = s.Hunt.Played
	}
}
