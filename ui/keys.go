package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"saloon/ui/internal/kit"
	"saloon/ui/internal/native"
)

// heldKey is a key that is down.
type heldKey struct {
	// letter replaces the layout's own name for the key, unless it is "".
	letter fyne.KeyName
	// inEntry says that the key went down in a text box.
	inEntry bool
	// routed is the name by which the screen heard of the key, or "".
	routed fyne.KeyName
}

// admitKey sees every keystroke before Fyne does, wherever the focus is, and reports whether it may
// go on. A held key's repeats may move a cursor or edit the text that it began in, and nothing else.
func (w *Window) admitKey(stroke native.Keystroke) bool {
	_, inEntry := w.window.Canvas().Focused().(kit.TextBox)
	w.keyWasCommand = false
	switch stroke.Phase {
	case native.Down:
		w.held[stroke.Code] = heldKey{letter: stroke.Letter, inEntry: inEntry}
	case native.Repeat:
		return kit.MovesCursor(stroke.Name) || stroke.Edits && inEntry && w.held[stroke.Code].inEntry
	case native.Up:
		if t := w.active(); t != nil {
			t.attention.KeyUp(t.screen, w.held[stroke.Code].routed)
			kit.AskForFrame()
		}
		delete(w.held, stroke.Code)
	}
	return true
}

// admitChar keeps the letter that opened a dialog from being typed into that dialog's text box.
func (w *Window) admitChar() bool { return !w.keyWasCommand }

// routeKey is where every key arrives that no focused control had a use for. It goes to the top
// dialog if there is one, and otherwise to the window or the screen in front.
func (w *Window) routeKey(event *fyne.KeyEvent) {
	defer kit.AskForFrame()
	key, canvas := w.nameKey(event), w.window.Canvas()
	switch top, t := canvas.Overlays().Top(), w.active(); {
	case top != nil:
		if sheet, ok := top.(*kit.Sheet); ok {
			sheet.Key(key)
		} else if key == fyne.KeyEscape {
			top.Hide() // one of Fyne's own pop-ups
		}
	case key == fyne.KeyEscape && canvas.Focused() != nil:
		canvas.Unfocus()
	case key == fyne.KeyF1:
		w.showHelp()
	case key == fyne.KeyF11:
		w.toggleFullScreen()
	case t != nil:
		t.attention.Key(t.screen, key)
		w.keyWasCommand = len(w.sheets) > 0
	}
}

// nameKey returns the name that screens know a key by, and keeps it for when the key comes up.
func (w *Window) nameKey(event *fyne.KeyEvent) fyne.KeyName {
	code := native.ScanCode(event.Physical.ScanCode)
	held := w.held[code]
	if held.routed = cmp.Or(held.letter, event.Name); kit.IsEnter(held.routed) {
		held.routed = fyne.KeyReturn
	}
	w.held[code] = held
	return held.routed
}

func (w *Window) routeRune(r rune) {
	if typist, ok := w.screen().(kit.Typist); ok && w.active() != nil {
		typist.Rune(r)
		kit.AskForFrame()
	}
}
