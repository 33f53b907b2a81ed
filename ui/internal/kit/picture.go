package kit

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"saloon/ui/internal/kit/internal/easel"
)

// Picture shows a drawing of package resources, such as "dice/arrow", sharp at any size and scale.
// It is painted when first seen, and pictures of one name and size share the work. An unknown name
// shows nothing. Moving one is free; resizing paints it again, unless it is Frozen.
type Picture struct {
	widget.BaseWidget
	// Cover fills the whole widget and crops the drawing, as a banner needs.
	Cover bool
	// CornerRadius rounds the corners.
	CornerRadius float32
	// Veil is painted over the picture once, where a shape on top would be blended at every frame.
	Veil Shade
	// Frozen stretches the latest painting instead of making another, for a flip or a pulse.
	Frozen bool

	name    string
	minimum fyne.Size
	raster  *canvas.Raster
	latest  image.Image
}

// NewPicture returns a picture that asks for a square of side.
func NewPicture(name string, side float32) *Picture {
	p := &Picture{name: name, minimum: fyne.NewSquareSize(side)}
	p.raster = canvas.NewRaster(p.paint)
	p.raster.ScaleMode = canvas.ImageScaleFastest
	p.ExtendBaseWidget(p)
	return p
}

// NewBanner returns a picture that covers any width, and asks for height.
func NewBanner(name string, height float32) *Picture {
	p := NewPicture(name, height)
	p.Cover = true
	return p
}

// Name returns the name of the drawing on show.
func (p *Picture) Name() string { return p.name }

// SetName shows another drawing, or none for "".
func (p *Picture) SetName(name string) {
	if p.name != name {
		p.name, p.latest = name, nil
		Repaint(p.raster)
	}
}

// SetMinSize changes the size that the picture asks for.
func (p *Picture) SetMinSize(size fyne.Size) { p.minimum = size }

// SetOpacity fades the picture, from 0 for unseen to 1.
func (p *Picture) SetOpacity(opacity float32) {
	if translucency := float64(1 - unit(opacity)); translucency != p.raster.Translucency {
		p.raster.Translucency = translucency
		Repaint(p)
	}
}

func (p *Picture) paint(width, height int) image.Image {
	if p.latest == nil || !p.Frozen {
		scale := float32(width) / max(p.Size().Width, 1)
		p.latest = easel.Paint(easel.Order{
			Name: p.name, Width: width, Height: height, Cover: p.Cover, Radius: int(p.CornerRadius * scale),
			Veil: p.Veil.Now(),
		})
	}
	return p.latest
}

// CreateRenderer implements [fyne.Widget].
func (p *Picture) CreateRenderer() fyne.WidgetRenderer {
	return LaidOut(p, &pictureRenderer{drawing{[]fyne.CanvasObject{p.raster}}, p})
}

type pictureRenderer struct {
	drawing
	picture *Picture
}

func (r *pictureRenderer) MinSize() fyne.Size { return r.picture.minimum }
func (r *pictureRenderer) Refresh()           { Repaint(r.picture.raster) }

func (r *pictureRenderer) Layout(size fyne.Size) {
	if raster := r.picture.raster; size != raster.Size() {
		easel.Prepare(r.picture.name)
		raster.Resize(size)
		Repaint(raster)
	}
}
