package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/bang"
	"saloon/ui/internal/cazador"
	"saloon/ui/internal/dragons"
	"saloon/ui/internal/history"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/today"
)

// tabs lists the window's tabs from the left. A new screen needs one line here: the menus, the
// order of Help and --game all follow from it.
func tabs() []*tab {
	return []*tab{
		newTab("bang", "app.tab-bang", "roles/sheriff", bang.New),
		newTab("cazador", "app.tab-cazador", "animals/jaguar", cazador.New),
		newTab("dragons", "app.tab-dragons", "dragons/fire", dragons.New),
		newTab("history", "app.tab-history", "tokens/trophy", history.New),
		newTab(todayTab, "app.tab-today", "tokens/calendar", today.New),
	}
}

// tabName names a tab in the settings, and its first help page. A game's tab has its game's name.
type tabName string

const todayTab tabName = "today"

func nameOf(game record.Kind) tabName { return tabName(game) }

// tab is one screen, and how to build it when it is first shown.
type tab struct {
	name    tabName
	title   lang.Key
	picture string
	build   func(kit.Env) kit.Screen
	// isGame says that the screen is a [kit.GameScreen].
	isGame bool

	launch    kit.Launch
	env       kit.Env
	screen    kit.Screen
	page      fyne.CanvasObject
	started   bool
	attention kit.Attention
}

func newTab[S kit.Screen](name tabName, title lang.Key, picture string, build func(kit.Env) S) *tab {
	var screen S
	_, isGame := kit.Screen(screen).(kit.GameScreen)
	return &tab{
		name: name, title: title, picture: picture, isGame: isGame,
		build: func(env kit.Env) kit.Screen { return build(env) },
	}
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
	if t.screen == nil {
		t.env.Motion = kit.NewMotion(w.scheduler, w.settings)
		w.install(t, t.build)
	}
	w.frame.show(t)
	if game, ok := t.screen.(kit.GameScreen); ok && !t.started {
		game.Start(t.launch)
	}
	t.started, t.launch = true, kit.Launch{}
	tabSetting.Set(w.settings, t.name)
	w.updateAttention()
}

// install gives a tab the screen that build makes, in the window's language.
func (w *Window) install(t *tab, build func(kit.Env) kit.Screen) {
	env := w.env()
	env.Motion, env.Settings = t.env.Motion, w.settings.Share()
	t.env, t.screen = env, build(env)
	t.page = t.screen.Content()
	w.frame.pages.Add(t.page)
}

// updateAttention tells each screen whether it can be seen and reached. The one in front hears last.
func (w *Window) updateAttention() {
	for _, t := range w.tabs {
		if t != w.current && t.started {
			t.attention.Update(t.screen, false, false)
		}
	}
	if t := w.current; t != nil && t.started {
		inSight := !w.closed && !w.minimised && !kit.ScreenHidden(w.sheets)
		t.attention.Update(t.screen, inSight, inSight && len(w.sheets) == 0)
	}
}

func (w *Window) setMinimised(minimised bool) {
	w.minimised = minimised
	w.updateAttention()
}

// active returns the tab that the person can reach, or nil.
func (w *Window) active() *tab {
	if w.current == nil || !w.current.attention.Active() {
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
