package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Meter is a bar that is partly full. Put the figure beside it in a [Text].
type Meter struct {
	widget.BaseWidget
	// Color fills the bar. After changing it, call Refresh.
	Color color.Color

	share float32
}

// NewMeter returns an empty meter.
func NewMeter(fill color.Color) *Meter {
	m := &Meter{Color: fill}
	m.ExtendBaseWidget(m)
	return m
}

// Share returns how full the meter is, from 0 to 1.
func (m *Meter) Share() float32 { return m.share }

// SetShare fills the meter from 0 to 1. It is cheap enough for each frame.
func (m *Meter) SetShare(share float32) {
	m.share = unit(share)
	m.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (m *Meter) CreateRenderer() fyne.WidgetRenderer {
	r := &meterRenderer{meter: m, well: NewBox(Sunken, Outline), bar: NewBox(m.Color, nil)}
	r.objects = []fyne.CanvasObject{r.well, r.bar}
	return LaidOut(m, r)
}

type meterRenderer struct {
	drawing
	meter     *Meter
	well, bar *canvas.Rectangle
}

func (*meterRenderer) MinSize() fyne.Size { return fyne.NewSize(2*Target, GapM+GapXS) }

func (r *meterRenderer) Layout(size fyne.Size) {
	width, height := (size.Width-2*Stroke)*r.meter.share, size.Height-2*Stroke
	r.well.CornerRadius = min(Radius, size.Height/2)
	r.bar.CornerRadius = min(r.well.CornerRadius-Stroke, width/2)
	r.bar.Hidden = width <= 0
	r.well.Resize(size)
	Place(r.bar, Stroke, Stroke, width, height)
}

func (r *meterRenderer) Refresh() {
	r.bar.FillColor = r.meter.Color
	r.Layout(r.meter.Size())
	Repaint(r.meter)
}
