package archive

import (
	"saloon/game/dragons"
	"saloon/game/record"
)

// Duel is a game of Dragon Trainers in brief.
type Duel struct {
	Rival dragons.Rival
	// Format is as [dragons.Format] spells it.
	Format string
	Score  dragons.Score
	// Ladder says that the game was a tournament of the ladder.
	Ladder bool
}

func sumDuel(s *Summary, rec record.Record) error {
	session, err := dragons.OpenSession(rec)
	if session == nil {
		return err
	}
	view := session.Game().View()
	s.Game, s.Moves, s.Resigned = rec.Game, int(session.Step()), session.Resigned()
	s.Duel = Duel{view.Rival, view.Format.String(), view.Score, view.OnLadder()}
	if view.Over {
		if s.Result = Tied; dragons.Outcome(session) != dragons.Tie {
			s.Result = wonIf(dragons.Outcome(session) == dragons.Win)
		}
	}
	return err
}

func (r Results) addDuel(s *Summary) {
	count(r.ByRival, s.Duel.Rival, s.Result)
	sum, more := r.Matches[s.Duel.Rival], s.Duel.Score
	r.Matches[s.Duel.Rival] = dragons.Score{Won: sum.Won + more.Won, Lost: sum.Lost + more.Lost, Tied: sum.Tied + more.Tied}
}
