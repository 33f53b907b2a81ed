package bang

import (
	"errors"
	"math/rand/v2"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/ui/internal/bang/live"
	"saloon/ui/internal/bang/prefs"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/kit"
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
	if err == nil && (!saved.Session.Over() || prefs.Staying.Get(s.env.Settings)) {
		err = s.playSaved(saved)
	}
	if err != nil && !errors.Is(err, store.ErrNoGame) {
		s.env.Tell("The last game cannot be opened", err.Error())
	}
}

// dealLaunched leaves role and character to the seed, so that one command always deals one table.
func (s *Screen) dealLaunched(launch kit.Launch) {
	options := prefs.Table(s.env.Settings)
	options.Role, options.Character, options.Seed = roles.Secret, characters.Any, launch.Seed
	if launch.Players != 0 {
		options.Players = launch.Players
	}
	if !launch.Seeded {
		options.Seed = rand.Uint64()
	}
	s.deal(options)
}

// NewGame implements [kit.GameScreen].
func (s *Screen) NewGame() {
	prefs.Staying.Set(s.env.Settings, false)
	s.turnTo(s.lobby.Page, s.lobby.Key)
	s.lobby.Open(s.game != nil && !s.game.Host().Over())
}

// CanResign implements [kit.GameScreen].
func (s *Screen) CanResign() bool {
	game, ok := s.playing()
	return ok && !game.IsLesson() && !game.Host().Over()
}

// Resign implements [kit.GameScreen].
func (s *Screen) Resign() {
	if s.CanResign() {
		s.game.Resign()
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

// Lesson implements [kit.Teacher]. The lesson has a speed of its own, at which it can be followed.
func (s *Screen) Lesson() {
	config := s.config()
	config.Speed, config.OnSpeed = kit.Normal, func(kit.Speed) {}
	lesson := live.NewLesson(config)
	s.perform(lesson, lesson.Enter)
}

func (s *Screen) dealFromLobby() {
	prefs.SetTable(s.env.Settings, s.lobby.Options())
	s.dealAfresh(s.lobby.Options())
}

func (s *Screen) dealAfresh(options host.Options) {
	options.Seed = rand.Uint64()
	s.deal(options)
}

func (s *Screen) deal(options host.Options) {
	table, err := host.New(options)
	if err != nil {
		s.env.Tell("That table cannot be dealt", err.Error())
		return
	}
	s.playNew(table)
}

// playAgain deals for as many players as have just played, who may have come from the command line.
func (s *Screen) playAgain(last *live.Game) {
	options := prefs.Table(s.env.Settings)
	if view := last.Host().View(); !last.IsLesson() {
		options.Players, options.Level = view.Size(), last.Host().Level()
	}
	if roles.Deck(options.Players)[options.Role] == 0 {
		options.Role = roles.Secret
	}
	s.dealAfresh(options)
}

func (s *Screen) playNew(table *host.Host) {
	prefs.Staying.Set(s.env.Settings, false)
	table.OnFirstMove(func(session store.Session) {
		s.env.Store.Keep(session)
		prefs.Staying.Set(s.env.Settings, true)
	})
	s.play(table)
}

func (s *Screen) playSaved(saved store.Saved[*bang.Session]) error {
	table, err := host.Resume(saved.Session)
	if err != nil {
		return err
	}
	prefs.Staying.Set(s.env.Settings, true)
	s.play(table)
	if saved.Damage != nil {
		s.env.Tell("This game's file is damaged", saved.Damage.Error()+"\n\nThe game goes on from there. The file is left as it is.")
	}
	return nil
}

func (s *Screen) play(table *host.Host) {
	s.game = live.New(s.config(), table)
	s.showGame()
}

// showGame goes back to the latest game, or to the lobby if there is none.
func (s *Screen) showGame() {
	if s.game == nil {
		s.NewGame()
		return
	}
	s.perform(s.game, s.game.Enter)
}

func (s *Screen) config() live.Config {
	return live.Config{Env: s.env, Room: s.room, Speed: s.speed, Leave: s.leaveGame, OnSpeed: func(speed kit.Speed) {
		s.speed = speed
		prefs.SetSpeed(s.env.Settings, speed)
	}}
}

func (s *Screen) leaveGame(command scene.Command) {
	game, _ := s.playing() // only the game in front takes commands
	switch command {
	case scene.Options:
		s.env.ShowDialog(prefs.Dialog(s.env))
	case scene.PlayAgain:
		s.playAgain(game)
	case scene.Review:
		s.showReview(game.Host().Replay())
	case scene.Replay:
		s.showReplay(game.Host().Replay())
	default:
		s.NewGame()
	}
}
