// Package native reaches under Fyne, to GLFW, for what Fyne does not tell: whether a key is a
// repeat, where it lies on the keyboard, whether the window is minimised, and the monitor's size.
//
// Everything here belongs to the UI thread.
package native

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// Listener hears a window's events before Fyne does.
type Listener struct {
	// Key reports whether Fyne should hear of a keystroke, and of the character that it types.
	Key func(Keystroke) bool
	// Char reports whether Fyne should hear of a character, now that it has heard of its key.
	Char func() bool
	// Minimised hears that the window has been minimised or restored.
	Minimised func(bool)
}

// onGLFW is what the windows of Fyne's desktop driver have, and those of its test driver lack.
type onGLFW interface{ RunWithContext(func()) }

// Listen starts to report the events of a window that has been shown. On the test driver it does nothing.
func Listen(window fyne.Window, listener Listener) {
	view := viewOf(window)
	if view == nil {
		return
	}
	var (
		fyneKey  glfw.KeyCallback
		fyneChar glfw.CharCallback
		dropped  bool
	)
	fyneKey = view.SetKeyCallback(func(w *glfw.Window, key glfw.Key, code int, action glfw.Action, mods glfw.ModifierKey) {
		if dropped = !listener.Key(keystroke(key, code, action, mods)); !dropped {
			fyneKey(w, key, code, action, mods)
		}
	})
	fyneChar = view.SetCharCallback(func(w *glfw.Window, char rune) {
		if !dropped && listener.Char() {
			fyneChar(w, char)
		}
	})
	view.SetIconifyCallback(func(_ *glfw.Window, minimised bool) { listener.Minimised(minimised) })
}

func viewOf(window fyne.Window) (view *glfw.Window) {
	if onScreen, ok := window.(onGLFW); ok {
		onScreen.RunWithContext(func() { view = glfw.GetCurrentContext() })
	}
	return view
}
