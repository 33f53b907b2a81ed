package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/kit"
)

// Coat is how a rectangle is painted. Its measures are in the units of a [Box].
type Coat struct {
	// Fill and Edge may be nil.
	Fill, Edge     color.Color
	Stroke, Radius float32
}

// Round is a [Coat] radius that makes a rectangle's ends half circles.
const Round float32 = 1e4

// NewShape returns a rectangle for [Box.Paint], hidden until then.
func NewShape() *canvas.Rectangle {
	shape := &canvas.Rectangle{}
	shape.Hidden = true
	return shape
}

// Paint shows a rectangle in the box.
func (b Box) Paint(shape *canvas.Rectangle, coat Coat) {
	b.Put(shape)
	stroke, radius := b.whole(coat.Stroke), min(coat.Radius*b.Zoom, shape.Size().Width/2, shape.Size().Height/2)
	if shape.FillColor != coat.Fill || shape.StrokeColor != coat.Edge || shape.StrokeWidth != stroke || shape.CornerRadius != radius {
		shape.FillColor, shape.StrokeColor, shape.StrokeWidth, shape.CornerRadius = coat.Fill, coat.Edge, stroke, radius
		shape.Refresh()
	}
}

// Line shows a line between two points, at the box's zoom.
func (b Box) Line(line *canvas.Line, from, to Point, width float32, ink color.Color) {
	line.Position1, line.Position2 = fyne.NewPos(from.X*b.Zoom, from.Y*b.Zoom), fyne.NewPos(to.X*b.Zoom, to.Y*b.Zoom)
	line.StrokeColor, line.StrokeWidth, line.Hidden = ink, width*b.Zoom, false
	line.Refresh()
}

// NewPicture returns a picture for [Box.Draw], hidden until then.
func NewPicture() *kit.Picture {
	picture := kit.NewPicture("", 0)
	picture.Hidden = true
	return picture
}

// Draw shows the named drawing in the box.
func (b Box) Draw(picture *kit.Picture, name string) {
	if picture.Name() != name {
		picture.SetName(name)
		kit.Repaint(picture)
	}
	b.Put(picture)
}

// Group returns a container whose children are placed by hand. It asks for no room.
func Group(objects ...fyne.CanvasObject) *fyne.Container {
	return kit.Arrange(fyne.Size{}, func(fyne.Size) {}, objects...)
}

// Add puts more objects in a [Group].
func Add[T fyne.CanvasObject](group *fyne.Container, objects ...T) {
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
