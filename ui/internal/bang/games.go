package bang

import (
	"cmp"
	"errors"
	"math/rand/v2"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/playing"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/filetext"
)

// Start implements [kit.GameScreen].
func (s *Screen) Start(launch kit.Launch) {
	if launch.Speed != "" {
		s.speed = launch.Speed
	}
	if launch.Deals() {
		s.dealLaunched(launch)
		return
	}
	saved, err := store.Resume(s.env.Store, record.Bang, bang.OpenSession)
	if err == nil && (!saved.Session.Over() || options.Staying.Get(s.env.Settings)) {
		err = s.playSaved(saved)
	}
	if err != nil && !errors.Is(err, store.ErrNoGame) {
		s.env.Tell(s.env.Lang.Say("table-window.cannot-open"), filetext.Fault(s.env.Lang, err))
	}
}

// dealLaunched seats one person, and leaves role and character to the seed, so that one command
// always deals one table.
func (s *Screen) dealLaunched(launch kit.Launch) {
	last := options.Table(s.env.Settings)
	chosen := host.Options{Players: cmp.Or(launch.Players, last.Players), Name: last.Name, Level: last.Level, Seed: launch.Seed}
	if !launch.Seeded {
		chosen.Regulars = last.Regulars
		s.dealAfresh(chosen)
		return
	}
	game, err := host.Deal(chosen)
	if err == nil && game.MarkRepeat(s.env.Store) {
		s.env.Notify(s.env.Lang.Say("table-window.seed-played"))
	}
	s.playDealt(game, err)
}

// NewGame implements [kit.GameScreen].
func (s *Screen) NewGame() {
	options.Staying.Set(s.env.Settings, false)
	s.ShowPage(s.newGame.Object, s.newGame.Key)
	s.newGame.Open(s.game != nil && (s.game.IsRemote() || !s.game.Snapshot().Over()))
}

// CanResign implements [kit.GameScreen].
func (s *Screen) CanResign() bool {
	game, ok := s.playing()
	return ok && game.CanResign()
}

// ResignWarning implements [kit.ResignWarner].
func (s *Screen) ResignWarning() string {
	switch game, ok := s.playing(); {
	case !ok:
	case game.Snapshot().Practice:
		return s.env.Lang.Say("app.resign-practice")
	case game.Snapshot().Shared():
		return s.env.Lang.Say("table-window.resign-shared")
	}
	return ""
}

// Resign implements [kit.GameScreen].
func (s *Screen) Resign() {
	if game, ok := s.playing(); ok {
		game.Resign()
	}
}

// Resume implements [kit.GameScreen].
func (s *Screen) Resume(path string) error {
	s.env.Store.Wait() // the file may be that of the game in hand
	saved, err := store.Load(path, bang.OpenSession)
	if err != nil {
		return err
	}
	if saved.Session.Game().Setup().Person() == bang.NoSeat {
		s.showReplay(host.NewReplay(saved.Session))
		return saved.Damage
	}
	s.env.Store.Continue(saved.Session, path)
	return s.playSaved(saved)
}

// Lesson implements [kit.Teacher].
func (s *Screen) Lesson() { s.enter(playing.NewLesson(s.lessonConfig())) }

// ShowRemote shows a table that is run elsewhere, in the place of the latest game.
func (s *Screen) ShowRemote(remote playing.Remote) *playing.Game {
	s.game = playing.NewRemote(s.config(), remote)
	s.showGame()
	return s.game
}

// LeaveRemote forgets the table that [Screen.ShowRemote] showed, and goes to New game.
func (s *Screen) LeaveRemote() {
	if s.game != nil && s.game.IsRemote() {
		s.game = nil
	}
	s.NewGame()
}

func (s *Screen) dealChosen() {
	options.SetTable(s.env.Settings, s.newGame.Options())
	s.dealAfresh(s.newGame.Options())
}

func (s *Screen) dealAfresh(chosen host.Options) {
	chosen.Seed = rand.Uint64()
	s.deal(chosen)
}

func (s *Screen) deal(chosen host.Options) { s.playDealt(host.Deal(options.Named(s.env.Lang, chosen))) }

func (s *Screen) playDealt(game *host.Local, err error) {
	switch title := s.env.Lang.Say("table-window.cannot-deal"); {
	case errors.Is(err, host.ErrSameName):
		s.env.Tell(title, s.env.Lang.Say("table-window.same-name"))
	case err != nil:
		s.env.Tell(title, err.Error())
	default:
		s.playNew(game)
	}
}

// playAgain deals for the table that has just played, which may have come from the command line or a file.
func (s *Screen) playAgain(last *playing.Game) {
	chosen := options.Table(s.env.Settings)
	if !last.IsLesson() {
		chosen = options.Again(chosen, last.Snapshot())
	}
	s.dealAfresh(chosen)
}

func (s *Screen) playNew(game *host.Local) {
	env := s.env
	options.Staying.Set(env.Settings, false)
	game.OnFirstMove(func(session store.Session) {
		env.Store.Keep(session)
		// A bot's move may have ended the game, off the UI thread.
		env.Scheduler.After(0, func() { options.Staying.Set(env.Settings, true) })
	})
	s.play(game)
}

func (s *Screen) playSaved(saved store.Saved[*bang.Session]) error {
	game, err := host.Open(saved.Session)
	if err != nil {
		return err
	}
	options.Staying.Set(s.env.Settings, true)
	s.game = playing.Resume(s.config(), game, saved.Session.Hints())
	s.showGame()
	if p := s.env.Lang; saved.Damage != nil {
		s.env.Tell(p.Say("table-window.damaged"), filetext.Fault(p, saved.Damage)+"\n\n"+p.Say("table-window.damaged-goes-on"))
	}
	return nil
}

func (s *Screen) play(game *host.Local) {
	s.game = playing.New(s.config(), game)
	s.showGame()
}

// showGame goes back to the latest game, or to New game if there is none.
func (s *Screen) showGame() {
	if s.game == nil {
		s.NewGame()
		return
	}
	s.enter(s.game)
}

func (s *Screen) enter(game *playing.Game) { s.giveTable(game, game.Enter) }

func (s *Screen) config() playing.Config {
	return playing.Config{Env: s.env, Table: s.table, Speed: s.speed, Leave: s.leaveGame, OnSpeed: func(speed kit.Speed) {
		s.speed = speed
		options.SetSpeed(s.env.Settings, speed)
	}}
}

// lessonConfig gives the lesson a speed of its own, at which it can be followed.
func (s *Screen) lessonConfig() playing.Config {
	config := s.config()
	config.Speed, config.OnSpeed = kit.Normal, func(kit.Speed) {}
	return config
}

func (s *Screen) leaveGame(command table.Command) {
	game, _ := s.playing() // only the game in front takes commands
	switch command {
	case table.Options:
		s.env.ShowDialog(options.Dialog(s.env, game.Standings()))
	case table.PlayAgain:
		s.playAgain(game)
	case table.Review:
		s.showReview(game.Replay())
	case table.Replay:
		s.showReplay(game.Replay())
	default:
		s.NewGame()
	}
}
