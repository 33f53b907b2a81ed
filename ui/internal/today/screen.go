// Package today is the Today tab: the day's three challenges, the streak and its calendar, and the
// puzzles and rated games with their ratings.
package today

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"saloon/game/bang/puzzles"
	"saloon/game/record"
	"saloon/internal/attempts"
	"saloon/internal/daily"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/filetext"
	"saloon/ui/internal/text/todaytext"
)

// largest is where the pages stop growing.
var largest = fyne.NewSize(1360, 820)

// dateCheck is how often the open tab looks at the date.
const dateCheck = 10 * time.Second

// Screen is the Today tab.
type Screen struct {
	env      kit.Env
	words    todaytext.Words
	overview *overview
	puzzle   *puzzlePage
	content  fyne.CanvasObject

	progress          daily.Progress
	loaded, launching bool
	loading, watching kit.Cancel
	// day is the one on show, which the calendar can move back from today.
	day, today daily.Day
}

// New returns the Today tab. It reads nothing until it is shown.
func New(env kit.Env) *Screen {
	s := &Screen{env: env, words: todaytext.In(env.Lang)}
	s.overview, s.puzzle = newOverview(s), newPuzzlePage(s)
	kit.Hide(s.overview.content, s.puzzle.content)
	ground, pages := canvas.NewRectangle(kit.Background), container.NewStack(s.overview.content, s.puzzle.content)
	s.content = kit.Arrange(kit.ScreenSize, func(size fyne.Size) {
		ground.Resize(size)
		used := size.Min(largest).SubtractWidthHeight(2*kit.GapL, kit.GapM+kit.GapL)
		kit.Place(pages, (size.Width-used.Width)/2, kit.GapM+(size.Height-used.Height-kit.GapM-kit.GapL)/3, used.Width, used.Height)
	}, ground, pages)
	return s
}

// Content implements [kit.Screen].
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Rebuild implements [kit.Rebuilder]. The new tab opens at the same day or puzzle.
func (s *Screen) Rebuild(env kit.Env) kit.Screen {
	next := New(env)
	next.progress, next.loaded, next.day, next.today = s.progress, s.loaded, s.day, s.today
	next.puzzle.takeOver(s.puzzle)
	next.show()
	return next
}

// SetActive implements [kit.Screen]. The records are read again each time, since the challenges are
// played in other tabs.
func (s *Screen) SetActive(active bool) {
	s.loading.Stop()
	if s.watching.Stop(); active {
		s.reload()
		s.watchDate()
	}
}

// watchDate turns the page when the date changes. It keeps looking, since a timer set for midnight
// would be late after the computer has slept or changed its clock.
func (s *Screen) watchDate() {
	s.watching = s.env.Scheduler.After(dateCheck, func() {
		if daily.DayOf(s.env.Scheduler.Now()) != s.today {
			s.reload()
		}
		s.watchDate()
	})
}

// Key implements [kit.Screen].
func (s *Screen) Key(key fyne.KeyName) {
	if s.puzzle.question != nil {
		s.puzzle.key(key)
	} else if s.loaded {
		s.overview.key(key)
	}
}

func (s *Screen) reload() {
	s.loading.Stop()
	s.loading = s.env.Scheduler.Go(func(ctx context.Context) func() {
		progress, _ := daily.Read(ctx, s.env.Store) // the shell says if games are not being saved
		return func() {
			if today := daily.DayOf(s.env.Scheduler.Now()); today != s.today {
				s.day, s.today = today, today
			}
			s.progress, s.loaded = progress, true
			s.show()
		}
	})
}

func (s *Screen) show() {
	kit.SetVisible(s.puzzle.content, s.puzzle.question != nil)
	if kit.SetVisible(s.overview.content, s.loaded && s.puzzle.question == nil); s.overview.content.Visible() {
		s.overview.show()
	}
	s.content.Refresh()
	kit.Repaint(s.content)
}

// turnTo shows another day, but none that has yet to come.
func (s *Screen) turnTo(day daily.Day) {
	s.today = daily.DayOf(s.env.Scheduler.Now())
	s.day = min(day, s.today)
	s.show()
}

func (s *Screen) copyResult() {
	fyne.CurrentApp().Clipboard().SetContent(s.words.Share(s.day, s.progress.Days[s.day], s.progress.Streak(s.env.Scheduler.Now())))
	s.env.Notify(s.words.Say("today.copied"))
}

// answered keeps an answer to a puzzle, and counts it at once.
func (s *Screen) answered(attempt attempts.Attempt, answer puzzles.Answer) {
	s.progress.Attempts = append(s.progress.Attempts, attempt)
	if err := attempts.Save(s.env.Store, attempt, answer.Move); err != nil {
		s.env.Notify(s.words.Say("today.not-saved", lang.Parts{"Fault": filetext.Fault(s.env.Lang, err)}))
	}
}

func (s *Screen) tellFault(err error) {
	s.env.Tell(s.words.Say("today.cannot-start"), filetext.Fault(s.env.Lang, err))
}

// gameLooks gives each challenge its pictures.
var gameLooks = map[record.Kind]struct{ scene, picture string }{
	record.Bang:    {"scenes/saloon", "tokens/puzzle"},
	record.Cazador: {"scenes/forest", "hunt/hunter"},
	record.Dragons: {"scenes/arena", "dragons/fire"},
}
