package ui

import (
	"os"
	"runtime"

	fynelang "fyne.io/fyne/v2/lang"

	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
)

// languageSetting is a language's code, or "" to follow the system.
var languageSetting = kit.Setting[string]{Key: "language"}

// systemLanguages returns the person's wishes. Windows and macOS seldom put them in the environment.
func systemLanguages() []string {
	wishes := lang.FromEnvironment(os.Getenv)
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		wishes = append(wishes, fynelang.SystemLocale().LanguageString())
	}
	return wishes
}

// findLanguage looks a code up as the window will.
func findLanguage(code string) (p lang.Printer, known []string, ok bool) {
	library, _ := lang.OpenHome(store.Home()) // the window tells of faults in the files
	for _, each := range library.All() {
		known = append(known, each.Tag())
	}
	p, ok = library.Find(code)
	return p, known, ok
}

// chosenLanguage returns the language of the choice, or else of the system.
func (w *Window) chosenLanguage() lang.Printer {
	return w.languages.For(append([]string{w.languageChoice}, w.systemLanguages...)...)
}

// chooseLanguage keeps a code, or "" for the system's, and has the whole window follow at once.
func (w *Window) chooseLanguage(code string) {
	w.languageChoice = code
	languageSetting.Set(w.settings, code)
	if w.lang == w.chosenLanguage() {
		return
	}
	w.lang = w.chosenLanguage()
	w.window.SetMainMenu(w.menus())
	w.frame.relabel(w.lang)
	for _, t := range w.tabs {
		if t.screen != nil {
			w.rebuild(t)
		}
	}
	front := w.current
	w.current = nil
	w.show(front)
}

// rebuild replaces a tab's screen with one in the window's language. A screen with nothing to hand
// over is dropped, to be built again when it is next shown.
func (w *Window) rebuild(t *tab) {
	t.attention.Update(t.screen, false, false)
	t.env.Motion.Skip()
	t.env.Settings.Release()
	w.frame.pages.Remove(t.page)
	if old, ok := t.screen.(kit.Rebuilder); ok {
		w.install(t, old.Rebuild)
		t.page.Resize(w.frame.pages.Size())
		return
	}
	if closer, ok := t.screen.(kit.Closer); ok {
		closer.Close()
	}
	w.store.Wait()
	t.screen, t.page, t.started = nil, nil, false
}
