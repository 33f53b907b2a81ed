package cazador

import (
	"context"

	"fyne.io/fyne/v2"

	"saloon/game/archive"
	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// withTopTen reads a top ten from the saved games, off the UI thread.
func (s *Screen) withTopTen(kind cazador.Kind, use func(archive.TopTen)) kit.Cancel {
	return s.env.Scheduler.Go(func(ctx context.Context) func() {
		games, _ := archive.List(ctx, s.env.Store) // the shell tells if games are not being saved
		top := archive.TopTens(games)[kind]
		return func() { use(top) }
	})
}

// rankWin finds the place in the top ten of the hunt on show, if it is won.
func (s *Screen) rankWin() {
	if s.ranking.Stop(); s.page != inHunt || !cazador.GradeOf(s.hunt.session).Unaided {
		return
	}
	h := s.hunt
	s.ranking = s.withTopTen(h.session.Game().Setup().Kind(), func(top archive.TopTen) {
		h.place = top.Place(h.session)
		s.draw()
	})
}

func (s *Screen) showTopTen(kind cazador.Kind) {
	s.listing.Stop()
	s.listing = s.withTopTen(kind, func(top archive.TopTen) {
		dialog := kit.Dialog{Title: s.words.TopTen(kind), Message: s.words.Say("cazador.top-ten-empty"), Size: fyne.NewSize(560, 0)}
		if len(top) > 0 {
			latest := 0
			if s.hunt != nil {
				latest = top.Place(s.hunt.session)
			}
			dialog.Message, dialog.Content = s.words.Say("cazador.top-ten-order"), topTenTable(s.words, top, latest)
		}
		s.env.ShowDialog(dialog)
	})
}

// topTenTable lists the best hunts, and picks out the one in a place.
func topTenTable(words text.Words, top archive.TopTen, picked int) fyne.CanvasObject {
	table := kit.Column(kit.Stroke)
	for i, best := range top {
		place, clock := kit.NewTitle(words.Number(i+1), kit.Lead).Colored(kit.Accent), kit.NewText(text.Clock(best.Hunt.Played), kit.Lead).Bold()
		name, date := kit.NewText(words.Hunter(best.Hunt.Hunter), kit.Body).Fitted(kit.Truncate), kit.NewText(words.Date(best.Started), kit.Caption)
		date.Color, date.Align = kit.Muted, fyne.TextAlignTrailing
		stars := kit.Row(0)
		for range best.Hunt.Grade.Stars() {
			stars.Add(kit.NewPicture("tokens/star", 22))
		}
		row := kit.NewPanel(kit.Sunken, kit.Arrange(fyne.NewSize(0, 24), func(size fyne.Size) {
			kit.Place(place, kit.GapS, 0, 32, size.Height)
			kit.Place(clock, 44, 0, 76, size.Height)
			kit.Place(stars, 124, 0, 70, size.Height)
			kit.Place(name, 204, 0, size.Width-354, size.Height)
			kit.Place(date, size.Width-150, 0, 150-kit.GapS, size.Height)
		}, place, clock, stars, name, date))
		if row.Padding = kit.GapXS; i+1 == picked {
			row.Fill, row.Edge = kit.Raised, kit.Brass
		}
		table.Add(row)
	}
	return table
}
