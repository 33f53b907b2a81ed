// Package ui is Saloon's window: its tabs, menus, dialogs and settings, and the one router of keys.
//
// It knows each screen only as a kit.Screen, and no game's rules. The screens are under internal/,
// and the terminal games are in package term.
package ui

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"saloon/game/store"
	"saloon/resources"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
)

// The window's own settings. The first size leaves room for a title bar and a task bar at 1366×768.
var (
	tabSetting  = kit.Setting[tabName]{Key: "window.tab"}
	sizeSetting = kit.Setting[fyne.Size]{Key: "window.size", Default: fyne.NewSize(1280, 690)}
)

// The bounds on a remembered size.
var (
	smallestWindow = fyne.NewSize(1024, 680)
	largestWindow  = fyne.NewSize(7680, 4320)
)

// Window is the program's one window.
type Window struct {
	app       fyne.App
	window    fyne.Window
	store     *store.Store
	settings  *kit.Settings
	scheduler kit.Scheduler
	// post runs a function on the UI thread, from any goroutine.
	post    func(func())
	speaker *sound.Player
	endLife context.CancelFunc

	tabs    []*tab
	current *tab
	// active is the tab that was last told it is active, or nil.
	active *tab
	frame  *frame
	sheets []*kit.Sheet
	// settingsForm is made once, because its controls observe the settings for good.
	settingsForm fyne.CanvasObject
	resized      kit.Cancel
	closed       bool
}

// New builds the window over a store, with options that are valid. Running the app shows it.
func New(app fyne.App, games *store.Store, options Options) *Window {
	life, end := context.WithCancel(context.Background())
	w := &Window{app: app, store: games, scheduler: kit.NewScheduler(life), endLife: end, tabs: tabs()}
	w.speaker = sound.NewPlayer()
	w.post = func(do func()) { w.scheduler.After(0, do) } // the live scheduler is safe from any goroutine
	w.open(options)
	return w
}

func (w *Window) open(options Options) {
	var damage error
	w.settings, damage = kit.OpenSettings(w.store)
	w.followSettings()
	w.buildWindow()
	w.watchSaving()
	w.showFirstTab(options)
	if damage != nil {
		w.env().Notify("The settings could not be read, so the usual ones are in use: " + damage.Error())
	}
	if options.File != "" {
		w.openFile(options.File)
	}
}

func (w *Window) buildWindow() {
	w.app.SetIcon(fyne.NewStaticResource("icon.png", resources.Icon()))
	w.window = w.app.NewWindow("Saloon")
	w.frame = newFrame(w)
	w.window.SetMaster()
	w.window.SetPadded(false)
	w.window.SetMainMenu(w.menus())
	w.window.SetContent(w.frame.content)
	w.window.Resize(sizeSetting.Get(w.settings).Max(smallestWindow).Min(largestWindow))
	w.window.CenterOnScreen()
	w.window.SetOnClosed(w.Close)
	w.window.SetOnDropped(w.dropped)
	w.window.Canvas().SetOnTypedKey(w.routeKey)
	w.window.Canvas().SetOnTypedRune(w.routeRune)
}

// Show puts the window on the screen.
func (w *Window) Show() { w.window.Show() }

// Close stops the games and returns once all is saved. Closing the window calls it, but a signal
// does not; a second call does nothing.
func (w *Window) Close() {
	if w.closed {
		return
	}
	w.closed = true
	w.syncActive()
	for _, t := range w.tabs {
		if closer, ok := t.screen.(kit.Closer); ok {
			closer.Close()
		}
	}
	w.rememberSize()
	w.endLife()
	w.speaker.Close()
	w.store.Wait()
}

func (w *Window) env() kit.Env {
	return kit.Env{Shell: shell{w}, Scheduler: w.scheduler, Settings: w.settings, Store: w.store, Sound: w.speaker}
}

func (w *Window) showFirstTab(options Options) {
	first := w.tab(nameOf(options.game()))
	if first != nil {
		first.launch = options.launch()
	} else if first = w.tab(tabSetting.Get(w.settings)); first == nil && len(w.tabs) > 0 {
		first = w.tabs[0]
	}
	w.show(first)
}

// tab returns the tab of a name, or nil.
func (w *Window) tab(name tabName) *tab {
	if i := slices.IndexFunc(w.tabs, func(t *tab) bool { return t.name == name }); i >= 0 {
		return w.tabs[i]
	}
	return nil
}

// show brings a tab to the front, and builds it the first time.
func (w *Window) show(t *tab) {
	if t == nil || t == w.current {
		return
	}
	w.current = t
	w.window.Canvas().Unfocus()
	fresh := t.screen == nil
	if fresh {
		env := w.env()
		env.Motion = kit.NewMotion(w.scheduler, w.settings)
		t.motion, t.screen = env.Motion, t.build(env)
		t.page = t.screen.Content()
		w.frame.pages.Add(t.page)
	}
	w.frame.show(t)
	if game, ok := t.screen.(kit.GameScreen); ok && fresh {
		game.Start(t.launch)
	}
	t.started = true
	tabSetting.Set(w.settings, t.name)
	w.syncActive()
}

// syncActive tells the screens whose turn it is: the one in front, unless a dialog covers it.
func (w *Window) syncActive() {
	if was := w.active; was != nil && was != w.reachable() {
		w.active = nil
		was.screen.SetActive(false)
	}
	if now := w.reachable(); now != nil && now != w.active {
		w.active = now
		now.screen.SetActive(true)
	}
}

func (w *Window) reachable() *tab {
	if w.closed || len(w.sheets) > 0 || w.current == nil || !w.current.started {
		return nil
	}
	return w.current
}

// screen returns the screen in front, or nil.
func (w *Window) screen() kit.Screen {
	if w.current == nil {
		return nil
	}
	return w.current.screen
}

// noteResize saves the size once the edge has come to rest, so that a crash does not lose it.
func (w *Window) noteResize() {
	w.resized.Stop()
	w.resized = w.scheduler.After(time.Second, w.rememberSize)
}

func (w *Window) rememberSize() {
	if size := w.window.Canvas().Size(); !w.window.FullScreen() && size != sizeSetting.Get(w.settings) {
		sizeSetting.Set(w.settings, size)
	}
}

// watchSaving says, once, that games are not being saved.
func (w *Window) watchSaving() {
	w.store.OnFailure(func(err error) {
		w.post(func() {
			w.frame.warnUnsaved()
			w.env().Notify("Your games are not being saved, but you can play on: " + err.Error())
		})
	})
}
