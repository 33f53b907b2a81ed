package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// ShapeStyle is how a rectangle is painted. Its measures are in the units of a [Rect].
type ShapeStyle struct {
	// Fill and Edge may be nil.
	Fill, Edge     color.Color
	Stroke, Radius float32
}

// Round is a [ShapeStyle] radius that makes a rectangle's ends half circles.
const Round float32 = 1e4

// NewShape returns a rectangle for [Rect.Paint], hidden until then.
func NewShape() *canvas.Rectangle {
	shape := &canvas.Rectangle{}
	shape.Hidden = true
	return shape
}

// Paint shows a rectangle in the box.
func (b Rect) Paint(shape *canvas.Rectangle, style ShapeStyle) {
	b.Put(shape)
	stroke, radius := b.whole(style.Stroke), min(style.Radius*b.Zoom, shape.Size().Width/2, shape.Size().Height/2)
	if shape.FillColor != style.Fill || shape.StrokeColor != style.Edge || shape.StrokeWidth != stroke || shape.CornerRadius != radius {
		shape.FillColor, shape.StrokeColor, shape.StrokeWidth, shape.CornerRadius = style.Fill, style.Edge, stroke, radius
		shape.Refresh()
	}
}

// Line shows a line between two points, at the box's zoom.
func (b Rect) Line(line *canvas.Line, from, to Point, width float32, ink color.Color) {
	line.Position1, line.Position2 = fyne.NewPos(from.X*b.Zoom, from.Y*b.Zoom), fyne.NewPos(to.X*b.Zoom, to.Y*b.Zoom)
	line.StrokeColor, line.StrokeWidth, line.Hidden = ink, width*b.Zoom, false
	line.Refresh()
}

// NewBlankPicture returns a picture for [Rect.Draw], hidden until then.
func NewBlankPicture() *Picture {
	picture := NewPicture("", 0)
	picture.Hidden = true
	return picture
}

// Draw shows the named drawing in the box.
func (b Rect) Draw(picture *Picture, name string) {
	if picture.Name() != name {
		picture.SetName(name)
		Repaint(picture)
	}
	b.Put(picture)
}

// Group returns a container whose children are placed by hand. It asks for no room.
func Group(objects ...fyne.CanvasObject) *fyne.Container {
	return Arrange(fyne.Size{}, func(fyne.Size) {}, objects...)
}

// AddTo puts more objects in a [Group].
func AddTo[T fyne.CanvasObject](group *fyne.Container, objects ...T) {
	for _, object := range objects {
		group.Objects = append(group.Objects, object)
	}
}

// Several returns count things, each from create.
func Several[T any](count int, create func() T) []T {
	things := make([]T, count)
	for i := range things {
		things[i] = create()
	}
	return things
}
