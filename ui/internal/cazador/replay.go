package cazador

import (
	"saloon/game/cazador"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/ui/internal/kit"
)

// A replay is a recorded hunt, stopped at one step.
type replay struct {
	session *cazador.Session
	step    play.Step
	view    *cazador.View
	telling
}

func (r *replay) seek(step play.Step) {
	r.step, r.telling = step, nil
	r.view = r.session.Replay(step, func(_ *cazador.Game, _ cazador.Move, events []cazador.Event) {
		r.telling = append(r.telling, events)
	}).View()
	if r.atEnd() {
		r.view = cazador.ViewOf(r.session)
	}
}

func (r *replay) atEnd() bool { return r.step == r.session.Step() }

// scene shows the marks only at the end, since a record keeps only the last of them.
func (r *replay) scene() scene {
	sc := scene{view: r.view, occasion: "Replay"}
	if r.atEnd() {
		sc.marks = cazador.MarksOf(r.session)
	}
	return sc
}

func (r *replay) callout() note {
	if r.atEnd() && r.session.Over() {
		return resultOf(r.session)
	}
	return note{}
}

// Replay implements [kit.GameScreen].
func (s *Screen) Replay(rec record.Record) error {
	session, err := cazador.OpenSession(rec)
	if session != nil {
		s.watchAgain(session)
	}
	return err
}

func (s *Screen) replayHunt() { s.watchAgain(s.hunt.session) }

func (s *Screen) watchAgain(session *cazador.Session) {
	s.replay = &replay{session: session}
	s.replay.seek(0)
	s.stage.board.point(nowhere)
	s.turnTo(inReplay)
	s.stage.bar.Load(session.Step(), session.Game().Over())
}

func (s *Screen) newReplayBar() *kit.ReplayBar {
	return kit.NewReplayBar(s.env.Scheduler, kit.ReplayActions{
		Show:         s.showStep,
		PlayFromHere: func(step play.Step) { s.practise(s.replay.session.Practice(step)) },
		SameDeal:     func() { s.practise(cazador.SameBoard(s.replay.session)) },
		Close:        s.goBack,
	}, kit.NewSettingSwitch("Odds", oddsSetting, s.env.Settings))
}

// showStep draws a position of the replay. A single step forward is seen and heard to happen.
func (s *Screen) showStep(step play.Step) {
	s.env.Motion.Skip()
	r := s.replay
	forward := step == r.step+1
	r.seek(step)
	s.stage.board.cursor = nowhere
	if step > 0 {
		s.stage.board.cursor = r.session.Moves()[step-1].Squares()[0]
	}
	s.draw()
	if forward {
		s.stage.effects.play(s.env, r.telling[step-1])
	}
	s.countOdds()
}
