package art

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/kit"
)

// mostPixels is the widest that the picture is painted. Beyond that it is stretched.
const mostPixels = 2048

// Backdrop is the floor and the table.
type Backdrop struct {
	// Object is the backdrop on the canvas.
	Object *canvas.Raster

	shows layout
	// painted is kept because Fyne asks again whenever it has dropped the texture.
	painted *image.RGBA
}

type layout struct {
	page, table kit.Rect
	dark        bool
}

// NewBackdrop returns a backdrop.
func NewBackdrop() *Backdrop {
	b := &Backdrop{}
	b.Object = canvas.NewRaster(b.paint)
	b.Object.ScaleMode = canvas.ImageScaleFastest
	return b
}

// Draw fills a box at the page's origin with the floor. A table with no size leaves it bare.
func (b *Backdrop) Draw(page, table kit.Rect) {
	page.Put(b.Object)
	if now := (layout{page, table, kit.IsDark()}); now != b.shows {
		b.shows, b.painted = now, nil
		kit.Repaint(b.Object)
	}
}

func (b *Backdrop) paint(width, height int) image.Image {
	if width > mostPixels {
		width, height = mostPixels, height*mostPixels/width
	}
	bounds := image.Rect(0, 0, width, height)
	if b.painted == nil || b.painted.Rect != bounds {
		b.painted = b.render(bounds)
	}
	return b.painted
}

func (b *Backdrop) render(bounds image.Rectangle) *image.RGBA {
	picture, width, height := image.NewRGBA(bounds), bounds.Dx(), bounds.Dy()
	pixel := b.shows.page.W / float32(max(width, 1))
	floor, table := newFloor(pixel), newTable(b.shows.table, pixel)
	for y := range height {
		row := picture.Pix[y*picture.Stride:]
		for x := range width {
			at := kit.Point{X: (float32(x) + 0.5) * pixel, Y: (float32(y) + 0.5) * pixel}
			c := table.over(floor, at, speckle(x, y))
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = uint8(c.r), uint8(c.g), uint8(c.b), 0xFF
		}
	}
	return picture
}

// tint is an opaque colour that is quick to mix.
type tint struct{ r, g, b float32 }

func tintOf(shade kit.Shade) tint {
	c := shade.Now()
	return tint{float32(c.R), float32(c.G), float32(c.B)}
}

func (t tint) mix(other tint, share float32) tint {
	return tint{kit.Lerp(t.r, other.r, share), kit.Lerp(t.g, other.g, share), kit.Lerp(t.b, other.b, share)}
}

func (t tint) darken(share float32) tint { return t.mix(tint{}, share) }

// speckle returns a number from 0 to 1 that looks random, and is always the same for one place.
func speckle(x, y int) float32 {
	hash := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77
	hash = (hash ^ hash>>15) * 0x2C1B3C6D
	return float32(hash>>24) / 0xFF
}

func unit(x float32) float32 {
	switch {
	case x < 0:
		return 0
	case x > 1:
		return 1
	}
	return x
}
