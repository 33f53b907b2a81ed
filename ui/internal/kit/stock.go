package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// List is Fyne's list, made to share the keys: it keeps only Up, Down and Space. If nothing listens
// to OnSelected, as in a log, a click neither selects nor takes the focus.
type List struct{ widget.List }

// NewList takes what [widget.NewList] takes.
func NewList(length func() int, create func() fyne.CanvasObject, update func(int, fyne.CanvasObject)) *List {
	l := &List{}
	l.Length, l.CreateItem, l.UpdateItem = length, create, update
	l.OnSelected = func(row int) {
		l.Unselect(row)
		Unfocus(l)
	}
	l.ExtendBaseWidget(l)
	return l
}

// TypedKey implements [fyne.Focusable].
func (l *List) TypedKey(event *fyne.KeyEvent) {
	if key := event.Name; (key == fyne.KeyUp || key == fyne.KeyDown || key == fyne.KeySpace) && onShow(l) {
		l.List.TypedKey(event)
		return
	}
	PassKey(l, event)
}

// TypedRune passes the character on to the router.
func (l *List) TypedRune(r rune) { passRune(l, r) }

func passRune(from fyne.CanvasObject, r rune) {
	if on := canvasOf(from); on != nil && on.OnTypedRune() != nil {
		on.OnTypedRune()(r)
	}
}

// ScrollToTop is safe before the list is first drawn, which Fyne's is not.
func (l *List) ScrollToTop() { l.ScrollToOffset(0) }

// CreateRenderer implements [fyne.Widget]. A second renderer starts where the first was scrolled to,
// since that is where the list puts its rows.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	offset := l.GetScrollOffset()
	r := l.List.CreateRenderer()
	if scroll, ok := r.Objects()[0].(*container.Scroll); ok {
		scroll.Offset.Y = offset
	}
	return LaidOut(l, r)
}

// Slider is Fyne's slider, made to share the keys: it keeps only Left and Right.
type Slider struct{ widget.Slider }

// NewSlider returns a slider from 0 to most, in whole steps.
func NewSlider(most float64, changed func(float64)) *Slider {
	s := &Slider{}
	s.Max, s.Step, s.OnChanged = most, 1, changed
	s.ExtendBaseWidget(s)
	return s
}

// TypedKey implements [fyne.Focusable].
func (s *Slider) TypedKey(event *fyne.KeyEvent) {
	if (event.Name == fyne.KeyLeft || event.Name == fyne.KeyRight) && onShow(s) {
		s.Slider.TypedKey(event)
		return
	}
	PassKey(s, event)
}

// CreateRenderer implements [fyne.Widget].
func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	r := railRenderer{s.Slider.CreateRenderer()}
	r.Refresh()
	return r
}

// railRenderer recolours the slider's rail, which Fyne draws in a colour that is lost on a card.
type railRenderer struct{ fyne.WidgetRenderer }

func (r railRenderer) Refresh() {
	r.WidgetRenderer.Refresh()
	if rail, ok := r.Objects()[0].(*canvas.Rectangle); ok {
		rail.FillColor = Line
	}
}
