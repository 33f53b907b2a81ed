package easel

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// brush is a rasterx.Scanner for flat colours that touches only the pixels under each shape.
type brush struct {
	onto    *image.RGBA
	ink     color.Color
	mask    []uint8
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
	if len(b.path) == 0 || area.Empty() || b.ink == nil {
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
	// Only an opaque source over a whole mask takes the scanner's vectorised path.
	b.mask = slices.Grow(b.mask[:0], area.Dx()*area.Dy())[:area.Dx()*area.Dy()]
	mask := &image.Alpha{Pix: b.mask, Stride: area.Dx(), Rect: b.scanner.Bounds()}
	b.scanner.DrawOp = draw.Src
	b.scanner.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	ink := color.RGBAModel.Convert(b.ink).(color.RGBA)
	for y := range area.Dy() {
		spread(b.onto.Pix[b.onto.PixOffset(area.Min.X, area.Min.Y+y):], b.mask[y*mask.Stride:][:mask.Stride], ink)
	}
}

// spread lays ink over a row of pixels, as thickly as cover says. Nearly all are bare or full.
func spread(row, cover []uint8, ink color.RGBA) {
	channels := [4]uint8{ink.R, ink.G, ink.B, ink.A}
	solid := binary.NativeEndian.Uint32(channels[:])
	for x, share := range cover {
		switch {
		case share == 0:
		case share == 0xFF && ink.A == 0xFF:
			binary.NativeEndian.PutUint32(row[4*x:], solid)
		default:
			left := 0xFF - uint32(ink.A)*uint32(share)/0xFF
			for i, channel := range channels {
				row[4*x+i] = uint8((uint32(channel)*uint32(share) + uint32(row[4*x+i])*left) / 0xFF)
			}
		}
	}
}

// SetColor leaves out gradients, which the drawings do not use.
func (b *brush) SetColor(paint any) { b.ink, _ = paint.(color.Color) }

func (b *brush) GetPathExtent() fixed.Rectangle26_6 { return b.extent }
func (b *brush) Clear()                             { b.path = b.path[:0] }
func (*brush) SetBounds(int, int)                   {}
func (*brush) SetWinding(bool)                      {}
func (*brush) SetClip(image.Rectangle)              {}
