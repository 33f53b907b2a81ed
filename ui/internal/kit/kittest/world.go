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
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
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

	attention kit.Attention
	minimised bool
}

// Loopback is where a test hosts a game: on this computer alone, at any free port.
const Loopback = "127.0.0.1:0"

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
		Settings: settings, Store: games, Sound: shell{w}, Listen: Loopback,
	}
	w.Window.SetPadded(false)
	w.Window.Canvas().SetOnTypedKey(w.route)
	w.Window.Canvas().SetOnTypedRune(w.routeRune)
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
	w.screen, w.attention = screen, kit.Attention{}
	w.ShowObject(screen.Content())
	if game, ok := screen.(kit.GameScreen); ok {
		game.Start(launch)
	}
	w.syncScreen()
}

// SetLanguage changes the language as the shell does. It returns the screen that takes the place of
// the one on show, which must be a [kit.Rebuilder], or nil if none is on show yet.
func (w *World) SetLanguage(p lang.Printer) kit.Screen {
	w.t.Helper()
	if w.Env.Lang = p; w.screen == nil {
		return nil
	}
	old, ok := w.screen.(kit.Rebuilder)
	require.True(w.t, ok, "the screen has no Rebuild method")
	w.attention.Update(w.screen, false, false)
	w.Env.Motion.Skip()
	w.Env.Settings.Release()
	w.Env.Settings = w.Env.Settings.Share()
	w.screen = old.Rebuild(w.Env)
	w.ShowObject(w.screen.Content())
	w.syncScreen()
	return w.screen
}

// SetMinimised minimises or restores the window.
func (w *World) SetMinimised(minimised bool) {
	w.minimised = minimised
	w.syncScreen()
}

func (w *World) syncScreen() {
	if w.screen != nil {
		inSight := !w.minimised && !kit.ScreenHidden(w.sheets)
		w.attention.Update(w.screen, inSight, inSight && len(w.sheets) == 0)
	}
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

// KeyUp lets go of a key that Key pressed.
func (w *World) KeyUp(key fyne.KeyName) { w.attention.KeyUp(w.screen, key) }

// Type types text as the real driver does: for each character its key, and then the character.
func (w *World) Type(text string) {
	for _, r := range text {
		key := fyne.KeyName(unicode.ToUpper(r))
		if r == ' ' {
			key = fyne.KeySpace
		}
		w.Key(key)
		if focused := w.Window.Canvas().Focused(); focused != nil {
			focused.TypedRune(r)
		} else {
			w.routeRune(r)
		}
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
		w.attention.Key(w.screen, event.Name)
	}
}

func (w *World) routeRune(r rune) {
	if typist, ok := w.screen.(kit.Typist); ok && w.attention.Active() {
		typist.Rune(r)
	}
}

func (w *World) setSheets(sheets []*kit.Sheet) {
	w.sheets = sheets
	w.syncScreen()
}

// shell keeps the methods of [kit.Shell] apart from those that tests call.
type shell struct{ *World }

func (s shell) ShowDialog(dialog kit.Dialog) func() {
	on := s.Window.Canvas()
	var sheet *kit.Sheet
	sheet = kit.NewSheet(s.Env.Lang, dialog, func() {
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
func (s shell) ShowToday()                { s.note(Request{Method: "ShowToday"}) }
func (s shell) Replay(rec record.Record)  { s.note(Request{Method: "Replay", Record: rec}) }
func (s shell) Review(rec record.Record)  { s.note(Request{Method: "Review", Record: rec}) }
func (s shell) OpenFile()                 { s.note(Request{Method: "OpenFile"}) }

func (s shell) Resume(game record.Kind, path string) {
	s.note(Request{Method: "Resume", Game: game, Name: path})
}

func (s shell) SaveAs(name string, content []byte) {
	s.note(Request{Method: "SaveAs", Name: name, Content: content})
}
