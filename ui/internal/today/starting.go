package today

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/daily"
	"saloon/internal/rating"
	"saloon/ui/internal/kit"
)

// play starts the challenge of the day on show, or goes on with it.
func (s *Screen) play(game record.Kind) {
	day, now := s.day, s.env.Scheduler.Now()
	switch try := s.progress.Days[day][game]; {
	case game == record.Bang:
		s.puzzle.openDaily(day)
	case try.Outcome == daily.Started:
		s.env.Resume(game, try.Game.Path)
	case game == record.Cazador:
		s.launch(game, func() (store.Session, error) { return day.StartHunt(s.env.Store, now) })
	default:
		s.launch(game, func() (store.Session, error) { return day.StartDuel(s.env.Store, now) })
	}
}

// launch saves a new game before any of it is seen, and hands it to its game's tab.
func (s *Screen) launch(game record.Kind, start func() (store.Session, error)) {
	if s.launching {
		return // a second click would start a second try
	}
	s.launching = true
	s.env.Scheduler.Go(func(context.Context) func() {
		path, err := keep(s.env.Store, start)
		return func() {
			if s.launching = false; err != nil {
				s.tellFault(err)
				return
			}
			s.env.Resume(game, path)
		}
	})
}

func keep(games *store.Store, start func() (store.Session, error)) (path string, err error) {
	session, err := start()
	if err != nil {
		return "", err
	}
	journal := games.Keep(session)
	err = journal.Wait()
	return journal.Path(), err
}

// ratedPlayers is the size of the last rated table.
var ratedPlayers = kit.Setting[int]{Key: "today.rated-players", Default: 5}

// playRated goes on with the unfinished rated game, or asks for the table of a new one.
func (s *Screen) playRated() {
	if path := s.progress.Rated.Unfinished; path != "" {
		s.env.Resume(record.Bang, path)
		return
	}
	var sizes []int
	for size := roles.MinPlayers; size <= roles.MaxPlayers; size++ {
		sizes = append(sizes, size)
	}
	players := kit.NewSegments(sizes, s.words.Number, func(size int) { ratedPlayers.Set(s.env.Settings, size) })
	players.Select(ratedPlayers.Get(s.env.Settings))
	level := kit.NewSegments(rating.Levels(), func(level ai.Level) string { return s.words.Level(bang.Driver(level)) }, nil)
	level.Select(s.progress.Rated.History.Now().Level())
	labelled := func(label string, control fyne.CanvasObject) fyne.CanvasObject {
		return container.NewBorder(nil, nil, kit.NewText(label, kit.Body).Bold(), control)
	}
	deal := func() {
		bots, size := level.Selected(), players.Selected()
		s.launch(record.Bang, func() (store.Session, error) { return rating.Deal(bots, size) })
	}
	s.env.ShowDialog(kit.Dialog{
		Title: s.words.Say("today.rated-title"), Message: s.words.Say("today.about-rated"), Size: fyne.NewSize(560, 0),
		Content: kit.Column(kit.GapS, labelled(s.words.Say("today.level"), level), labelled(s.words.Say("today.players"), players)),
		Choices: []kit.Choice{{Label: s.words.Say("app.cancel")}, {Label: s.words.Say("today.deal"), Style: kit.Primary, Default: true, Do: deal}},
	})
}
