package cazador

import (
	"saloon/game/cazador"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// A replay is a recorded hunt, stopped at one step.
type replay struct {
	session *cazador.Session
	step    play.Step
	view    *cazador.View
	events  moveEvents
}

func (r *replay) seek(step play.Step) {
	events, game := eventsUpTo(r.session, step)
	if r.step, r.events, r.view = step, events, game.View(); r.atEnd() {
		r.view = cazador.ViewOf(r.session)
	}
}

func (r *replay) atEnd() bool { return r.step == r.session.Step() }

func (r *replay) moment(words text.Words) moment {
	now := moment{boardState: boardState{view: r.view}, events: r.events, occasion: words.Say("cazador-window.replay")}
	if now.played, now.marks = cazador.Moment(r.session, r.step); r.atEnd() && r.session.Over() {
		now.callout = resultOf(words, r.session)
	}
	return now
}

// Replay implements [kit.GameScreen].
func (s *Screen) Replay(rec record.Record) error {
	session, err := cazador.OpenSession(rec)
	if session != nil {
		s.watchAgain(session)
	}
	return err
}

func (s *Screen) watchAgain(session *cazador.Session) {
	s.replay = &replay{session: session}
	s.replay.seek(0)
	s.huntPage.board.point(nowhere)
	s.turnTo(inReplay)
	s.huntPage.bar.Load(session.Step(), session.Game().Over())
}

func (s *Screen) newReplayBar() *kit.ReplayBar {
	practise := func(step play.Step) { s.begin(cazador.Practice(s.replay.session, step)) }
	bar := s.env.NewReplayBar(kit.ReplayActions{Show: s.showStep, PlayFromHere: practise, SameDeal: func() { practise(0) }, Close: s.goBack},
		kit.NewSettingSwitch(s.words.Say("cazador-window.odds"), oddsSetting, s.env.Settings))
	bar.SameDeal.SetLabel(s.words.Say("cazador-window.same-board"))
	return bar
}

// showStep draws a position of the replay. A single step forward is seen and heard to happen.
func (s *Screen) showStep(step play.Step) {
	s.env.Motion.Skip()
	r := s.replay
	forward := step == r.step+1
	r.seek(step)
	s.huntPage.board.cursor = nowhere
	if step > 0 {
		s.huntPage.board.cursor = r.session.Moves()[step-1].Squares()[0]
	}
	if s.showPosition(); forward {
		s.huntPage.effects.play(s.env, r.events[step-1])
	}
}
