package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"saloon/ui/internal/kit"
)

// Spot is an unseen area that takes clicks, for a thing that has keys of its own.
type Spot struct {
	widget.BaseWidget
	// Name says what the spot stands for.
	Name string
	// Live shows the pointing hand.
	Live bool

	tapped func()
}

// NewSpot returns a spot that calls tapped.
func NewSpot(name string, tapped func()) *Spot {
	s := &Spot{Name: name, tapped: tapped}
	s.ExtendBaseWidget(s)
	return s
}

// Tapped implements [fyne.Tappable].
func (s *Spot) Tapped(*fyne.PointEvent) {
	kit.Unfocus(s)
	s.tapped()
}

// Cursor implements [desktop.Cursorable].
func (s *Spot) Cursor() desktop.Cursor {
	if s.Live {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// CreateRenderer implements [fyne.Widget].
func (*Spot) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(Group()) }

// Stop is an area that takes clicks and that Tab can reach. It draws only its hover and its focus.
type Stop struct {
	kit.Control
	// Name says what the stop stands for.
	Name string

	pressed func()
	keys    func(fyne.KeyName) (taken bool)
}

// NewKeyStop returns a stop for a group of [Spot] that lie over it. While it has the focus, keys
// gets the first pick of each key.
func NewKeyStop(name string, keys func(fyne.KeyName) (taken bool)) *Stop {
	s := &Stop{Name: name, keys: keys}
	s.Extend(s)
	return s
}

// NewStop returns a stop that calls pressed at a click, Enter or Space.
func NewStop(name string, pressed func()) *Stop {
	s := NewKeyStop(name, func(key fyne.KeyName) bool {
		presses := key == fyne.KeySpace || kit.IsEnter(key)
		if presses {
			pressed()
		}
		return presses
	})
	s.pressed = pressed
	return s
}

// Tapped implements [fyne.Tappable].
func (s *Stop) Tapped(*fyne.PointEvent) {
	kit.Unfocus(s)
	if s.pressed != nil {
		s.pressed()
	}
}

// TypedKey implements [fyne.Focusable].
func (s *Stop) TypedKey(event *fyne.KeyEvent) {
	if !s.Usable() || !s.keys(event.Name) {
		s.Control.TypedKey(event)
	}
}

// CreateRenderer implements [fyne.Widget].
func (s *Stop) CreateRenderer() fyne.WidgetRenderer {
	outer, inner := NewShape(), NewShape()
	return &renderer{objects: []fyne.CanvasObject{outer, inner}, owner: s, draw: func(size fyne.Size) {
		s.drawRing(Box{W: size.Width, H: size.Height, Zoom: 1}, outer, inner)
	}}
}

// drawRing uses two colours for the focus, so that it shows on any ground.
func (s *Stop) drawRing(box Box, outer, inner *canvas.Rectangle) {
	switch {
	case s.Focused():
		box.Inset(-2, -2).Paint(outer, Coat{Edge: kit.Deep, Stroke: 5, Radius: kit.Radius + 2})
		box.Inset(-1, -1).Paint(inner, Coat{Edge: kit.Sky, Stroke: 3, Radius: kit.Radius + 1})
	case s.Hovered() && s.pressed != nil:
		Hide(outer)
		box.Paint(inner, Coat{Fill: kit.Alpha(kit.Brass, 0.2), Edge: kit.Brass, Stroke: kit.Stroke, Radius: kit.Radius})
	default:
		Hide(outer, inner)
	}
}
