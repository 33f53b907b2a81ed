// Command empty is the yardstick of the window's benchmark: a Fyne window of Saloon's size with one
// label in it.
package main

import (
	"io"
	"log"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"

	_ "saloon/cmd/saloon/internal/locale"
)

func main() {
	log.SetOutput(io.Discard) // Fyne complains of a test's desk, which has no cache folder and no D-Bus
	window := app.NewWithID("").NewWindow("Empty")
	window.SetContent(widget.NewLabel("Empty"))
	window.Resize(fyne.NewSize(1280, 690))
	window.CenterOnScreen()
	window.ShowAndRun()
}
