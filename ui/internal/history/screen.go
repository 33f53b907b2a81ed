// Package history is the History tab: the saved games, what can be done with each, and the
// statistics as charts.
package history

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/filetext"
	"saloon/ui/internal/text/historytext"
)

// page is one of the tab's two halves, by the key of its name.
type page lang.Key

const (
	gamesPage      page = "history.page-games"
	statisticsPage page = "history.page-statistics"
)

// allGames is the filter that lets every kind through.
const allGames record.Kind = ""

var filters = append([]record.Kind{allGames}, record.Kinds()...)

// largest is where the pages stop growing: longer rows and bars would only be harder to read.
var largest = fyne.NewSize(1440, 960)

// Screen is the History tab.
type Screen struct {
	env        kit.Env
	page       *kit.Segments[page]
	filter     *kit.Segments[record.Kind]
	games      *games
	statistics *statistics
	notice     *notice
	content    fyne.CanvasObject

	summaries []archive.Summary
	loaded    bool
	fault     error
	loading   kit.Cancel
}

// New returns the History tab. It reads nothing until it is shown.
func New(env kit.Env) *Screen {
	s := &Screen{env: env, notice: newNotice(env), statistics: newStatistics(env)}
	s.page = kit.NewSegments([]page{gamesPage, statisticsPage}, func(p page) string { return env.Lang.Say(lang.Key(p)) }, func(page) { s.turn() })
	s.filter = kit.NewSegments(filters, s.filterName, func(record.Kind) { s.turn() })
	s.games = newGames(env, actions{env: env, deleted: s.reload})
	open := kit.NewButton(env.Lang.Say("history.open-file"), env.OpenFile).WithIcon(theme.FolderOpenIcon()).WithHint("O")
	head := kit.Row(kit.GapM, s.page, layout.NewSpacer(), s.filter, layout.NewSpacer(), open)
	body := container.NewStack(s.games.content, s.statistics.content, s.notice.content)
	ground := canvas.NewRectangle(kit.Background)
	s.content = kit.Arrange(kit.ScreenSize, func(size fyne.Size) {
		ground.Resize(size)
		used := size.Min(largest).SubtractWidthHeight(2*kit.GapL, kit.GapM+kit.GapL)
		left, headHeight := (size.Width-used.Width)/2, head.MinSize().Height
		kit.Place(head, left, kit.GapM, used.Width, headHeight)
		kit.Place(body, left, headHeight+2*kit.GapM, used.Width, used.Height-headHeight-kit.GapM)
	}, ground, head, body)
	s.show()
	return s
}

func (s *Screen) filterName(kind record.Kind) string {
	if kind == allGames {
		return s.env.Lang.Say("history.filter-all")
	}
	return historytext.In(s.env.Lang).Game(kind)
}

// Rebuild implements [kit.Rebuilder]. The new tab opens at the same page.
func (s *Screen) Rebuild(env kit.Env) kit.Screen {
	next := New(env)
	next.page.Select(s.page.Selected())
	next.filter.Select(s.filter.Selected())
	next.statistics.takeChoices(s.statistics)
	next.games.listed, next.games.chosen = s.games.listed, s.games.chosen
	next.summaries, next.fault, next.loaded = s.summaries, s.fault, s.loaded
	next.show()
	return next
}

// Content implements [kit.Screen].
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// SetActive implements [kit.Screen]. The games are read again each time, since other tabs and other
// copies of the program save theirs meanwhile.
func (s *Screen) SetActive(active bool) {
	if active {
		s.reload()
	} else {
		s.loading.Stop()
	}
}

// Key implements [kit.Screen].
func (s *Screen) Key(key fyne.KeyName) {
	s.env.Motion.Skip()
	switch key {
	case fyne.KeyG:
		s.page.Choose(gamesPage)
	case fyne.KeyS:
		s.page.Choose(statisticsPage)
	case fyne.KeyLeft:
		s.stepFilter(-1)
	case fyne.KeyRight:
		s.stepFilter(1)
	case fyne.KeyO:
		afterKey(s.env, s.env.OpenFile)
	default:
		s.passKey(key)
	}
}

func (s *Screen) passKey(key fyne.KeyName) {
	switch {
	case s.notice.content.Visible():
		s.notice.key(key)
	case s.games.content.Visible():
		s.games.key(key)
	case s.statistics.content.Visible():
		s.statistics.key(key)
	}
}

func (s *Screen) stepFilter(by int) {
	s.filter.Choose(step(filters, s.filter.Selected(), by))
}

func (s *Screen) reload() {
	s.loading.Stop()
	s.loading = s.env.Scheduler.Go(func(ctx context.Context) func() {
		summaries, err := archive.List(ctx, s.env.Store)
		return func() {
			s.summaries, s.fault, s.loaded = summaries, err, true
			s.show()
		}
	})
}

// turn shows the page and the game that the person has just chosen.
func (s *Screen) turn() {
	s.show()
	if s.statistics.content.Visible() {
		s.statistics.grow()
	}
}

func (s *Screen) show() {
	kind := s.filter.Selected()
	var listed []*archive.Summary
	for i := range s.summaries {
		if kind == allGames || s.summaries[i].Game == kind {
			listed = append(listed, &s.summaries[i])
		}
	}
	var front fyne.CanvasObject
	switch {
	case !s.loaded:
	case s.fault != nil:
		front = s.notice.tell(s.env.Lang.Say("history.cannot-list"), filetext.Fault(s.env.Lang, s.fault), kind)
	case len(listed) == 0:
		front = s.notice.invite(s.page.Selected(), kind)
	case s.page.Selected() == gamesPage:
		front = s.games.show(listed)
	default:
		front = s.statistics.show(kind, s.summaries)
	}
	showOnly(front, s.games.content, s.statistics.content, s.notice.content)
	// Fyne repaints only for an object that it has drawn before, and front may be new to it.
	kit.Repaint(s.content)
}

// step returns the value that many places after from, going round.
func step[T comparable](values []T, from T, by int) T {
	return values[(slices.Index(values, from)+by+len(values))%len(values)]
}

// showOnly shows front, lays it out for what it now holds, and hides the rest.
func showOnly(front fyne.CanvasObject, among ...fyne.CanvasObject) {
	for _, object := range among {
		kit.SetVisible(object, object == front)
	}
	if front != nil {
		front.Refresh()
	}
}
