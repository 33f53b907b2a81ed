package history

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/archivetest"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// tab is the History tab in a test's window.
type tab struct {
	*kittest.World
	t      testing.TB
	screen *Screen
}

func newTab(t testing.TB) *tab { return &tab{World: kittest.New(t), t: t} }

func (h *tab) keep(session store.Session) string {
	journal := h.Env.Store.Keep(session)
	require.NoError(h.t, journal.Wait())
	return journal.Path()
}

func (h *tab) open() *tab {
	h.screen = New(h.Env)
	h.Show(h.screen, kit.Launch{})
	h.Clock.Settle()
	return h
}

func (h *tab) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		h.Key(key)
		h.Clock.Settle()
	}
}

// asked returns the one request made of the shell since the last call.
func (h *tab) asked() kittest.Request {
	require.Len(h.t, h.Requests, 1)
	request := h.Requests[0]
	h.Requests = nil
	return request
}

func (h *tab) chosen() string { return filepath.Base(h.screen.games.detail.game.Path) }

func (h *tab) spoil(path, old, replacement string) []byte {
	text, err := os.ReadFile(path)
	require.NoError(h.t, err)
	text = bytes.Replace(text, []byte(old), []byte(replacement), 1)
	require.NoError(h.t, os.WriteFile(path, text, 0o600))
	return text
}

func TestAnEmptyHistoryLeadsToAGame(t *testing.T) {
	h := newTab(t).open()
	assert.Contains(t, h.Words(), "No games yet")
	h.press(fyne.KeyReturn)
	assert.Equal(t, kittest.Request{Method: "ShowGame", Game: record.Bang}, h.asked())

	h.press(fyne.KeyS, fyne.KeyLeft)
	assert.Contains(t, h.Words(), "Finish a game")
	h.Tap("Play Dragon Trainers")
	assert.Equal(t, record.Dragons, h.asked().Game)
	h.press(fyne.KeyO)
	assert.Equal(t, "OpenFile", h.asked().Method)
}

func TestAFolderThatCannotBeReadIsNamed(t *testing.T) {
	h := newTab(t)
	h.Env.Store = store.Open("")
	assert.Contains(t, h.open().Words(), "SALOON_HOME")
}

func TestAnUnfinishedGameIsResumedAndWarnsBeforeExport(t *testing.T) {
	h := newTab(t)
	path := h.keep(archivetest.Table(t, 2, 9))
	h.open().press(fyne.KeyR, fyne.KeyReturn)
	assert.Equal(t, kittest.Request{Method: "Resume", Game: record.Bang, Name: path}, h.asked())

	h.press(fyne.KeyE)
	assert.Contains(t, h.Words(), "can find out every role")
	h.press(fyne.KeyEscape)
	assert.Empty(t, h.Requests)
	h.press(fyne.KeyE, fyne.KeyReturn)
	assert.Equal(t, h.spoil(path, "", ""), h.asked().Content)
}

func TestAFinishedGameIsReplayedReviewedAndExported(t *testing.T) {
	h := newTab(t)
	session := archivetest.Table(t, 2, archivetest.ToTheEnd)
	h.keep(session)
	h.open()
	assert.Nil(t, kittest.FindButton(h.screen.content, "Resume"))
	for key, method := range map[fyne.KeyName]string{fyne.KeyReturn: "Replay", fyne.KeyP: "Replay", fyne.KeyR: "Review"} {
		h.press(key)
		request := h.asked()
		assert.Equal(t, method, request.Method)
		assert.Equal(t, session.Record().Text(), request.Record.Text())
	}
	h.Tap("Export")
	h.Clock.Settle()
	assert.Equal(t, "SaveAs", h.asked().Method)
}

func TestDeleteAsksFirstAndTheChoiceStaysInPlace(t *testing.T) {
	h := newTab(t)
	archivetest.Fill(t, h.Env.Store, 4)
	h.open().press(fyne.KeyDown, fyne.KeyDelete, fyne.KeyEscape)
	path := h.screen.games.detail.game.Path
	assert.FileExists(t, path)

	h.press(fyne.KeyDelete)
	h.Tap("Delete")
	h.Clock.Settle()
	assert.NoFileExists(t, path)
	assert.Contains(t, h.Words(), "3 games")
	assert.Equal(t, "bang-2.saloon", h.chosen())
}

func TestALossThatCountsCannotBeDeleted(t *testing.T) {
	for name, game := range map[string]struct {
		session store.Session
		notes   map[record.Key]string
		stays   bool
	}{
		"a rated game":            {archivetest.Table(t, 1, archivetest.ToTheEnd), map[record.Key]string{record.NoteRated: "yes"}, true},
		"an unfinished rated one": {archivetest.Table(t, 1, 3), map[record.Key]string{record.NoteRated: "yes"}, true},
		"a friend's rated game":   {archivetest.Table(t, 1, 3), map[record.Key]string{record.NoteRated: "yes", record.NoteOpened: "yes"}, false},
		"a first try":             {archivetest.Duel(t, 2, 4), map[record.Key]string{record.NoteDaily: "2025-01-01"}, true},
		"a second try":            {archivetest.Duel(t, 2, 4), map[record.Key]string{record.NoteDaily: "2025-01-01", record.NotePractice: "yes"}, false},
	} {
		h := newTab(t)
		for note, value := range game.notes {
			game.session.SetNote(note, value)
		}
		h.keep(game.session)
		h.open().press(fyne.KeyDelete)
		assert.Equal(t, game.stays, strings.Contains(h.Words(), "stay in History"), name)
		assert.Equal(t, !game.stays, strings.Contains(h.Words(), "Delete this game?"), name)
	}
}

func TestADamagedFileIsNamedAndOfferedUpToItsLine(t *testing.T) {
	h := newTab(t)
	path := h.keep(archivetest.Duel(t, 2, 4))
	h.spoil(path, "\n3. ", "\n3. Ogre ")
	words := h.open().Words()
	assert.Contains(t, words, filepath.Base(path))
	assert.Contains(t, words, "line 10: ")
	h.press(fyne.KeyP)
	assert.Len(t, h.asked().Record.Moves, 2)
	h.press(fyne.KeyReturn)
	assert.Equal(t, "Resume", h.asked().Method)
}

func TestANewerFileCanOnlyBeExportedOrDeleted(t *testing.T) {
	h := newTab(t)
	text := h.spoil(h.keep(archivetest.Duel(t, 2, 4)), "record 1", "record 7")
	assert.Contains(t, h.open().Words(), "newer version")
	h.press(fyne.KeyReturn, fyne.KeyP, fyne.KeyE)
	assert.Equal(t, text, h.asked().Content)
}

func TestAFileThatHasGoneIsToldOf(t *testing.T) {
	for key, told := range map[fyne.KeyName]string{fyne.KeyP: "cannot be opened", fyne.KeyE: "cannot be exported"} {
		h := newTab(t)
		path := h.keep(archivetest.Duel(t, 2, archivetest.ToTheEnd))
		h.open()
		require.NoError(t, os.Remove(path))
		h.press(key)
		assert.Contains(t, h.Words(), told)
	}
}

func TestKeysAndClicksChooseAGame(t *testing.T) {
	h := newTab(t)
	archivetest.Fill(t, h.Env.Store, 20)
	h.open()
	for _, step := range []struct {
		key  fyne.KeyName
		want string
	}{
		{fyne.KeyUp, "bang-0"}, {fyne.KeyEnd, "dragons-19"}, {fyne.KeyDown, "dragons-19"}, {fyne.KeyHome, "bang-0"},
		{fyne.KeyDown, "cazador-1"}, {fyne.KeyRight, "bang-0"}, {fyne.KeyDown, "bang-2"}, {fyne.KeyLeft, "bang-2"},
	} {
		h.press(step.key)
		assert.Equal(t, step.want+store.Extension, h.chosen(), step.key)
	}
	kit.Focus(h.screen.games.list)
	h.press(fyne.KeyDown)
	assert.Equal(t, "dragons-3.saloon", h.chosen(), "the keys do the same with the focus")

	clicked := kittest.Find[*row](h.screen.content)[0]
	want := h.screen.games.listed[clicked.index]
	clicked.MouseDown(&desktop.MouseEvent{})
	assert.Same(t, want, h.screen.games.detail.game)
}

func TestAGamePlayedMeanwhileIsListedAndChosen(t *testing.T) {
	h := newTab(t)
	archivetest.Fill(t, h.Env.Store, 2)
	h.open().screen.SetActive(false)
	path := h.keep(archivetest.Duel(t, 2, 1))
	h.screen.SetActive(true)
	h.Clock.Settle()
	assert.Equal(t, filepath.Base(path), h.chosen())
}

// BenchmarkTab builds and fills the tab with 10,000 games on record.
func BenchmarkTab(b *testing.B) {
	h := newTab(b)
	archivetest.Fill(b, h.Env.Store, 10_000)
	h.open()
	for b.Loop() {
		require.Len(b, h.open().screen.games.listed, 10_000)
	}
}
