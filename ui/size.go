package ui

import (
	"image"
	"math"
	"os"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"saloon/ui/internal/kit"
	"saloon/ui/internal/native"
)

// zoom is how large everything is drawn, in percent of what the system asks for.
type zoom int

// autoZoom is the system's size, or larger on a monitor with room for much more.
const autoZoom zoom = 0

var zooms = []zoom{autoZoom, 80, 100, 120, 150, 200}

// The first size leaves room for a title bar and a task bar at 1366×768.
var (
	sizeSetting = kit.Setting[fyne.Size]{Key: "window.size", Default: fyne.NewSize(1280, 690)}
	zoomSetting = kit.Setting[zoom]{Key: "window.zoom"}
)

var (
	smallestWindow = fyne.NewSize(1024, 680)
	largestWindow  = fyne.NewSize(7680, 4320)
	// roomyMonitor is the most room, in Fyne's units, that autoZoom leaves unmagnified.
	roomyMonitor = fyne.NewSize(1920, 1040)
)

// scaleVariable is the only way to set Fyne's scale. Fyne reads it again whenever the theme is set.
const scaleVariable = "FYNE_SCALE"

// display is the monitor, and how large the person wants things on it.
type display struct {
	monitor native.Monitor
	// own is the scale that the person gave to Fyne itself, or 0.
	own float32
}

func ownScale(app fyne.App) float32 {
	if scale, err := strconv.ParseFloat(os.Getenv(scaleVariable), 32); err == nil && scale > 0 {
		return float32(scale)
	}
	if scale := app.Settings().Scale(); scale > 0 && scale != 1 {
		return scale
	}
	return 0
}

// fit returns the scale at which a size would just fill the monitor.
func (d display) fit(size fyne.Size) float32 {
	return min(float32(d.monitor.Room.Dx())/size.Width, float32(d.monitor.Room.Dy())/size.Height)
}

// scale returns the monitor's pixels to one of Fyne's units, in the tenths that Fyne rounds to. It
// is what the zoom asks for, as far as the smallest window still fits.
func (d display) scale(z zoom) float32 {
	const smallest, tenths = 0.5, 10
	wanted := d.monitor.Scale
	if d.own > 0 {
		wanted *= d.own
	}
	if z > autoZoom {
		wanted *= float32(z) / 100
	} else if d.own == 0 {
		wanted = max(wanted, d.fit(roomyMonitor))
	}
	fitting := math.Floor(float64(d.fit(smallestWindow))*tenths + 1e-3)
	return max(float32(min(math.Round(float64(wanted)*tenths), fitting)/tenths), smallest)
}

// room returns the size of the largest window that fits.
func (d display) room(z zoom) fyne.Size {
	if d.monitor.Room.Empty() {
		return largestWindow
	}
	scale := d.scale(z)
	return fyne.NewSize(float32(d.monitor.Room.Dx())/scale, float32(d.monitor.Room.Dy())/scale)
}

// fitMonitor sets the scale, and gives the window as much of a size as fits, in the monitor's middle.
func (w *Window) fitMonitor(monitor native.Monitor, size fyne.Size) {
	w.display.monitor = monitor
	z := zoomSetting.Get(w.settings)
	size = size.Min(w.display.room(z)).Max(smallestWindow)
	if !w.window.FullScreen() {
		w.window.Resize(size)
	}
	placed, ok := w.window.(desktop.Window)
	if !ok || monitor.Room.Empty() {
		return
	}
	scale := w.display.scale(z)
	_ = os.Setenv(scaleVariable, strconv.FormatFloat(float64(scale/monitor.Scale), 'f', 4, 32)) // the name is valid
	if monitor.Places && !w.window.FullScreen() {
		spare := monitor.Room.Size().Sub(image.Pt(int(size.Width*scale), int(size.Height*scale)))
		corner := monitor.Room.Min.Add(spare.Div(2))
		placed.RequestPosition(corner.X, corner.Y)
	}
}

func (w *Window) applyZoom() {
	w.fitMonitor(native.MonitorOf(w.window), w.window.Canvas().Size())
	w.applyTheme()
}

// noteResize saves the size once the edge has come to rest, so that a crash does not lose it.
func (w *Window) noteResize() {
	w.resized.Stop()
	w.resized = w.scheduler.After(time.Second, w.rememberSize)
}

func (w *Window) rememberSize() {
	if size := w.window.Canvas().Size(); !w.window.FullScreen() && size != sizeSetting.Get(w.settings) {
		sizeSetting.Set(w.settings, size)
	}
}
