package dragons

import (
	"saloon/game/dragons"
	"saloon/game/dragons/notebook"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/text/dragonstext"
)

// NewGame implements [kit.GameScreen]. It starts the game that the options name.
func (s *Screen) NewGame() {
	rival, format := s.board.options.chosen()
	var memory dragons.Memory
	if rival == dragons.Master {
		memory = s.recall()
	}
	s.begin(notebook.Begin(rival, format, memory))
}

func (s *Screen) recall() dragons.Memory {
	memory, damage := s.notebook.Recall()
	if damage != nil && !s.toldDamage {
		s.toldDamage = true
		s.env.Tell(dragonstext.DamagedMemory, dragonstext.StartsAfresh(damage))
	}
	return memory
}

// begin takes up a game in which the player has yet to move.
func (s *Screen) begin(session *dragons.Session, err error) {
	if err != nil {
		s.env.Tell(dragonstext.Title, err.Error())
		return
	}
	if s.inProgress() {
		s.env.Notify(dragonstext.LeftBehind)
	}
	s.seat(session, false)
}

func (s *Screen) seat(session *dragons.Session, kept bool) {
	s.session = session
	s.setKept(kept)
	s.notebook.Follow(session)
	s.stopWatching()
}

func (s *Screen) setKept(kept bool) {
	s.kept = kept
	stayingSetting.Set(s.env.Settings, kept)
}

func (s *Screen) inProgress() bool { return s.kept && !s.session.Over() }

// send plays a match at once. The board catches up when the clash is over.
func (s *Screen) send(dragon dragons.Dragon) {
	s.env.Motion.Skip()
	if s.watched != nil {
		return
	}
	fought, err := s.session.Play(s.session.Step(), dragons.Send(dragon))
	if err != nil {
		return // the game is over, and says so on the board
	}
	if !s.kept {
		s.setKept(true)
		s.env.Store.Keep(s.session)
	}
	s.board.clash(fought[0], s.scene())
}

func (s *Screen) scene() scene {
	now := sceneAt(s.session, s.session.Step())
	now.canResign = s.inProgress()
	return now
}

// CanResign implements [kit.GameScreen].
func (s *Screen) CanResign() bool { return s.watched == nil && s.inProgress() }

// Resign implements [kit.GameScreen].
func (s *Screen) Resign() {
	if s.CanResign() {
		s.session.Resign()
		s.board.show(s.scene())
		s.env.Sound.Play(sound.Lose)
	}
}

func (s *Screen) askToResign() {
	s.env.Confirm(dragonstext.ResignTitle, dragonstext.ResignQuestion, "Resign", s.Resign)
}

func (s *Screen) askToForget() {
	s.env.Confirm(dragonstext.ForgetTitle, dragonstext.ForgetQuestion, "Forget me", func() {
		s.notebook.Forget()
		s.NewGame()
	})
}
