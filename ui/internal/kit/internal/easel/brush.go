package easel

import (
	"image"
	"image/color"

	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// brush is a rasterx.Scanner for flat colours that touches only the pixels under each shape.
type brush struct {
	onto    *image.RGBA
	ink     image.Uniform
	path    []corner
	extent  fixed.Rectangle26_6
	scanner vector.Rasterizer
}

// corner is one point of a flattened outline.
type corner struct {
	at     fixed.Point26_6
	starts bool
}

func (b *brush) Start(at fixed.Point26_6) { b.add(corner{at, true}) }
func (b *brush) Line(at fixed.Point26_6)  { b.add(corner{at, false}) }

func (b *brush) add(c corner) {
	if len(b.path) == 0 {
		b.extent = fixed.Rectangle26_6{Min: c.at, Max: c.at}
	}
	b.extent.Min = fixed.Point26_6{X: min(b.extent.Min.X, c.at.X), Y: min(b.extent.Min.Y, c.at.Y)}
	b.extent.Max = fixed.Point26_6{X: max(b.extent.Max.X, c.at.X), Y: max(b.extent.Max.Y, c.at.Y)}
	b.path = append(b.path, c)
}

func (b *brush) Draw() {
	low, high := b.extent.Min, b.extent.Max
	area := image.Rect(low.X.Floor(), low.Y.Floor(), high.X.Ceil(), high.Y.Ceil()).Intersect(b.onto.Rect)
	if len(b.path) == 0 || area.Empty() || b.ink.C == nil {
		return
	}
	b.scanner.Reset(area.Dx(), area.Dy())
	for _, c := range b.path {
		x, y := float32(c.at.X)/64-float32(area.Min.X), float32(c.at.Y)/64-float32(area.Min.Y)
		if c.starts {
			b.scanner.MoveTo(x, y)
		} else {
			b.scanner.LineTo(x, y)
		}
	}
	b.scanner.Draw(b.onto, area, &b.ink, image.Point{})
}

// SetColor leaves out gradients, which the drawings do not use.
func (b *brush) SetColor(paint any) { b.ink.C, _ = paint.(color.Color) }

func (b *brush) GetPathExtent() fixed.Rectangle26_6 { return b.extent }
func (b *brush) Clear()                             { b.path = b.path[:0] }
func (*brush) SetBounds(int, int)                   {}
func (*brush) SetWinding(bool)                      {}
func (*brush) SetClip(image.Rectangle)              {}
