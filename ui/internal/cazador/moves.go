package cazador

import (
	"context"
	"errors"

	"saloon/game/cazador"
	"saloon/ui/internal/kit/sound"
	text "saloon/ui/internal/text/cazadortext"
)

// stepOn answers a click or Enter: a closed square is stepped on, and a clue is swept.
func (s *Screen) stepOn(at cazador.Square) {
	if s.env.Motion.Skip(); !s.hunting() {
		return
	}
	sc := s.hunt.scene()
	switch spot := sc.view.At(at); {
	case spot.IsClue():
		s.sweep(at, sc)
	case spot.Open:
		s.answer(note{picture: pictureOf(spot.Animal), title: text.SheetOf(spot.Animal).FullName(),
			body: text.SheetOf(spot.Animal).Fact, end: text.Stakes(spot.Animal), ink: inkOf(spot.Animal)})
	case sc.marks.At(at) == cazador.PredatorMark && !s.hinted(at):
		s.refuse(text.Guarded(at))
	default:
		s.play(cazador.Step(at), at)
	}
}

// hinted reports whether the hint on show is a step on that square, which outranks a mark there.
func (s *Screen) hinted(at cazador.Square) bool { return s.hunt.hint != nil && s.hunt.hint.Step == at }

func (s *Screen) sweep(clue cazador.Square, sc scene) {
	switch move, err := sc.view.Sweep(clue, sc.marks); {
	case errors.Is(err, cazador.ErrNothingToAdd): // as after a double click, which needs no scolding
	case err != nil:
		s.refuse(text.Refusal(err, clue, sc.view.Size))
	default:
		s.play(move, clue)
	}
}

func (s *Screen) play(move cazador.Move, at cazador.Square) {
	session := s.hunt.session
	events, err := session.Play(session.Step(), move)
	if err != nil {
		s.refuse(text.Refusal(err, at, session.Game().Setup().Size))
		return
	}
	s.hunt.telling = append(s.hunt.telling, events)
	s.moved(events)
}

// moved saves and shows a move or a resignation.
func (s *Screen) moved(events []cazador.Event) {
	h := s.hunt
	if !h.kept {
		h.kept = true
		s.env.Store.Keep(h.session)
		s.noteStaying()
	}
	s.dropHint()
	h.hint, h.answer = nil, note{}
	s.runClock()
	s.noteTime()
	s.askColumn(0)
	s.draw()
	s.stage.effects.play(s.env, events)
	s.countOdds()
}

// mark answers a right click or M.
func (s *Screen) mark(at cazador.Square) {
	if s.env.Motion.Skip(); !s.hunting() {
		return
	}
	if session := s.hunt.session; cazador.SetMark(session, at, cazador.MarksOf(session).At(at).Next()) {
		s.noteTime()
		s.env.Sound.Play(sound.Click)
		s.answer(note{})
	}
}

// answer replies in the journal's callout, unless the result is there, which must stay in view.
func (s *Screen) answer(reply note) {
	if s.hunt.session.Over() {
		if reply.body != "" {
			s.env.Notify(reply.body)
		}
		return
	}
	s.hunt.answer = reply
	s.draw()
}

func (s *Screen) refuse(why string) {
	s.env.Sound.Play(sound.Refuse)
	s.answer(note{body: why})
}

// hint asks for a hint, and puts the cursor on its step. Asking again is not counted again.
func (s *Screen) hint() {
	if s.env.Motion.Skip(); !s.hunting() {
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
	h, eager := s.hunt, s.eager
	if s.dropHint(); err != nil {
		s.refuse(text.Refusal(err, nowhere, 0))
		return
	}
	if h.hint == nil {
		h.session.CountHint()
	}
	h.hint, s.stage.board.cursor = &hint, hint.Step
	if s.answer(note{}); eager && hint.Safe() {
		s.stepOn(hint.Step)
	}
}

// dropHint gives up on a hint that has yet to come.
func (s *Screen) dropHint() {
	s.thinking.Stop()
	s.thinking, s.eager = nil, false
}

func (s *Screen) switchOdds(on bool) {
	s.env.Motion.Skip()
	s.countOdds()
	if s.hunting() {
		s.hunt.answer = note{}
		if on && s.hunt.hint == nil {
			s.hunt.answer.body = text.OddsKey
		}
	}
	s.draw()
}

// countOdds works out the odds of the position on show, if they are wanted. The old ones stay until
// the new ones come, so that the board does not blink.
func (s *Screen) countOdds() {
	s.counting.Stop()
	v := s.stage.board.view
	if s.page == inLobby || !oddsSetting.Get(s.env.Settings) || v.Outcome != cazador.Hunting {
		s.odds = nil
		return
	}
	s.counting = s.env.Scheduler.Go(func(ctx context.Context) func() {
		odds, err := v.Odds(ctx)
		return func() {
			if s.odds = odds; err != nil {
				s.env.Notify(text.OddsFailed)
			}
			s.draw()
		}
	})
}
