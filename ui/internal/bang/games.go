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
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/playing"
	"saloon/ui/internal/bang/table"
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
	if err == nil && (!saved.Session.Over() || options.Staying.Get(s.env.Settings)) {
		err = s.playSaved(saved)
	}
	if err != nil && !errors.Is(err, store.ErrNoGame) {
		s.env.Tell("The last game cannot be opened", err.Error())
	}
}

// dealLaunched leaves role and character to the seed, so that one command always deals one table.
func (s *Screen) dealLaunched(launch kit.Launch) {
	chosen := options.Table(s.env.Settings)
	chosen.Role, chosen.Character, chosen.Seed = roles.Secret, characters.Any, launch.Seed
	if launch.Players != 0 {
		chosen.Players = launch.Players
	}
	if !launch.Seeded {
		chosen.Seed = rand.Uint64()
	}
	s.deal(chosen)
}

// NewGame implements [kit.GameScreen].
func (s *Screen) NewGame() {
	options.Staying.Set(s.env.Settings, false)
	s.turnTo(s.newGame.Object, s.newGame.Key)
	s.newGame.Open(s.game != nil && !s.game.Host().Over())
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
	lesson := playing.NewLesson(config)
	s.giveTable(lesson, lesson.Enter)
}

func (s *Screen) dealChosen() {
	options.SetTable(s.env.Settings, s.newGame.Options())
	s.dealAfresh(s.newGame.Options())
}

func (s *Screen) dealAfresh(chosen host.Options) {
	chosen.Seed = rand.Uint64()
	s.deal(chosen)
}

func (s *Screen) deal(chosen host.Options) {
	game, err := host.New(chosen)
	if err != nil {
		s.env.Tell("That table cannot be dealt", err.Error())
		return
	}
	s.playNew(game)
}

// playAgain deals for as many players as have just played, who may have come from the command line.
func (s *Screen) playAgain(last *playing.Game) {
	chosen := options.Table(s.env.Settings)
	if view := last.Host().View(); !last.IsLesson() {
		chosen.Players, chosen.Level = view.Size(), last.Host().Level()
	}
	if roles.Deck(chosen.Players)[chosen.Role] == 0 {
		chosen.Role = roles.Secret
	}
	s.dealAfresh(chosen)
}

func (s *Screen) playNew(game *host.Host) {
	options.Staying.Set(s.env.Settings, false)
	game.OnFirstMove(func(session store.Session) {
		s.env.Store.Keep(session)
		options.Staying.Set(s.env.Settings, true)
	})
	s.play(game)
}

func (s *Screen) playSaved(saved store.Saved[*bang.Session]) error {
	game, err := host.Resume(saved.Session)
	if err != nil {
		return err
	}
	options.Staying.Set(s.env.Settings, true)
	s.play(game)
	if saved.Damage != nil {
		s.env.Tell("This game's file is damaged", saved.Damage.Error()+"\n\nThe game goes on from there. The file is left as it is.")
	}
	return nil
}

func (s *Screen) play(game *host.Host) {
	s.game = playing.New(s.config(), game)
	s.showGame()
}

// showGame goes back to the latest game, or to New game if there is none.
func (s *Screen) showGame() {
	if s.game == nil {
		s.NewGame()
		return
	}
	s.giveTable(s.game, s.game.Enter)
}

func (s *Screen) config() playing.Config {
	return playing.Config{Env: s.env, Table: s.table, Speed: s.speed, Leave: s.leaveGame, OnSpeed: func(speed kit.Speed) {
		s.speed = speed
		options.SetSpeed(s.env.Settings, speed)
	}}
}

func (s *Screen) leaveGame(command table.Command) {
	game, _ := s.playing() // only the game in front takes commands
	switch command {
	case table.Options:
		s.env.ShowDialog(options.Dialog(s.env))
	case table.PlayAgain:
		s.playAgain(game)
	case table.Review:
		s.showReview(game.Host().Replay())
	case table.Replay:
		s.showReplay(game.Host().Replay())
	default:
		s.NewGame()
	}
}
