package native

import (
	"image"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// Monitor is the room that a window can have. Its zero value is a monitor that is not known.
type Monitor struct {
	// Room is what the task bar and the window's own title bar leave, in the monitor's coordinates.
	Room image.Rectangle
	// Scale is how many of those the system gives to one of Fyne's units.
	Scale float32
	// Places says that a window may choose its own position, as it may not under Wayland.
	Places bool
}

// The heights to allow, at a scale of 1, for what the system does not report.
const (
	titleBar = 32
	taskBar  = 40
)

// FirstMonitor returns the monitor on which a window that has yet to be shown will open.
func FirstMonitor(window fyne.Window) Monitor {
	if _, ok := window.(onGLFW); !ok {
		return Monitor{}
	}
	return measure(glfw.GetPrimaryMonitor())
}

// MonitorOf returns the monitor under the middle of a window that has been shown.
func MonitorOf(window fyne.Window) Monitor {
	if view := viewOf(window); view != nil && glfw.GetPlatform() != glfw.PlatformWayland {
		middle := image.Pt(view.GetPos()).Add(image.Pt(view.GetSize()).Div(2))
		for _, monitor := range glfw.GetMonitors() {
			if middle.In(workArea(monitor)) {
				return measure(monitor)
			}
		}
	}
	return FirstMonitor(window)
}

func workArea(monitor *glfw.Monitor) image.Rectangle {
	x, y, width, height := monitor.GetWorkarea()
	return image.Rect(x, y, x+width, y+height)
}

func measure(monitor *glfw.Monitor) Monitor {
	if monitor == nil || monitor.GetVideoMode() == nil {
		return Monitor{}
	}
	m := Monitor{Room: workArea(monitor), Scale: systemScale(monitor), Places: glfw.GetPlatform() != glfw.PlatformWayland}
	if m.Room.Dy() == monitor.GetVideoMode().Height {
		m.Room.Max.Y -= int(taskBar * m.Scale)
	}
	m.Room.Min.Y += int(titleBar * m.Scale)
	return m
}

// systemScale works out what Fyne will, which Fyne tells only once the window is up.
func systemScale(monitor *glfw.Monitor) float32 {
	switch {
	case runtime.GOOS == "darwin":
		return 1
	case runtime.GOOS == "windows", glfw.GetPlatform() == glfw.PlatformWayland:
		scale, _ := monitor.GetContentScale()
		return max(scale, 1)
	}
	const usualDPI, absurdDPI, mmPerInch = 120, 1000, 25.4
	mm, _ := monitor.GetPhysicalSize()
	dpi := float32(monitor.GetVideoMode().Width) * mmPerInch / float32(max(mm, 1))
	if dpi > absurdDPI || os.Getenv("FYNE_DISABLE_DPI_DETECTION") != "" {
		return 1
	}
	return max(dpi/usualDPI, 1)
}
