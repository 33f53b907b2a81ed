package ui

import (
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"saloon/game/record"
	"saloon/ui/internal/kit"
)

// menus is the one table of commands and their shortcuts. On a Mac, Fyne moves Settings and About
// to the program's own menu and leaves Quit to the system.
func (w *Window) menus() *fyne.MainMenu {
	env, line := w.env(), fyne.NewMenuItemSeparator
	game := fyne.NewMenu("Game",
		w.command("New game", shortcut(fyne.KeyN), w.newGame),
		w.command("Open a file…", shortcut(fyne.KeyO), env.OpenFile),
		line(),
		&fyne.MenuItem{Label: "Undo", Shortcut: &fyne.ShortcutUndo{}, Action: w.undo},
		w.command("Resign…", nil, w.resign),
		line(),
		w.command("Settings…", shortcut(fyne.KeyComma), w.showSettings),
	)
	if runtime.GOOS != "darwin" {
		quit := &fyne.MenuItem{Label: "Quit", IsQuit: true, Shortcut: shortcut(fyne.KeyQ), Action: w.window.Close}
		game.Items = append(game.Items, line(), quit)
	}
	help := fyne.NewMenu("Help",
		w.command("How to play", nil, w.showHelp),
		w.command("Learn BANG! in five minutes", nil, w.startLesson),
		w.command("Keys", nil, func() { env.ShowHelp("keys") }),
		line(),
		w.command("About", nil, w.showAbout),
	)
	return fyne.NewMainMenu(game, w.viewMenu(), help)
}

func (w *Window) viewMenu() *fyne.Menu {
	view := fyne.NewMenu("View")
	for i, t := range w.tabs {
		digit := fyne.KeyName(strconv.Itoa(i + 1))
		view.Items = append(view.Items, w.command(t.title, shortcut(digit), func() { w.show(t) }))
	}
	mute := &desktop.CustomShortcut{KeyName: fyne.KeyM, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	view.Items = append(view.Items,
		fyne.NewMenuItemSeparator(),
		w.command("Sound off or on", mute, w.toggleMute),
		w.command("Full screen", nil, w.toggleFullScreen),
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
	if entry, ok := w.window.Canvas().Focused().(*kit.Entry); ok {
		entry.Undo()
	} else if undoer, ok := w.screen().(kit.Undoer); ok && w.active != nil {
		undoer.Undo()
	} else if w.active != nil {
		w.env().Notify("Nothing can be taken back here.")
	}
}

func (w *Window) resign() {
	game, ok := w.screen().(kit.GameScreen)
	if !ok || !game.CanResign() {
		w.env().Notify("There is no game in progress to resign.")
		return
	}
	w.env().Confirm("Resign this game?", "It will count as a loss, and stay in the history.", "Resign", func() {
		if game.CanResign() {
			game.Resign()
		}
	})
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
