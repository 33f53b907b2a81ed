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
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
	"saloon/ui/internal/text/filetext"
)

// stayingSetting says that the saved game is the one on the table, so that the next start shows it
// even if it has ended.
var stayingSetting = kit.Setting[bool]{Key: "dragons.staying"}

// Screen is the tab. It implements [kit.GameScreen].
type Screen struct {
	env      kit.Env
	words    dragonstext.Words
	board    *board
	notebook *notebook.Notebook

	session *dragons.Session
	// kept says that the session is being saved, as it is from the player's first move.
	kept bool
	// watched is the game being replayed, or nil. The session waits behind it.
	watched    *dragons.Session
	toldDamage bool
	typed      typedWord
}

var _ kit.GameScreen = (*Screen)(nil)

// New returns the tab, which shows no game until [Screen.Start].
func New(env kit.Env) *Screen {
	s := &Screen{env: env, words: dragonstext.In(env.Lang), notebook: notebook.Open(env.Store)}
	s.board = newBoard(env, s.words, actions{
		send:       s.send,
		playAgain:  s.NewGame,
		replay:     func() { s.watch(s.session) },
		resign:     func() { env.ConfirmResign(s) },
		choose:     s.choose,
		showLadder: s.showLadder,
		showToday:  env.ShowToday,
		forget:     s.askToForget,
		watching: kit.ReplayActions{
			Show:         s.showStep,
			PlayFromHere: s.practise,
			SameDeal:     func() { s.practise(0) },
			Close:        s.stopWatching,
		},
	})
	guessSetting.Observe(env.Settings, func(bool) {
		env.Motion.Skip()
		s.board.show(s.board.shown)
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

// Rebuild implements [kit.Rebuilder].
func (s *Screen) Rebuild(env kit.Env) kit.Screen {
	next := New(env)
	// The notebook is already following the session.
	next.notebook, next.session, next.kept, next.toldDamage = s.notebook, s.session, s.kept, s.toldDamage
	if next.stopWatching(); s.watched != nil {
		next.watch(s.watched)
		next.board.bar.Seek(s.board.bar.Step())
		env.Motion.Skip()
	}
	return next
}

// Start implements [kit.GameScreen].
func (s *Screen) Start(launch kit.Launch) {
	if launch.Seeded {
		rival, format := s.chosen()
		session, err := notebook.BeginSeeded(rival, format, launch.Seed)
		if err == nil && s.env.Store.MarkRepeat(session) {
			s.env.Notify(s.words.Say("dragons.practice"))
		}
		s.begin(session, err)
		return
	}
	saved, err := store.Resume(s.env.Store, record.Dragons, dragons.OpenSession)
	if err == nil && (!saved.Session.Over() || stayingSetting.Get(s.env.Settings)) {
		s.goOn(saved)
		return
	}
	s.NewGame()
	if fault := errors.Join(err, saved.Damage); fault != nil && !errors.Is(fault, store.ErrNoGame) {
		s.env.Tell(s.words.Say("dragons-window.unreadable"), filetext.Fault(s.env.Lang, fault))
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
	s.open(saved.Session, true)
	if saved.Damage != nil {
		s.tellDamage("dragons-window.damaged-game", "dragons-window.damaged-game-how", saved.Damage)
	}
}

func (s *Screen) tellDamage(title, message lang.Key, damage error) {
	s.env.Tell(s.words.Say(title), s.words.Say(message, lang.Parts{"Cause": filetext.Fault(s.env.Lang, damage)}))
}
