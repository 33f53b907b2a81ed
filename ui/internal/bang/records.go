package bang

import (
	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/host"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/ui/internal/bang/review"
	"saloon/ui/internal/bang/table"
)

// Replay implements [kit.GameScreen].
func (s *Screen) Replay(rec record.Record) error {
	session, err := bang.OpenSession(rec)
	if session != nil {
		s.showReplay(host.NewReplay(session))
	}
	return err
}

// Review implements [kit.Reviewer]. A game with no person in it, or no end, is replayed instead.
func (s *Screen) Review(rec record.Record) error {
	session, err := bang.OpenSession(rec)
	if session == nil {
		return err
	}
	replay := host.NewReplay(session)
	if replay.Finished() && replay.People() != 0 {
		s.showReview(replay)
		return err
	}
	s.showReplay(replay)
	if err == nil && !replay.Finished() {
		err = coach.ErrUnfinished
	}
	return err
}

func (s *Screen) showReplay(replay *host.Replay) {
	s.giveTable(s.viewer, func() { s.viewer.Enter(replay, 0, false) })
}

// showReview first asks whose part to review, if several people played.
func (s *Screen) showReview(replay *host.Replay) {
	if replay.Seat() == bang.NoSeat {
		review.AskWhose(s.env, replay, s.showReview)
		return
	}
	s.ShowPage(s.review.Object, s.review.Key)
	s.review.Load(replay)
}

func (s *Screen) replayReviewed(step play.Step) {
	s.giveTable(s.viewer, func() { s.viewer.Enter(s.review.Replay(), step, true) })
}

func (s *Screen) leaveReplay(command table.Command) {
	if command == table.Review {
		s.showReview(s.viewer.Replay())
	}
}

// closeReplay goes back to the game's review, if it has been opened.
func (s *Screen) closeReplay() {
	if replay := s.viewer.Replay(); replay == s.review.Replay() {
		s.showReview(replay)
		return
	}
	s.showGame()
}
