package cazador

import (
	"context"

	"saloon/game/cazador"
	"saloon/game/play"
)

// hint asks for a hint, and puts the cursor on its step. Asking again is not counted again.
func (s *Screen) hint() {
	if s.env.Motion.Skip(); !s.playing() {
		return
	}
	v := cazador.ViewOf(s.hunt.session)
	s.dropHint()
	s.thinking = s.env.Scheduler.Go(func(ctx context.Context) func() {
		hint, err := v.Hint(ctx)
		return func() { s.showHint(hint, err) }
	})
}

func (s *Screen) showHint(hint cazador.Hint, err error) {
	h, step := s.hunt, s.stepWhenReady
	if s.dropHint(); err != nil {
		s.refuse(s.words.Refusal(err, nowhere, 0))
		return
	}
	if h.hint == nil {
		h.session.CountHint()
	}
	h.hint, s.huntPage.board.cursor = &hint, hint.Step
	if s.answer(note{}); step && hint.Safe() {
		s.stepOn(hint.Step)
	}
}

// dropHint gives up on a hint that has yet to come.
func (s *Screen) dropHint() {
	s.thinking.Stop()
	s.thinking, s.stepWhenReady = nil, false
}

func (s *Screen) switchOdds(on bool) {
	s.env.Motion.Skip()
	s.countOdds()
	switch {
	case s.hunting() && on && s.hunt.hint == nil:
		s.hunt.answer = note{body: s.words.Say("cazador-window.odds-key")}
	case s.hunting():
		s.hunt.answer = note{}
	case on && s.replayingOpenHunt():
		s.env.Notify(s.words.Say("cazador-window.odds-still-open"))
	}
	s.draw()
}

// replayingOpenHunt reports whether help given in the replay would reach a hunt that still counts.
func (s *Screen) replayingOpenHunt() bool {
	return s.page == inReplay && cazador.StillOpen(s.replay.session)
}

// countOdds works out the odds of the position on show, if they are wanted. The old ones stay until
// the new ones come, so that the board does not blink.
func (s *Screen) countOdds() {
	s.counting.Stop()
	v := s.huntPage.board.view
	if s.page == inLobby || !oddsSetting.Get(s.env.Settings) || v.Outcome != cazador.Hunting || s.replayingOpenHunt() {
		s.odds = nil
		return
	}
	s.counting = s.env.Scheduler.Go(func(ctx context.Context) func() {
		odds, err := v.Odds(ctx)
		return func() {
			if s.odds = odds; err != nil {
				s.env.Notify(s.words.Say("cazador-window.odds-failed"))
			} else if s.hunting() && s.hunt.session.Step() > 0 { // before the first step they tell nothing
				cazador.NoteOdds(s.hunt.session)
			}
			s.draw()
		}
	})
}

// explainBite works out whether the attack in the latest move on show could have been foreseen.
func (s *Screen) explainBite() {
	s.explaining.Stop()
	s.bite = nil
	var session *cazador.Session
	var events moveEvents
	switch s.page {
	case inLobby:
	case inHunt:
		session, events = s.hunt.session, s.hunt.events
	case inReplay:
		session, events = s.replay.session, s.replay.events
	}
	attack, attacked := events.latestAttack()
	if !attacked {
		return
	}
	before := session.At(play.Step(len(events) - 1)).View()
	s.explaining = s.env.Scheduler.Go(func(ctx context.Context) func() {
		bite, err := before.Explain(ctx, attack.At)
		if err != nil {
			return nil // the attack is told all the same
		}
		return func() {
			s.bite = &bite
			s.draw()
		}
	})
}
