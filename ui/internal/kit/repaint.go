package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// LaidOut returns a widget's new renderer, laid out at the widget's size. Every CreateRenderer ends
// with it or with a Refresh: Fyne discards the renderer of a widget that has been hidden for a
// minute, and does not lay out the next.
func LaidOut(widget fyne.Widget, renderer fyne.WidgetRenderer) fyne.WidgetRenderer {
	if size := widget.Size(); !size.IsZero() {
		renderer.Layout(size)
	}
	return renderer
}

// Repaint has an object painted afresh. Use it in place of [canvas.Refresh], and of a raster's own
// Refresh. Fyne forgets the canvas of an object that has been left alone for a minute, even one in
// sight, and ignores those two until the next frame.
func Repaint(object fyne.CanvasObject) {
	on := canvasOf(object)
	if on == nil {
		return
	}
	on.Refresh(object)
	// Asking keeps Fyne from forgetting the focused control, which onShow would then take for new.
	if focused, ok := on.Focused().(fyne.CanvasObject); ok {
		canvasOf(focused)
	}
}

// AskForFrame has the window drawn again, so that whatever was moved, shown or hidden is seen even
// if Fyne has forgotten its canvas. It follows each key and each of the scheduler's calls.
func AskForFrame() { Repaint(nothing) }

var nothing = &canvas.Rectangle{}
