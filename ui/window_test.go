package ui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"saloon/game/record"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

func TestATabIsBuiltWhenFirstShown(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{Players: new(5), Seed: new(uint64(7)), Speed: "fast"})
	assert.Equal(t, []string{"bang start {5 7 true fast}", "bang active true"}, told.take())

	test.Tap(r.frame.handles[r.tabs[1]])
	assert.Equal(t, []string{"dragons start {0 0 false }", "bang active false", "dragons active true"}, told.take())
	r.choose("BANG!")
	assert.Equal(t, []string{"dragons active false", "bang active true"}, told.take())
	assert.Nil(t, kittest.FindButton(r.canvas().Content(), "dragons"))
}

func TestTheWindowRemembersItsTabAndSize(t *testing.T) {
	dir := t.TempDir()
	r, told := openStandIns(t, dir, Options{Game: record.Dragons})
	r.window.Resize(fyne.NewSize(1500, 900))
	told.take()
	r.Close()
	r.Close()
	assert.Equal(t, []string{"dragons active false", "dragons close"}, told.take())

	r, _ = openStandIns(t, dir, Options{})
	assert.Equal(t, tabName("dragons"), r.current.name)
	assert.Equal(t, fyne.NewSize(1500, 900), r.canvas().Size())
}

func TestOddSettingsStillOpenAUsableWindow(t *testing.T) {
	for document, notice := range map[string]bool{`{"window.tab":"poker","window.size":{"Width":-3}}`: false, `{"win`: true} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(document), 0o600))
		r, _ := openStandIns(t, dir, Options{})
		assert.Equal(t, tabName("bang"), r.current.name)
		assert.GreaterOrEqual(t, r.canvas().Size().Width, smallestWindow.Width)
		assert.Equal(t, notice, r.frame.notice.card.Visible(), document)
	}
}

func TestKeysGoToTheScreenInFront(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{})
	told.take()
	r.press(fyne.KeyEnter, fyne.KeyTab, fyne.KeyLeft)
	r.canvas().Focused().TypedRune('x')
	r.press(fyne.KeyEscape)
	assert.Nil(t, r.canvas().Focused(), "Escape first gives up the focus")
	r.press(fyne.KeyEscape)
	assert.Equal(t, []string{"bang key Return", "bang key Left", "bang rune x", "bang key Escape"}, told.take())
}

func TestADialogHoldsTheGameAndItsKeysAndShortcuts(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{})
	for _, dialog := range []string{"Settings…", "About", "Keys", "How to play", "Resign…", "Open a file…"} {
		told.take()
		r.choose(dialog)
		r.press(fyne.Key1)
		r.routeRune('1')
		for _, command := range []string{"New game", "Undo", "Dragon Trainers"} {
			r.choose(command)
		}
		r.press(fyne.KeyEscape)
		assert.Equal(t, []string{"bang active false", "bang active true"}, told.take(), dialog)
	}
}

func TestClosingALowerDialogLeavesTheUpperOne(t *testing.T) {
	r, _ := openStandIns(t, t.TempDir(), Options{})
	dismiss := r.env().ShowDialog(kit.Dialog{Title: "Lower"})
	r.env().Tell("Upper", "")
	dismiss()
	assert.Contains(t, r.words(), "Upper")
	r.press(fyne.KeyReturn)
	assert.NotNil(t, r.active())
}

func TestMenusReachTheGame(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{Game: record.Dragons})
	r.choose("Resign…")
	assert.Contains(t, r.words(), "no game in progress")
	r.clock.Advance(noticeLongest)
	assert.NotContains(t, r.words(), "no game in progress")

	for _, command := range []string{"Learn BANG! in five minutes", "New game", "Undo", "Resign…"} {
		r.choose(command)
	}
	assert.NotContains(t, *told, "bang resign")
	r.tap("Resign")
	assert.Subset(t, told.take(), []string{"bang lesson", "bang new game", "bang undo", "bang resign"})
}

func TestSettingsChangeTheTheme(t *testing.T) {
	r, _ := openStandIns(t, t.TempDir(), Options{})
	r.choose("Sound off or on")
	r.choose("Settings…")
	r.press(fyne.KeyTab, fyne.KeyRight, fyne.KeyRight, fyne.KeyTab, fyne.KeySpace, fyne.KeyTab, fyne.KeySpace,
		fyne.KeyTab, fyne.KeyLeft, fyne.KeyEscape)
	assert.Equal(t, kit.Theme{Variant: kit.DarkVariant, LargerText: true}, r.app.Settings().Theme())
	assert.False(t, r.current.env.Motion.Enabled())
	assert.InDelta(t, 0.6, kit.VolumeSetting.Get(r.settings), 0.001)
	assert.True(t, kit.MuteSetting.Get(r.settings))
}

func TestAboutSaysThatThisIsAFanProject(t *testing.T) {
	r, _ := openStandIns(t, t.TempDir(), Options{})
	r.choose("About")
	assert.Contains(t, r.words(), "unofficial fan project")
	assert.Contains(t, r.words(), "team TURTLES")
	assert.Contains(t, r.words(), "not been checked by a native speaker")
}

func TestAClickOnNothingSkipsAnAnimation(t *testing.T) {
	r, _ := openStandIns(t, t.TempDir(), Options{})
	r.current.page.Hide()
	r.current.env.Motion.Play(time.Second, nil, nil)
	test.TapCanvas(r.canvas(), fyne.NewPos(500, 400))
	assert.False(t, r.current.env.Motion.Busy())
}

func TestNotBeingSavedIsSaidOnce(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(blocked, nil, 0o600))
	r, _ := openStandIns(t, filepath.Join(blocked, "home"), Options{})
	(<-r.posted)()
	assert.Contains(t, r.words(), "games are not being saved")

	r.clock.Advance(noticeLongest)
	r.choose("Dragon Trainers")
	r.store.Wait()
	assert.Empty(t, r.posted)
	assert.Contains(t, r.words(), "Not saving", "the mark in the header stays")
}

func TestEveryTabFitsTheSmallestWindowWithLargerText(t *testing.T) {
	r := newRig(t, t.TempDir(), tabs())
	r.open(Options{})
	kit.LargerTextSetting.Set(r.settings, true)
	r.window.Resize(smallestWindow)
	r.frame.warnUnsaved()
	assert.Empty(t, kittest.Clipped(r.frame.tools))
	for _, tab := range r.tabs {
		r.show(tab)
		assert.Equal(t, kit.ScreenSize, tab.page.MinSize().Max(kit.ScreenSize), tab.name)
	}
}

func TestANoticeCoversNothingInTheHeader(t *testing.T) {
	r := newRig(t, t.TempDir(), tabs())
	r.open(Options{Game: "dragons"})
	card, last := r.frame.notice.card, r.frame.handles[r.tabs[len(r.tabs)-1]]
	r.env().Notify("Saved")
	assert.Less(t, card.Position().Y, float32(headerHeight))
	assert.GreaterOrEqual(t, card.Position().X, last.Position().X+last.Size().Width)
	r.env().Notify("Saved as a-game-with-a-name-that-is-much-too-long-for-the-header.saloon")
	assert.GreaterOrEqual(t, card.Position().Y, float32(headerHeight))
}

func TestANoticeIsNeverUnderADialog(t *testing.T) {
	r, _ := openStandIns(t, t.TempDir(), Options{})
	inFront := func() bool {
		return slices.Contains(kittest.Find[*kit.Text](kittest.Front(r.canvas())), r.frame.notice.text)
	}
	r.env().Notify("Saved")
	for range 2 {
		r.env().Tell("A dialog", "")
		assert.True(t, inFront())
	}
	for len(r.sheets) > 0 {
		r.sheets[len(r.sheets)-1].Dismiss()
		assert.True(t, inFront())
	}
}

func TestTheEnterKeycapIsOnTheButtonThatEnterWouldPress(t *testing.T) {
	r, _ := openStandIns(t, t.TempDir(), Options{})
	r.env().Confirm("Delete this game?", "", "Delete", nil)
	hints := func() []string {
		sheet := kittest.Front(r.canvas())
		return []string{kittest.FindButton(sheet, "Cancel").Hint, kittest.FindButton(sheet, "Delete").Hint}
	}
	assert.Equal(t, []string{"Enter", ""}, hints())
	r.press(fyne.KeyTab, fyne.KeyTab)
	assert.Equal(t, []string{"", "Enter"}, hints())
	r.canvas().Unfocus()
	assert.Equal(t, []string{"Enter", ""}, hints())
}

func TestSettingsSavedByAnyEditorReadTheSame(t *testing.T) {
	const clean = `{"window.folder": "José", "theme": "dark"}`
	for name, encoding := range map[string]encoding.Encoding{
		"UTF-8 with a mark": unicode.UTF8BOM,
		"Windows-1252":      charmap.Windows1252,
		"UTF-16":            unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	} {
		dir := t.TempDir()
		saved, err := encoding.NewEncoder().Bytes([]byte(clean + "\r\n"))
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.json"), saved, 0o600))
		r, _ := openStandIns(t, dir, Options{})
		assert.Equal(t, "José", folderSetting.Get(r.settings), name)
		assert.True(t, kit.IsDark(), name)
		assert.False(t, r.frame.notice.card.Visible(), name)
	}
}

func TestResigningSaysWhatItWillMean(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{})
	r.choose("Resign…")
	assert.Contains(t, r.words(), "It will count as a loss")
	r.env().ConfirmResign(practising{standIn{"bang", told}})
	assert.Contains(t, r.words(), "Only practice")
	assert.NotContains(t, r.words(), "loss")
}

type practising struct{ standIn }

func (practising) ResignWarning() string { return "Only practice" }
