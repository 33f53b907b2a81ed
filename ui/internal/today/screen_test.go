package today

import (
	"math"
	"slices"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/puzzles"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/daily"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// tab is the Today tab in a test's window, on 1 January 2025.
type tab struct {
	*kittest.World
	t      *testing.T
	screen *Screen
}

func newTab(t *testing.T) *tab {
	h := &tab{World: kittest.New(t), t: t}
	h.screen = New(h.Env)
	h.Show(h.screen, kit.Launch{})
	h.Clock.Advance(time.Second)
	return h
}

func (h *tab) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		h.Key(key)
		h.Clock.Advance(time.Second)
	}
}

// comeBack returns to the tab from another.
func (h *tab) comeBack() {
	h.screen.SetActive(false)
	h.screen.SetActive(true)
	h.Clock.Advance(time.Second)
}

func (h *tab) answer(right bool) {
	at := slices.IndexFunc(h.screen.puzzle.question.Answers, func(a puzzles.Answer) bool { return a.Right == right })
	h.press(fyne.KeyName(strconv.Itoa(at + 1)))
}

// resumed returns the file of the one game that the shell was asked to go on with.
func (h *tab) resumed(game record.Kind) string {
	require.Len(h.t, h.Requests, 1)
	request := h.Requests[0]
	require.Equal(h.t, []any{"Resume", game}, []any{request.Method, request.Game})
	h.Requests = nil
	return request.Name
}

func TestAPuzzleADayMakesAStreakAndAResultToCopy(t *testing.T) {
	h := newTab(t)
	assert.Contains(t, h.Words(), "No streak yet")
	h.press(fyne.KeyReturn)
	h.answer(false)
	assert.Contains(t, h.Words(), "Not the best move.")
	assert.Contains(t, h.Words(), "Best: ")
	h.answer(true)
	assert.Contains(t, h.Words(), "Not the best move.", "a puzzle takes one answer")
	h.press(fyne.KeyEscape, fyne.Key1)
	h.answer(true)
	h.press(fyne.KeyEscape)
	assert.Contains(t, h.Words(), "Missed", "only the first try counts")

	h.Clock.Advance(24 * time.Hour)
	h.comeBack()
	h.press(fyne.Key1)
	h.answer(true)
	h.press(fyne.KeyEscape, fyne.KeyC)
	assert.Equal(t, "Saloon, 2 Jan 2025\n🟩 BANG!: Solved\n⬜ El Cazador: Not played yet\n⬜ Dragon Trainers: Not played yet\n🔥 2 days in a row",
		fyne.CurrentApp().Clipboard().Content())
}

func TestAChallengeIsSavedOnceAndPlayedInItsGamesTab(t *testing.T) {
	h := newTab(t)
	h.Key(fyne.Key3, fyne.Key3)
	h.Clock.Advance(time.Second)
	path := h.resumed(record.Dragons)
	h.comeBack()
	h.press(fyne.Key3)
	assert.Equal(t, path, h.resumed(record.Dragons))

	saved, err := store.Resume(h.Env.Store, record.Dragons, dragons.OpenSession)
	require.NoError(t, err)
	for !saved.Session.Over() {
		_, err = saved.Session.Play(saved.Session.Step(), dragons.Move{Player: dragons.Water, Rival: dragons.Fire})
		require.NoError(t, err)
	}
	h.comeBack()
	assert.Contains(t, h.Words(), "Won 15–0")
	h.press(fyne.Key3)
	again, err := record.ReadFile(h.resumed(record.Dragons))
	require.NoError(t, err)
	assert.Equal(t, "yes", again.Notes.Get(record.NotePractice))
}

func TestTheCalendarGoesBackAndNeverAhead(t *testing.T) {
	h := newTab(t)
	h.press(fyne.KeyRight, fyne.KeyPageDown)
	assert.Contains(t, h.Words(), "Today, 1 Jan 2025")
	h.press(fyne.KeyPageUp)
	areas := kittest.Find[*kit.ClickArea](h.screen.content)
	require.Len(t, areas, 31)
	areas[23].Tapped(nil)
	h.press(fyne.Key2)
	hunt, err := record.ReadFile(h.resumed(record.Cazador))
	require.NoError(t, err)
	assert.Equal(t, "2024-12-24", hunt.Notes.Get(record.NoteDaily))
}

func TestARatedGameIsSavedAtTheDealAndResigningLosesIt(t *testing.T) {
	h := newTab(t)
	h.press(fyne.KeyG, fyne.KeyReturn)
	path := h.resumed(record.Bang)
	h.comeBack()
	h.press(fyne.KeyG)
	assert.Equal(t, path, h.resumed(record.Bang))

	saved, err := store.Resume(h.Env.Store, record.Bang, bang.OpenSession)
	require.NoError(t, err)
	saved.Session.Resign()
	h.comeBack()
	assert.Regexp(t, `1[0-3]\d\d ± \d+`, h.Words())
	assert.Contains(t, h.Words(), "after 1 game")
}

func TestFreePuzzlesFollowTheThemeAndSpareTheComingDays(t *testing.T) {
	h := newTab(t)
	h.press(fyne.KeyP, fyne.KeyT)
	seen := daily.DayOf(h.Clock.Now()).Coming()
	for range 5 {
		puzzle := h.screen.puzzle.question.Puzzle
		assert.Equal(t, puzzles.Arrows, puzzle.Theme)
		assert.NotContains(t, seen, puzzle.ID)
		seen = append(seen, puzzle.ID)
		h.answer(true)
		h.press(fyne.KeyN)
	}
	h.press(fyne.KeyEscape)
	assert.Contains(t, h.Words(), "after 5 puzzles")
	assert.Contains(t, h.Words(), "No streak yet")
}

func TestEveryPageFollowsAChangeOfLanguage(t *testing.T) {
	var names []string
	for _, id := range characters.All() {
		names = append(names, id.Name())
	}
	h := newTab(t)
	h.press(fyne.Key1)
	h.screen = h.SetLanguage(lang.Pseudo()).(*Screen)
	h.Clock.Advance(time.Second)
	for players := 3; players <= bang.MaxSeats; players++ {
		at := slices.IndexFunc(puzzles.All(), func(p puzzles.Puzzle) bool {
			session, err := p.Session()
			return err == nil && session.Game().Table().Size() == players
		})
		if at >= 0 {
			h.screen.puzzle.open(puzzles.All()[at], "")
			h.AssertTranslated(names...)
			h.answer(false)
			h.AssertTranslated(names...)
		}
	}
	h.press(fyne.KeyEscape)
	h.AssertTranslated()
	h.press(fyne.KeyG)
	h.AssertTranslated()
}

func TestTheOpenTabTurnsToTheNewDayAtMidnight(t *testing.T) {
	h := newTab(t)
	h.press(fyne.Key1)
	h.Clock.Advance(12*time.Hour + dateCheck)
	h.answer(true)
	h.press(fyne.KeyEscape)
	assert.Contains(t, h.Words(), "Today, 2 Jan 2025")
	assert.NotContains(t, h.Words(), "Solved", "the answer belongs to the day of its puzzle")
	assert.Contains(t, h.Words(), "1 day in a row")

	h.Clock.Advance(24 * time.Hour)
	assert.Contains(t, h.Words(), "Today, 3 Jan 2025")
	h.screen.SetActive(false)
	assert.True(t, h.Clock.Settle(), "a hidden tab keeps no timer")
}

func TestARatingCardWelcomesUntilItHasAChart(t *testing.T) {
	h := newTab(t)
	for _, card := range []*ratingCard{h.screen.overview.puzzles, h.screen.overview.rated} {
		pictures := kittest.Find[*kit.Picture](card.content)
		require.NotEmpty(t, pictures)
		assert.Greater(t, pictures[0].Size().Height, kit.Target)
	}
	assert.Contains(t, h.Words(), "Your rating starts at 1200.")
	assert.Contains(t, h.Words(), "Your rating starts at 1400.")
	h.press(fyne.KeyG, fyne.KeyReturn)
	h.comeBack()
	assert.Contains(t, h.Words(), "Finish your rated game")

	h.press(fyne.Key1)
	h.answer(false)
	h.press(fyne.KeyEscape)
	assert.NotContains(t, h.Words(), "starts at 1200")
	bands := h.screen.overview.puzzles.chart.bands
	assert.Less(t, bands[0].Position().Y, bands[len(bands)-1].Position().Y, "the band follows the line down")
}

func TestAnAnswerSaysWhatItDidToTheRatingOnlyIfItCounts(t *testing.T) {
	h := newTab(t)
	h.press(fyne.Key1)
	h.answer(true)
	gain := strconv.Itoa(int(math.Round(h.screen.progress.Attempts.Rating().Now().Value)) - 1200)
	assert.Contains(t, h.Words(), "(+"+gain+")")
	h.press(fyne.KeyEscape)
	assert.Contains(t, h.Words(), "Latest: +"+gain)

	h.press(fyne.Key1)
	h.answer(false)
	assert.NotRegexp(t, `\([+−]\d+\)`, h.Words())
	h.press(fyne.KeyN)
	h.answer(false)
	assert.Regexp(t, `\(−\d+\)`, h.Words())
}
