// Package dragons is the Dragon Trainers tab.
//
// [Screen] owns the session and turns clicks and keys into moves. After each it takes a scene, which
// is all that the player may see, and hands it to the board. The board and its parts only draw.
package dragons

import (
	"errors"

	"fyne.io/fyne/v2"

	"saloon/game/dragons"
	"saloon/game/dragons/notebook"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

// stayingSetting says that the saved game is the one on the table, so that the next start shows it
// even if it has ended.
var stayingSetting = kit.Setting[bool]{Key: "dragons.staying"}

// Screen is the tab. It implements [kit.GameScreen].
type Screen struct {
	env      kit.Env
	board    *board
	notebook *notebook.Notebook

	session *dragons.Session
	// kept says that the session is being saved, as it is from the player's first move.
	kept bool
	// watched is the game being replayed, or nil. The session waits behind it.
	watched    *dragons.Session
	toldDamage bool
}

var _ kit.GameScreen = (*Screen)(nil)

// New returns the tab, which shows no game until [Screen.Start].
func New(env kit.Env) *Screen {
	s := &Screen{env: env, notebook: notebook.Open(env.Store)}
	s.board = newBoard(env, actions{
		send:      s.send,
		playAgain: s.NewGame,
		replay:    func() { s.watch(s.session) },
		resign:    s.askToResign,
		forget:    s.askToForget,
		watching: kit.ReplayActions{
			Show:         s.showStep,
			PlayFromHere: s.practise,
			SameDeal:     func() { s.practise(0) },
			Close:        s.stopWatching,
		},
	})
	return s
}

// Content implements [kit.Screen].
func (s *Screen) Content() fyne.CanvasObject { return s.board.root }

// SetActive implements [kit.Screen].
func (s *Screen) SetActive(active bool) {
	if !active {
		s.board.bar.Pause()
		s.env.Motion.Skip()
	}
}

var dragonByKey = map[fyne.KeyName]dragons.Dragon{
	fyne.KeyF: dragons.Fire,
	fyne.KeyP: dragons.Plant,
	fyne.KeyW: dragons.Water,
}

// Key implements [kit.Screen].
func (s *Screen) Key(key fyne.KeyName) {
	skipped := s.env.Motion.Skip()
	dragon, picks := dragonByKey[key]
	switch {
	case s.watched != nil:
		s.board.bar.Key(key)
	case picks:
		s.send(dragon)
	case key == fyne.KeyReturn && s.session.Over() && !skipped:
		s.NewGame()
	}
}

// Start implements [kit.GameScreen].
func (s *Screen) Start(launch kit.Launch) {
	if launch.Seeded {
		rival, format := s.board.options.chosen()
		s.begin(notebook.BeginSeeded(rival, format, launch.Seed))
		return
	}
	saved, err := store.Resume(s.env.Store, record.Dragons, dragons.OpenSession)
	if err == nil && (!saved.Session.Over() || stayingSetting.Get(s.env.Settings)) {
		s.goOn(saved)
		return
	}
	s.NewGame()
	if fault := errors.Join(err, saved.Damage); fault != nil && !errors.Is(fault, store.ErrNoGame) {
		s.env.Tell(dragonstext.Unreadable, fault.Error())
	}
}

// Resume implements [kit.GameScreen].
func (s *Screen) Resume(path string) error {
	s.env.Store.Wait() // the file may be that of the game on the table
	saved, err := store.Load(path, dragons.OpenSession)
	if err != nil {
		return err
	}
	s.env.Store.Continue(saved.Session, path)
	s.goOn(saved)
	return nil
}

// goOn takes up a game that is already being saved.
func (s *Screen) goOn(saved store.Saved[*dragons.Session]) {
	s.seat(saved.Session, true)
	if saved.Damage != nil {
		s.env.Tell(dragonstext.DamagedGame, dragonstext.GoesOn(saved.Damage))
	}
}
