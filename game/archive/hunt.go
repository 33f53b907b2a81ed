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

	Mode       cazador.Mode
	Difficulty cazador.Difficulty
	Grade      cazador.Grade
	// Sketch is the board as [cazador.View.Sketch] spells it.
	Sketch string
}

// Kind returns the kind of hunt, within which times can be compared.
func (h Hunt) Kind() cazador.Kind {
	return cazador.Kind{Size: h.Size, Fair: h.Fair, Difficulty: h.Difficulty, Mode: h.Mode}
}

func sumHunt(s *Summary, rec record.Record) error {
	session, err := cazador.OpenSession(rec)
	if session == nil {
		return err
	}
	game := session.Game()
	setup := game.Setup()
	s.Game, s.Moves, s.Resigned = rec.Game, int(session.Step()), session.Resigned()
	s.Aided = cazador.Aided(session)
	s.Hunt = Hunt{
		Size: setup.Size, Fair: setup.Fair, Hunter: setup.Hunter, Score: game.Score(), Played: cazador.Played(session),
		Mode: setup.Mode, Difficulty: setup.Difficulty, Grade: cazador.GradeOf(session), Sketch: cazador.ViewOf(session).Sketch(),
	}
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
