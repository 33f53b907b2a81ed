package cazador

import (
	"errors"

	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/internal/kit/sound"
	text "saloon/ui/internal/text/cazadortext"
)

// stepOn answers a click or Enter: a closed square is stepped on, and a clue is swept.
func (s *Screen) stepOn(at cazador.Square) {
	if s.env.Motion.Skip(); !s.playing() {
		return
	}
	switch spot := cazador.ViewOf(s.hunt.session).At(at); {
	case spot.IsClue():
		s.sweepAt(at)
	case spot.Open:
		s.answer(note{picture: pictureOf(spot.Animal), title: s.words.FullName(spot.Animal),
			body: s.words.Fact(spot.Animal), end: s.words.Worth(spot.Animal), ink: inkOf(spot.Animal)})
	case cazador.MarksOf(s.hunt.session).At(at) == cazador.PredatorMark && !s.hinted(at):
		s.refuse(s.words.Say("cazador-window.guarded", lang.Parts{"Square": text.Place(at)}))
	default:
		s.play(cazador.Step(at), at)
	}
}

// hinted reports whether the hint on show is a step on that square, which outranks a mark there.
func (s *Screen) hinted(at cazador.Square) bool { return s.hunt.hint != nil && s.hunt.hint.Step == at }

// sweepAt opens the rest of a clue's neighbours. Anywhere but on a clue it does nothing.
func (s *Screen) sweepAt(clue cazador.Square) {
	if s.env.Motion.Skip(); !s.playing() {
		return
	}
	v := cazador.ViewOf(s.hunt.session)
	switch move, err := v.Sweep(clue, cazador.MarksOf(s.hunt.session)); {
	case errors.Is(err, cazador.ErrNothingToAdd), errors.Is(err, cazador.ErrNotClue): // a slip, which needs no scolding
	case err != nil:
		s.refuse(s.words.Refusal(err, clue, v.Size))
	default:
		s.play(move, clue)
	}
}

func (s *Screen) play(move cazador.Move, at cazador.Square) {
	session := s.hunt.session
	events, err := session.Play(session.Step(), move)
	if err != nil {
		s.refuse(s.words.Refusal(err, at, session.Game().Setup().Size))
		return
	}
	cazador.NoteStep(session, s.watch.elapsed())
	s.hunt.events = append(s.hunt.events, events)
	s.moved(events)
}

// moved saves and shows a move or a resignation.
func (s *Screen) moved(events []cazador.Event) {
	s.keep()
	s.dropHint()
	s.hunt.hint, s.hunt.answer = nil, note{}
	s.runClock()
	s.askColumn(0)
	s.showPosition()
	s.huntPage.effects.play(s.env, events)
}

// mark answers a right click: it goes on to the square's next mark.
func (s *Screen) mark(at cazador.Square) { s.changeMark(at, cazador.Mark.Next) }

// toggleMark puts a mark on the cursor's square, or takes it off.
func (s *Screen) toggleMark(mark cazador.Mark) {
	s.atCursor(func(at cazador.Square) {
		s.changeMark(at, func(old cazador.Mark) cazador.Mark {
			if old == mark {
				return cazador.NoMark
			}
			return mark
		})
	})
}

func (s *Screen) changeMark(at cazador.Square, to func(old cazador.Mark) cazador.Mark) {
	if s.env.Motion.Skip(); !s.playing() {
		return
	}
	if session := s.hunt.session; cazador.SetMark(session, at, to(cazador.MarksOf(session).At(at))) {
		s.noteTime()
		s.env.Sound.Play(sound.Click)
		s.answer(note{})
	}
}

// answer replies in the log's callout, unless the result is there, which must stay in view.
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

// setPaused hides the board and stops the clock, or brings both back.
func (s *Screen) setPaused(paused bool) {
	if s.env.Motion.Skip(); s.hunting() && s.hunt.paused != paused {
		s.dropHint()
		s.hunt.paused = paused
		s.runClock()
		s.answer(note{})
	}
}

func (s *Screen) togglePause() { s.setPaused(!s.hunt.paused) }
