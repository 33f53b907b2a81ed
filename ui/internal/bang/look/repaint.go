package look

import "fyne.io/fyne/v2"

// Repaint has an object painted afresh. Its own Refresh is not enough: Fyne forgets every minute
// which canvas an object is on, and drops a refresh that comes before the next frame with the
// object in it. A picture would then go on showing its old texture.
func Repaint(object fyne.CanvasObject) {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		window.Canvas().Refresh(object)
	}
}
