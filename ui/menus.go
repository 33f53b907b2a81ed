package ui

import (
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
)

// menus is the one table of commands and their shortcuts. A Mac has a Quit of its own.
func (w *Window) menus() *fyne.MainMenu {
	env, say, line := w.env(), w.lang.Say, fyne.NewMenuItemSeparator
	placed := placedLabels(runtime.GOOS, w.lang)
	game := fyne.NewMenu(say("app.menu-game"),
		w.command(say("app.menu-new"), shortcut(fyne.KeyN), w.newGame),
		w.command(say("app.menu-open"), shortcut(fyne.KeyO), env.OpenFile),
		line(),
		w.command(say("app.menu-host"), nil, w.host),
		w.command(say("app.menu-join"), shortcut(fyne.KeyJ), func() { w.join("") }),
		line(),
		&fyne.MenuItem{Label: say("app.menu-undo"), Shortcut: &fyne.ShortcutUndo{}, Action: w.undo},
		w.command(say("app.menu-resign"), nil, w.resign),
		line(),
		w.command(placed.Say("app.menu-settings"), shortcut(fyne.KeyComma), w.showSettings),
	)
	if runtime.GOOS != "darwin" {
		quit := &fyne.MenuItem{Label: say("app.menu-quit"), IsQuit: true, Shortcut: shortcut(fyne.KeyQ), Action: w.window.Close}
		game.Items = append(game.Items, line(), quit)
	}
	help := fyne.NewMenu(say("app.help"),
		w.command(say("app.menu-how-to-play"), nil, w.showHelp),
		w.command(say("app.menu-lesson"), nil, w.startLesson),
		w.command(say("app.menu-keys"), nil, func() { env.ShowHelp("keys") }),
		line(),
		w.command(placed.Say("app.menu-about"), nil, w.showAbout),
	)
	menus := fyne.NewMainMenu(game, w.viewMenu(), help)
	if runtime.GOOS != "darwin" {
		for _, menu := range menus.Items {
			for _, item := range menu.Items {
				w.labelShortcut(item)
			}
		}
	}
	return menus
}

// undrawn is a shortcut that works, but whose keys Fyne does not know how to draw.
type undrawn struct{ fyne.Shortcut }

// labelShortcut writes an item's keys in its label. Fyne would draw them too faintly to read, and
// in English.
func (w *Window) labelShortcut(item *fyne.MenuItem) {
	keys, ok := item.Shortcut.(fyne.KeyboardShortcut)
	if !ok {
		return
	}
	parts := lang.Parts{"Item": item.Label, "Key": string(keys.Key())}
	if item.Label = w.lang.Say("app.with-ctrl", parts); keys.Mod()&fyne.KeyModifierShift != 0 {
		item.Label = w.lang.Say("app.with-ctrl-shift", parts)
	}
	item.Shortcut = undrawn{keys}
}

// placedLabels returns the language for Settings and About. On a Mac, Fyne moves them to the
// program's own menu, and knows them only by their English labels.
func placedLabels(system string, p lang.Printer) lang.Printer {
	if system == "darwin" {
		return lang.Printer{}
	}
	return p
}

func (w *Window) viewMenu() *fyne.Menu {
	say := w.lang.Say
	view := fyne.NewMenu(say("app.menu-view"))
	for i, t := range w.tabs {
		digit := fyne.KeyName(strconv.Itoa(i + 1))
		view.Items = append(view.Items, w.command(say(t.title), shortcut(digit), func() { w.show(t) }))
	}
	mute := &desktop.CustomShortcut{KeyName: fyne.KeyM, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	view.Items = append(view.Items,
		fyne.NewMenuItemSeparator(),
		w.command(say("app.menu-mute"), mute, w.toggleMute),
		w.command(say("app.menu-full-screen"), nil, w.toggleFullScreen),
	)
	return view
}

// command makes an item that does nothing under a dialog, where Fyne would still fire its shortcut.
func (w *Window) command(label string, keys fyne.Shortcut, do func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: keys, Action: func() {
		if len(w.sheets) == 0 {
			do()
		}
	}}
}

// shortcut is a key with Ctrl, or with Cmd on a Mac.
func shortcut(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// newGame means the first game when the tab in front is not a game's.
func (w *Window) newGame() {
	if _, ok := w.screen().(kit.GameScreen); !ok {
		w.show(w.tabs[0])
	}
	if game, ok := w.screen().(kit.GameScreen); ok {
		game.NewGame()
	}
}

// undo leaves the shortcut to an entry that is being typed in.
func (w *Window) undo() {
	if entry, ok := w.window.Canvas().Focused().(kit.TextBox); ok {
		entry.Undo()
	} else if undoer, ok := w.screen().(kit.Undoer); ok && w.active() != nil {
		undoer.Undo()
	} else if w.active() != nil {
		w.env().Notify(w.lang.Say("app.nothing-to-undo"))
	}
}

func (w *Window) resign() {
	game, ok := w.screen().(kit.GameScreen)
	if !ok || !game.CanResign() {
		w.env().Notify(w.lang.Say("app.nothing-to-resign"))
		return
	}
	w.env().ConfirmResign(game)
}

func (w *Window) host() {
	w.env().ShowGame(record.Bang)
	if game, ok := w.screen().(kit.Networked); ok {
		game.Host()
	}
}

func (w *Window) join(link string) {
	w.env().ShowGame(record.Bang)
	if game, ok := w.screen().(kit.Networked); ok {
		game.Join(link)
	}
}

func (w *Window) startLesson() {
	w.env().ShowGame(record.Bang)
	if teacher, ok := w.screen().(kit.Teacher); ok {
		teacher.Lesson()
	}
}

func (w *Window) showHelp() { w.env().ShowHelp(string(tabSetting.Get(w.settings))) }

func (w *Window) toggleMute() { kit.MuteSetting.Set(w.settings, !kit.MuteSetting.Get(w.settings)) }

func (w *Window) toggleFullScreen() { w.window.SetFullScreen(!w.window.FullScreen()) }
