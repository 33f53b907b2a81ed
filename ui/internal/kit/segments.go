package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
)

// Segments is a choice of one among a few values, all in sight. Left and Right change it.
type Segments[T comparable] struct {
	Control
	// OnChanged hears of the person's choices, and not of [Segments.Select].
	OnChanged func(T)

	values   []T
	labels   []string
	selected int
	// blank says that no value is shown as chosen.
	blank bool
	press Press[int]
}

// NewSegments returns a choice among values, which label names, with the first selected.
func NewSegments[T comparable](values []T, label func(T) string, changed func(T)) *Segments[T] {
	s := &Segments[T]{OnChanged: changed, values: values}
	for _, value := range values {
		s.labels = append(s.labels, label(value))
	}
	s.Extend(s)
	return s
}

// Selected returns the chosen value.
func (s *Segments[T]) Selected() T { return s.values[s.selected] }

// Select shows value as chosen, if it is on offer.
func (s *Segments[T]) Select(value T) {
	if i := slices.Index(s.values, value); i >= 0 && !s.shows(i) {
		s.selected, s.blank = i, false
		s.Refresh()
	}
}

// SelectOrClear is like Select, but shows nothing as chosen for a value that is not on offer.
// [Segments.Selected] then stays as it was.
func (s *Segments[T]) SelectOrClear(value T) {
	if s.Select(value); s.Selected() != value && !s.blank {
		s.blank = true
		s.Refresh()
	}
}

func (s *Segments[T]) shows(i int) bool { return i == s.selected && !s.blank }

// Choose does what a click on value does.
func (s *Segments[T]) Choose(value T) { s.choose(slices.Index(s.values, value)) }

func (s *Segments[T]) choose(i int) {
	if i < 0 || i >= len(s.values) || s.shows(i) || s.Disabled() {
		return
	}
	s.Select(s.values[i])
	if s.OnChanged != nil {
		s.OnChanged(s.values[i])
	}
}

// Tapped implements [fyne.Tappable].
func (s *Segments[T]) Tapped(event *fyne.PointEvent) {
	Unfocus(s)
	if i := s.indexAt(event.Position); s.press.EndsOn(i) {
		s.choose(i)
	}
}

// MouseDown implements [desktop.Mouseable].
func (s *Segments[T]) MouseDown(event *desktop.MouseEvent) { s.press.Begin(s.indexAt(event.Position)) }

// MouseUp implements [desktop.Mouseable].
func (*Segments[T]) MouseUp(*desktop.MouseEvent) {}

func (s *Segments[T]) indexAt(at fyne.Position) int {
	return slices.IndexFunc(s.edges(s.Size().Width)[1:], func(edge float32) bool { return at.X <= edge })
}

// TypedKey implements [fyne.Focusable].
func (s *Segments[T]) TypedKey(event *fyne.KeyEvent) {
	switch {
	case !s.Usable():
		s.Control.TypedKey(event)
	case event.Name == fyne.KeyLeft:
		s.choose(s.selected - 1)
	case event.Name == fyne.KeyRight:
		s.choose(s.selected + 1)
	case event.Name == fyne.KeySpace:
		s.choose((s.selected + 1) % len(s.values))
	default:
		s.Control.TypedKey(event)
	}
}

// edges returns where each segment starts, and the last ends. Spare width is shared equally,
// and a lack of it in proportion.
func (s *Segments[T]) edges(width float32) []float32 {
	bold, edges := face{Body.Points(), fyne.TextStyle{Bold: true}}, []float32{0}
	for i, label := range s.labels {
		edges = append(edges, edges[i]+max(Target, bold.width(label)+2*GapS+GapXS))
	}
	if count := len(s.labels); width > 0 {
		spare, share := max(width-edges[count], 0)/float32(count), min(width/edges[count], 1)
		for i := range edges {
			edges[i] = edges[i]*share + spare*float32(i)
		}
	}
	return edges
}

// CreateRenderer implements [fyne.Widget].
func (s *Segments[T]) CreateRenderer() fyne.WidgetRenderer {
	r := &segmentsRenderer[T]{segments: s, ring: NewFocusRing(), well: NewBox(Sunken, Line), thumb: NewBox(Brass, Outline)}
	r.objects = []fyne.CanvasObject{r.ring.Shape, r.well, r.thumb}
	for _, label := range s.labels {
		text := NewText(label, Body).Centered()
		r.labels, r.objects = append(r.labels, text), append(r.objects, text)
	}
	r.Refresh()
	return r
}

type segmentsRenderer[T comparable] struct {
	drawing
	segments    *Segments[T]
	ring        FocusRing
	well, thumb *canvas.Rectangle
	labels      []*Text
}

func (r *segmentsRenderer[T]) MinSize() fyne.Size {
	return fyne.NewSize(r.segments.edges(0)[len(r.labels)], max(Target, 2.4*Body.Points()))
}

func (r *segmentsRenderer[T]) Layout(size fyne.Size) {
	edges, chosen := r.segments.edges(size.Width), r.segments.selected
	r.ring.Around(size, r.segments.Focused())
	r.well.Resize(size)
	Place(r.thumb, edges[chosen], 0, edges[chosen+1]-edges[chosen], size.Height)
	for i, label := range r.labels {
		Place(label, edges[i]+GapXS, 0, edges[i+1]-edges[i]-2*GapXS, size.Height)
	}
}

func (r *segmentsRenderer[T]) Refresh() {
	s := r.segments
	thumb, others := color.Color(Brass), Foreground
	if s.Disabled() {
		thumb, others = Stone, Muted
	}
	r.thumb.FillColor, r.thumb.Hidden = thumb, s.blank
	for i, label := range r.labels {
		label.Color, label.Style.Bold = others, s.shows(i)
		if s.shows(i) {
			label.Color = Ink
		}
		label.Refresh()
	}
	r.Layout(s.Size())
	Repaint(s)
}
