// Package ui is Saloon's window: its tabs, menus, dialogs and settings, and the one router of keys.
//
// It knows each screen only as a kit.Screen, and no game's rules. The screens are under internal/,
// and the terminal games are in package term.
package ui

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"syscall"

	"fyne.io/fyne/v2"

	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/resources"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/native"
)

var tabSetting = kit.Setting[tabName]{Key: "window.tab"}

// Window is the program's one window.
type Window struct {
	app       fyne.App
	window    fyne.Window
	store     *store.Store
	settings  *kit.Settings
	scheduler kit.Scheduler
	// post runs a function on the UI thread, from any goroutine.
	post func(func())
	// halt silences the scheduler, from any goroutine.
	halt    func()
	speaker *sound.Player
	listen  string

	lang            lang.Printer
	languages       lang.Library
	systemLanguages []string
	// languageChoice is the code from --lang or the settings, or "" for the system's language.
	languageChoice string
	// systemVariant is our own reading of the desktop's theme, or "" where Fyne's can be trusted.
	systemVariant kit.Variant
	display       display

	tabs    []*tab
	current *tab
	frame   *frame
	sheets  []*kit.Sheet
	held    map[native.ScanCode]heldKey
	// keyWasCommand says that the latest key opened a dialog.
	keyWasCommand bool
	resized       kit.Cancel
	minimised     bool
	closed        bool
}

// New builds the window over a store, with options that are valid. Running the app shows it.
func New(app fyne.App, games *store.Store, options Options) *Window {
	w := &Window{
		app: app, store: games, tabs: tabs(), speaker: sound.NewPlayer(),
		systemLanguages: systemLanguages(), display: display{own: ownScale(app)},
	}
	w.scheduler, w.halt = kit.NewScheduler()
	w.post = func(do func()) { w.scheduler.After(0, do) } // the live scheduler is safe from any goroutine
	kit.DeferEmoji(func() { w.post(w.applyTheme) })
	w.followDesktopTheme()
	native.OnOpenFile(func(path string) { w.post(func() { w.openOverDialogs(path) }) })
	w.open(options)
	return w
}

func (w *Window) open(options Options) {
	var badSettings, badLanguage error
	w.settings, badSettings = kit.OpenSettings(w.store)
	w.languages, badLanguage = lang.OpenHome(w.store.Dir())
	w.languageChoice = cmp.Or(options.Lang, languageSetting.Get(w.settings))
	w.lang, w.listen, w.held = w.chosenLanguage(), cmp.Or(options.Listen, w.listen), map[native.ScanCode]heldKey{}
	w.followSettings()
	w.buildWindow()
	w.watchSaving()
	w.watchFonts()
	w.showFirstTab(options)
	if badLanguage != nil {
		w.notifyFault("app.language-unread", badLanguage)
	}
	if badSettings != nil {
		w.notifyFault("app.settings-unread", badSettings)
	}
	if options.File != "" {
		w.openFile(options.File)
	}
	if options.Link != "" {
		w.join(options.Link)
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
	w.fitMonitor(native.FirstMonitor(w.window), sizeSetting.Get(w.settings))
	w.window.SetOnClosed(w.Close)
	w.window.SetOnDropped(w.dropped)
	w.window.Canvas().SetOnTypedKey(w.routeKey)
	w.window.Canvas().SetOnTypedRune(w.routeRune)
}

// Show puts the window on the screen.
func (w *Window) Show() {
	w.quitOnSignal()
	w.window.Show()
	native.Listen(w.window, native.Listener{Key: w.admitKey, Char: w.admitChar, Minimised: w.setMinimised})
}

// quitOnSignal silences the scheduler as soon as a signal comes. Fyne quits at one too, but from then
// on it would run each timer's callback on that timer's own goroutine.
func (w *Window) quitOnSignal() {
	signalled, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	halt := w.halt
	forget := context.AfterFunc(signalled, func() {
		halt()
		fyne.Do(w.app.Quit)
	})
	w.halt = func() {
		forget()
		stop()
		halt()
	}
}

// Close stops the games and returns once all is saved. Closing the window calls it, but a signal
// does not; a second call does nothing.
func (w *Window) Close() {
	if w.closed {
		return
	}
	w.halt() // first, so that no timer runs while the games are being saved
	w.closed = true
	w.updateAttention()
	for _, t := range w.tabs {
		if closer, ok := t.screen.(kit.Closer); ok {
			closer.Close()
		}
	}
	w.rememberSize()
	w.speaker.Close()
	w.store.Wait()
}

func (w *Window) env() kit.Env {
	return kit.Env{
		Shell: shell{w}, Lang: w.lang, Scheduler: w.scheduler, Settings: w.settings, Store: w.store,
		Sound: w.speaker, Listen: w.listen,
	}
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

// watchSaving says, once, that games are not being saved.
func (w *Window) watchSaving() {
	w.store.OnFailure(func(err error) {
		w.post(func() {
			w.frame.warnUnsaved()
			w.notifyFault("app.not-saving-because", err)
		})
	})
}

// watchFonts says, once for each script, that no font has some letters.
func (w *Window) watchFonts() {
	kit.OnMissingFont(func(script string) {
		w.scheduler.After(0, func() { w.env().Notify(w.lang.Say("app.no-font", lang.Parts{"Script": script})) })
	})
}

func (w *Window) notifyFault(sentence lang.Key, err error) {
	w.env().Notify(w.lang.Say(sentence, lang.Parts{"Cause": w.explain(err)}))
}
