package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// ClickArea is an unseen area that takes clicks, for a thing that has keys of its own.
type ClickArea struct {
	widget.BaseWidget
	// Name says what the area stands for.
	Name string
	// Live shows the pointing hand.
	Live bool
	// About says what it means, for a screen that shows that while OnHover says the pointer is on it.
	About   string
	OnHover func(over bool)

	tapped func()
}

// NewClickArea returns an area that calls tapped.
func NewClickArea(name string, tapped func()) *ClickArea {
	s := &ClickArea{Name: name, tapped: tapped}
	s.ExtendBaseWidget(s)
	return s
}

// Tapped implements [fyne.Tappable].
func (s *ClickArea) Tapped(*fyne.PointEvent) {
	Unfocus(s)
	s.tapped()
}

// MouseIn implements [desktop.Hoverable].
func (s *ClickArea) MouseIn(*desktop.MouseEvent) { s.hover(true) }

// MouseMoved implements [desktop.Hoverable].
func (*ClickArea) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (s *ClickArea) MouseOut() { s.hover(false) }

func (s *ClickArea) hover(over bool) {
	if s.OnHover != nil {
		s.OnHover(over)
	}
}

// Cursor implements [desktop.Cursorable].
func (s *ClickArea) Cursor() desktop.Cursor {
	if s.Live {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// CreateRenderer implements [fyne.Widget].
func (*ClickArea) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(Group()) }

// TabStop is an area that takes clicks and that Tab can reach. It draws only its hover and its focus.
type TabStop struct {
	Control
	// Name says what the stop stands for.
	Name string

	pressed func()
	keys    func(fyne.KeyName) (taken bool)
}

// NewKeyStop returns a stop for a group of [ClickArea] that lie over it. While it has the focus, keys
// gets the first pick of each key.
func NewKeyStop(name string, keys func(fyne.KeyName) (taken bool)) *TabStop {
	s := &TabStop{Name: name, keys: keys}
	s.Extend(s)
	return s
}

// NewTabStop returns a stop that calls pressed at a click, Enter or Space.
func NewTabStop(name string, pressed func()) *TabStop {
	s := NewKeyStop(name, func(key fyne.KeyName) bool {
		presses := key == fyne.KeySpace || IsEnter(key)
		if presses {
			pressed()
		}
		return presses
	})
	s.pressed = pressed
	return s
}

// Tapped implements [fyne.Tappable].
func (s *TabStop) Tapped(*fyne.PointEvent) {
	Unfocus(s)
	if s.pressed != nil {
		s.pressed()
	}
}

// TypedKey implements [fyne.Focusable].
func (s *TabStop) TypedKey(event *fyne.KeyEvent) {
	if !s.Usable() || !s.keys(event.Name) {
		s.Control.TypedKey(event)
	}
}

// CreateRenderer implements [fyne.Widget].
func (s *TabStop) CreateRenderer() fyne.WidgetRenderer {
	outer, inner := NewShape(), NewShape()
	return &redrawer{drawing: drawing{[]fyne.CanvasObject{outer, inner}}, owner: s, draw: func(size fyne.Size) {
		s.drawRing(Rect{W: size.Width, H: size.Height, Zoom: 1}, outer, inner)
	}}
}

// drawRing uses two colours for the focus, so that it shows on any ground.
func (s *TabStop) drawRing(box Rect, outer, inner *canvas.Rectangle) {
	switch {
	case s.Focused():
		box.Inset(-2, -2).Paint(outer, ShapeStyle{Edge: Deep, Stroke: 5, Radius: Radius + 2})
		box.Inset(-1, -1).Paint(inner, ShapeStyle{Edge: Sky, Stroke: 3, Radius: Radius + 1})
	case s.Hovered() && s.pressed != nil:
		Hide(outer)
		box.Paint(inner, ShapeStyle{Fill: Alpha(Brass, 0.2), Edge: Brass, Stroke: Stroke, Radius: Radius})
	default:
		Hide(outer, inner)
	}
}
