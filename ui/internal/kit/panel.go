package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// lip is how far a card or a button stands above its shadow.
const lip float32 = 3

// Panel is a rounded ground for some content. After changing a field, call Refresh.
type Panel struct {
	widget.BaseWidget
	Content fyne.CanvasObject
	// Edge is the outline, or nil for none.
	Fill, Edge color.Color
	Padding    float32
	// Lifted casts a hard shadow, as in a poster.
	Lifted bool
}

// NewPanel returns content on a flat fill.
func NewPanel(fill color.Color, content fyne.CanvasObject) *Panel {
	p := &Panel{Content: content, Fill: fill, Padding: GapM}
	p.ExtendBaseWidget(p)
	return p
}

// NewCard returns content on an outlined card of [Surface].
func NewCard(content fyne.CanvasObject) *Panel {
	p := NewPanel(Surface, content)
	p.Edge, p.Lifted = Outline, true
	return p
}

// NewBox returns a rounded rectangle. A nil edge is no outline.
func NewBox(fill, edge color.Color) *canvas.Rectangle {
	box := &canvas.Rectangle{FillColor: fill, CornerRadius: Radius}
	if edge != nil {
		box.StrokeColor, box.StrokeWidth = edge, Stroke
	}
	return box
}

// PlaceShadow puts a box's shadow under its foot. The rest would be hidden, and would still be shaded
// at every frame, which is slow with no graphics card.
func PlaceShadow(shadow *canvas.Rectangle, box fyne.Size, drop float32) {
	height := min(box.Height, 2*Radius+drop)
	Place(shadow, 0, box.Height+drop-height, box.Width, height)
}

// CreateRenderer implements [fyne.Widget].
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	r := &panelRenderer{panel: p, shadow: NewBox(Shadow, nil), ground: NewBox(p.Fill, nil)}
	r.applyStyle()
	return LaidOut(p, r)
}

type panelRenderer struct {
	drawing
	panel          *Panel
	shadow, ground *canvas.Rectangle
}

func (r *panelRenderer) MinSize() fyne.Size {
	return r.panel.Content.MinSize().Add(fyne.NewSquareSize(2 * r.panel.Padding))
}

func (r *panelRenderer) Layout(size fyne.Size) {
	pad := r.panel.Padding
	PlaceShadow(r.shadow, size, lip)
	r.ground.Resize(size)
	Place(r.panel.Content, pad, pad, size.Width-2*pad, size.Height-2*pad)
}

func (r *panelRenderer) applyStyle() {
	p := r.panel
	r.objects = []fyne.CanvasObject{r.shadow, r.ground, p.Content}
	r.shadow.Hidden = !p.Lifted
	r.ground.FillColor, r.ground.StrokeColor, r.ground.StrokeWidth = p.Fill, p.Edge, 0
	if p.Edge != nil {
		r.ground.StrokeWidth = Stroke
	}
}

func (r *panelRenderer) Refresh() {
	r.applyStyle()
	r.Layout(r.panel.Size())
	r.panel.Content.Refresh()
	Repaint(r.panel)
}
