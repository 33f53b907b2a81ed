// Package kittest stands in for the shell, so that a test can drive one screen and step its time.
//
//	world := kittest.New(t)
//	screen := dragons.New(world.Env)
//	world.Show(screen, kit.Launch{})
//	world.Key(fyne.KeyF)
//	world.Clock.Settle()
//	assert.Contains(t, world.Words(), "You win")
//
// Fyne has one current app, so tests that use a World cannot run in parallel.
package kittest

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
)

// World is a window, an [kit.Env] and a note of all that a screen asked of them.
type World struct {
	Env    kit.Env
	Clock  *Scheduler
	Window fyne.Window

	// Notices, Cues and Requests list what the screen has said, played and asked for.
	Notices  []string
	Cues     []sound.Cue
	Requests []Request

	t      testing.TB
	screen kit.Screen
	sheets []*kit.Sheet
}

// Request is one call on the shell, with whichever arguments it has.
type Request struct {
	// Method is the name of a method of [kit.Shell].
	Method string
	// Name is a help page, a path or a file's name.
	Name    string
	Game    record.Kind
	Record  record.Record
	Content []byte
}

// New returns a world with an empty store.
func New(t testing.TB) *World { return NewAt(t, t.TempDir()) }

// NewAt returns a world whose store is in dir, as at the next start. Wait for the old store first.
func NewAt(t testing.TB, dir string) *World {
	t.Helper()
	games := store.Open(dir)
	t.Cleanup(games.Wait)
	settings, err := kit.OpenSettings(games)
	require.NoError(t, err)
	w := &World{t: t, Clock: NewScheduler(), Window: NewApp().NewWindow("test")}
	t.Cleanup(w.Window.Close)
	w.Env = kit.Env{
		Shell: shell{w}, Scheduler: w.Clock, Motion: kit.NewMotion(w.Clock, settings),
		Settings: settings, Store: games, Sound: shell{w},
	}
	w.Window.SetPadded(false)
	w.Window.Canvas().SetOnTypedKey(w.route)
	return w
}

var app fyne.App

// NewApp returns Fyne's test app in the light theme. It is made once, because fonts load slowly.
func NewApp() fyne.App {
	if app == nil || fyne.CurrentApp() != app {
		app = test.NewApp()
	}
	if light := (kit.Theme{Variant: kit.LightVariant}); app.Settings().Theme() != fyne.Theme(light) {
		app.Settings().SetTheme(light)
	}
	return app
}

// SetTheme changes the theme until the next world is made.
func (w *World) SetTheme(theme kit.Theme) {
	app.Settings().SetTheme(theme)
	if content := w.Window.Content(); content != nil {
		content.Refresh()
	}
}

// Show puts a screen in a window of [kit.ScreenSize], starts it if it is a game's, and activates it.
func (w *World) Show(screen kit.Screen, launch kit.Launch) {
	w.screen = screen
	w.ShowObject(screen.Content())
	if game, ok := screen.(kit.GameScreen); ok {
		game.Start(launch)
	}
	screen.SetActive(len(w.sheets) == 0)
}

// ShowObject puts a widget in the window.
func (w *World) ShowObject(object fyne.CanvasObject) {
	w.Window.SetContent(object)
	w.Window.Resize(kit.ScreenSize)
}

// Key presses keys, which go to the focused control, the open dialog or the screen.
func (w *World) Key(keys ...fyne.KeyName) {
	for _, key := range keys {
		Press(w.Window.Canvas(), key)
	}
}

// Tap clicks the visible button with a label, and fails the test if there is none.
func (w *World) Tap(label string) {
	w.t.Helper()
	button := FindButton(Front(w.Window.Canvas()), label)
	require.NotNil(w.t, button, "no button says %q among:\n%s", label, w.Words())
	test.Tap(button)
}

// Words returns the visible text of the open dialog, or else of the screen, a line for each piece.
func (w *World) Words() string { return Words(Front(w.Window.Canvas())) }

// Dialog returns the open dialog, or nil.
func (w *World) Dialog() *kit.Sheet {
	if len(w.sheets) == 0 {
		return nil
	}
	return w.sheets[len(w.sheets)-1]
}

func (w *World) route(event *fyne.KeyEvent) {
	if sheet := w.Dialog(); sheet != nil {
		sheet.Key(event.Name)
	} else if w.screen != nil {
		w.screen.Key(event.Name)
	}
}

func (w *World) setSheets(sheets []*kit.Sheet) {
	changed := (len(sheets) == 0) != (len(w.sheets) == 0)
	w.sheets = sheets
	if changed && w.screen != nil {
		w.screen.SetActive(len(sheets) == 0)
	}
}

// shell keeps the methods of [kit.Shell] apart from those that tests call.
type shell struct{ *World }

func (s shell) ShowDialog(dialog kit.Dialog) func() {
	on := s.Window.Canvas()
	var sheet *kit.Sheet
	sheet = kit.NewSheet(dialog, func() {
		on.Overlays().Remove(sheet)
		s.setSheets(slices.DeleteFunc(s.sheets, func(other *kit.Sheet) bool { return other == sheet }))
	})
	on.Overlays().Add(sheet)
	sheet.Resize(on.Size())
	s.setSheets(append(s.sheets, sheet))
	return sheet.Dismiss
}

func (s shell) Play(cue sound.Cue)        { s.Cues = append(s.Cues, cue) }
func (s shell) Notify(line string)        { s.Notices = append(s.Notices, line) }
func (s shell) note(request Request)      { s.Requests = append(s.Requests, request) }
func (s shell) ShowHelp(page string)      { s.note(Request{Method: "ShowHelp", Name: page}) }
func (s shell) ShowGame(game record.Kind) { s.note(Request{Method: "ShowGame", Game: game}) }
func (s shell) Replay(rec record.Record)  { s.note(Request{Method: "Replay", Record: rec}) }
func (s shell) Review(rec record.Record)  { s.note(Request{Method: "Review", Record: rec}) }
func (s shell) OpenFile()                 { s.note(Request{Method: "OpenFile"}) }

func (s shell) Resume(game record.Kind, path string) {
	s.note(Request{Method: "Resume", Game: game, Name: path})
}

func (s shell) SaveAs(name string, content []byte) {
	s.note(Request{Method: "SaveAs", Name: name, Content: content})
}
