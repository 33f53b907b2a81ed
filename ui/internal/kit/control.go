package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Control is the base of a widget that takes clicks and that Tab can reach. It tracks the pointer
// and the focus, and passes every key on to the router. Embed it and call [Control.Extend].
type Control struct {
	widget.DisableableWidget
	self             fyne.Widget
	hovered, focused bool
}

// Extend names the widget that embeds the control.
func (c *Control) Extend(self fyne.Widget) {
	c.self = self
	c.ExtendBaseWidget(self)
}

// Hovered reports whether the pointer is over an enabled control.
func (c *Control) Hovered() bool { return c.hovered && !c.Disabled() }

// Focused reports whether the control should show a [FocusRing].
func (c *Control) Focused() bool { return c.focused && !c.Disabled() }

// Usable reports whether the control is shown and enabled. It may have stopped being so while it
// held the focus.
func (c *Control) Usable() bool { return !c.Disabled() && onShow(c.self) }

// SetEnabled enables or disables the control.
func (c *Control) SetEnabled(enabled bool) {
	if enabled {
		c.Enable()
	} else {
		c.Disable()
	}
}

// FocusGained implements [fyne.Focusable].
func (c *Control) FocusGained() { c.focused = true; c.self.Refresh() }

// FocusLost implements [fyne.Focusable].
func (c *Control) FocusLost() { c.focused = false; c.self.Refresh() }

// TypedKey passes the key on to the router.
func (c *Control) TypedKey(event *fyne.KeyEvent) { PassKey(c.self, event) }

// TypedRune passes the character on to the router.
func (c *Control) TypedRune(r rune) { passRune(c.self, r) }

// MouseIn implements [desktop.Hoverable].
func (c *Control) MouseIn(*desktop.MouseEvent) { c.hovered = true; c.self.Refresh() }

// MouseMoved implements [desktop.Hoverable].
func (*Control) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (c *Control) MouseOut() { c.hovered = false; c.self.Refresh() }

// Cursor implements [desktop.Cursorable].
func (c *Control) Cursor() desktop.Cursor {
	if c.Disabled() {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// PassKey hands the router a key that the focused object has no use for.
func PassKey(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if on := canvasOf(from); on != nil && on.OnTypedKey() != nil {
		on.OnTypedKey()(event)
	}
}

// Focus gives an object the keys.
func Focus(object interface {
	fyne.CanvasObject
	fyne.Focusable
}) {
	if on := canvasOf(object); on != nil {
		on.Focus(object)
	}
}

// Unfocus gives the keys back to the screen that holds object.
func Unfocus(object fyne.CanvasObject) {
	if on := canvasOf(object); on != nil {
		on.Unfocus()
	}
}

// IsEnter reports whether key is either Enter key.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// presses reports whether key works a focused control.
func presses(key fyne.KeyName) bool { return key == fyne.KeySpace || IsEnter(key) }

// canvasOf falls back on the one window, because Fyne knows no canvas for an object not yet drawn.
func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	driver := fyne.CurrentApp().Driver()
	if on := driver.CanvasForObject(object); on != nil {
		return on
	}
	if windows := driver.AllWindows(); len(windows) > 0 {
		return windows[len(windows)-1].Canvas()
	}
	return nil
}

// onShow relies on Fyne's giving the origin, or less, as the position of whatever is hidden. The
// shell's header keeps every control away from there. An object that has no canvas yet is new: a
// quick typist can reach it before its first frame.
func onShow(object fyne.CanvasObject) bool {
	driver := fyne.CurrentApp().Driver()
	at := driver.AbsolutePositionForObject(object)
	return object.Visible() && (at.X > 0 || at.Y > 0 || driver.CanvasForObject(object) == nil)
}

// FocusRing is the mark of the keyboard's focus. Its two colours show on any ground.
type FocusRing struct{ Shape *canvas.Rectangle }

// NewFocusRing returns a hidden ring, whose Shape goes behind an opaque control.
func NewFocusRing() FocusRing {
	shape := &canvas.Rectangle{FillColor: Sky, StrokeColor: Deep, StrokeWidth: 1, CornerRadius: Radius + GapXS}
	shape.Hidden = true
	return FocusRing{shape}
}

// Around shows or hides the ring around a control of some size.
func (f FocusRing) Around(size fyne.Size, shown bool) {
	f.Shape.Hidden = !shown
	Place(f.Shape, -GapXS, -GapXS, size.Width+2*GapXS, size.Height+2*GapXS)
}
