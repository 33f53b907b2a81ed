package dragons

import (
	"saloon/game/dragons"
	"saloon/game/dragons/notebook"
	"saloon/game/record"
	"saloon/ui/internal/kit/sound"
)

// NewGame implements [kit.GameScreen]. It starts the game that the options name.
func (s *Screen) NewGame() {
	rival, format := s.chosen()
	var memory dragons.Memory
	if s.board.options.current.opponent == theMaster {
		memory = s.recall()
	}
	s.begin(notebook.Begin(rival, format, memory))
}

// chosen returns the game that the options name.
func (s *Screen) chosen() (dragons.Rival, dragons.Format) {
	switch chosen := s.board.options.current; chosen.opponent {
	case theLadder:
		rival := s.nextOnLadder()
		return rival, dragons.LadderFormat(rival)
	case theMaster:
		return dragons.Master, chosen.format
	default:
		return dragons.Random, chosen.format
	}
}

// choose starts another kind of game, and remembers the choice.
func (s *Screen) choose(wish choice) {
	s.askToLeave(func() {
		opponentSetting.Set(s.env.Settings, wish.opponent)
		formatSetting.Set(s.env.Settings, wish.format.String())
		s.board.options.set(wish)
		s.NewGame()
	})
}

// askToLeave calls leave at once, or if a tournament is under way, once the player agrees.
func (s *Screen) askToLeave(leave func()) {
	if s.env.Motion.Skip(); !s.inProgress() {
		leave()
		return
	}
	s.env.Confirm(s.words.Say("dragons-window.leave-title"), s.words.Say("dragons-window.leave-question"), s.words.Say("dragons-window.leave"), leave)
}

func (s *Screen) recall() dragons.Memory {
	memory, damage := s.notebook.Recall()
	if damage != nil && !s.toldDamage {
		s.toldDamage = true
		s.tellDamage("dragons-window.damaged-memory", "dragons-window.damaged-memory-how", damage)
	}
	return memory
}

// begin takes up a game in which the player has yet to move.
func (s *Screen) begin(session *dragons.Session, err error) {
	if err != nil {
		s.env.Tell(s.words.Say("dragons.title"), err.Error())
		return
	}
	if s.inProgress() {
		s.env.Notify(s.words.Say("dragons-window.left-behind"))
	}
	s.open(session, false)
}

func (s *Screen) open(session *dragons.Session, kept bool) {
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

// ResignWarning implements [kit.ResignWarner].
func (s *Screen) ResignWarning() string {
	if s.session.Note(record.NotePractice)+s.session.Note(record.NoteOpened) != "" {
		return s.words.Say("app.resign-practice")
	}
	return ""
}

func (s *Screen) askToForget() {
	s.env.Confirm(s.words.Say("dragons-window.forget-title"), s.words.Say("dragons-window.forget-question"), s.words.Say("dragons-window.forget"), func() {
		s.notebook.Forget()
		s.NewGame()
	})
}
