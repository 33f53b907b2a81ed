package dragons

import (
	"saloon/game/dragons"
	"saloon/game/play"
	"saloon/game/record"
)

// Replay implements [kit.GameScreen].
func (s *Screen) Replay(rec record.Record) error {
	session, err := dragons.OpenSession(rec)
	if session != nil {
		s.watch(session)
	}
	return err
}

func (s *Screen) watch(session *dragons.Session) {
	s.watched = session
	s.board.bar.Load(session.Step(), session.Game().Over())
}

// showStep fights the match again when the replay goes one step on, and otherwise jumps.
func (s *Screen) showStep(step play.Step) {
	s.env.Motion.Skip()
	next := sceneAt(s.watched, step)
	next.replaying = true
	if shown := s.board.shown; shown.replaying && len(next.Matches) == len(shown.Matches)+1 {
		s.board.clash(next.Matches[step-1], next)
		return
	}
	s.board.show(next)
}

func (s *Screen) practise(step play.Step) { s.begin(dragons.Practice(s.watched, step)) }

func (s *Screen) stopWatching() {
	s.watched = nil
	s.board.bar.Pause()
	s.board.show(s.scene())
}
