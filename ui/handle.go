package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/kit"
)

const handleIcon = 24

// handle is a tab or a tool in the header: an icon, and perhaps a name.
type handle struct {
	kit.Control
	icon     fyne.CanvasObject
	label    *kit.Text
	pressed  func()
	selected bool
}

func newHandle(label string, icon fyne.CanvasObject, pressed func()) *handle {
	h := &handle{icon: icon, label: kit.NewText(label, kit.Body).Bold(), pressed: pressed}
	h.Extend(h)
	return h
}

func (h *handle) setSelected(selected bool) {
	if h.selected != selected {
		h.selected = selected
		h.Refresh()
	}
}

func (h *handle) Tapped(*fyne.PointEvent) {
	kit.Unfocus(h)
	h.pressed()
}

func (h *handle) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace || kit.IsEnter(event.Name) {
		h.Tapped(nil)
		return
	}
	h.Control.TypedKey(event)
}

func (h *handle) CreateRenderer() fyne.WidgetRenderer {
	plate := &canvas.Rectangle{TopLeftCornerRadius: kit.Radius, TopRightCornerRadius: kit.Radius}
	r := &handleRenderer{handle: h, plate: plate, underline: canvas.NewRectangle(kit.Brass)}
	r.Refresh()
	return r
}

type handleRenderer struct {
	*handle
	plate, underline *canvas.Rectangle
}

func (r *handleRenderer) MinSize() fyne.Size {
	width := handleIcon + 2*kit.GapS
	if r.label.Text != "" {
		width += r.label.NaturalWidth() + kit.GapL
	}
	return fyne.NewSize(width, headerHeight)
}

func (r *handleRenderer) Layout(size fyne.Size) {
	const top, thick = kit.GapXS, kit.GapXS - 1
	left, width := kit.GapS, max(0, min(r.label.NaturalWidth(), size.Width-handleIcon-2*kit.GapS-kit.GapM))
	if width > 0 {
		left = kit.GapM + kit.Stroke
	}
	kit.Place(r.plate, 0, top, size.Width, size.Height-top-kit.Stroke)
	kit.Place(r.underline, 0, size.Height-thick, size.Width, thick)
	kit.Place(r.icon, left, (size.Height-handleIcon)/2, handleIcon, handleIcon)
	kit.Place(r.label, left+handleIcon+kit.GapS, 0, width, size.Height)
}

func (r *handleRenderer) Refresh() {
	fill, text := color.Color(color.Transparent), color.Color(kit.Saloon.Muted)
	if r.selected {
		fill, text = kit.Mix(kit.Wood, kit.Leather, 0.45), kit.Paper
	} else if r.Hovered() {
		fill = kit.Alpha(kit.Leather, 0.3)
	}
	r.plate.FillColor, r.plate.StrokeColor, r.plate.StrokeWidth = fill, kit.Sky, 0
	if r.Focused() {
		r.plate.StrokeWidth = kit.Stroke + 1
	}
	r.underline.Hidden, r.label.Color = !r.selected, text
	r.Layout(r.Size())
	r.label.Refresh()
	kit.Repaint(r.handle)
}

func (r *handleRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.plate, r.underline, r.icon, r.label}
}

func (*handleRenderer) Destroy() {}
