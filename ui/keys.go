package ui

import (
	"fyne.io/fyne/v2"

	"saloon/ui/internal/kit"
)

// routeKey is where every key arrives that no focused control had a use for. It goes to the top
// dialog if there is one, and otherwise to the window or the screen in front.
func (w *Window) routeKey(event *fyne.KeyEvent) {
	defer kit.AskForFrame()
	key, canvas := event.Name, w.window.Canvas()
	if kit.IsEnter(key) {
		key = fyne.KeyReturn
	}
	switch top := canvas.Overlays().Top(); {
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
	case w.active != nil:
		w.active.screen.Key(key)
	}
}

func (w *Window) routeRune(r rune) {
	if typist, ok := w.screen().(kit.Typist); ok && w.active != nil {
		typist.Rune(r)
		kit.AskForFrame()
	}
}
