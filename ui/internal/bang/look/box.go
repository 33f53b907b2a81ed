// Package look holds what BANG!'s pages are drawn with.
//
// A page is laid out in the units of the smallest window and then zoomed as a whole, so that it
// keeps its proportions up to 4K. A [Box] carries the zoom, so layout code never multiplies by it.
// Every drawing call here does nothing if nothing changed, so a part can simply draw itself again.
package look

import (
	"math"

	"fyne.io/fyne/v2"

	"saloon/ui/internal/kit"
)

// zoomSteps is how many zooms lie between 1 and 2. Each new zoom paints every picture again.
const zoomSteps = 32

// Box is a rectangle in the units of the smallest window.
type Box struct {
	X, Y, W, H float32
	// Zoom is the number of canvas units in one unit of the box.
	Zoom float32
}

// growth is the share of a larger window that goes to zoom. The rest becomes room between things.
const growth = 0.75

// Page returns the box that fills size, at a zoom that leaves it at least [kit.ScreenSize].
func Page(size fyne.Size) Box {
	zoom := min(size.Width/kit.ScreenSize.Width, size.Height/kit.ScreenSize.Height)
	zoom = min(zoom, kit.Lerp(1, zoom, growth))
	zoom = max(float32(math.Floor(float64(zoom*zoomSteps)))/zoomSteps, 0.5)
	return Box{W: max(size.Width/zoom, kit.ScreenSize.Width), H: max(size.Height/zoom, kit.ScreenSize.Height), Zoom: zoom}
}

// Point is a place in the units of a [Box].
type Point struct{ X, Y float32 }

// Toward returns the point that is share of the way to other.
func (p Point) Toward(other Point, share float32) Point {
	return Point{kit.Lerp(p.X, other.X, share), kit.Lerp(p.Y, other.Y, share)}
}

// Plus returns the point moved by x and y.
func (p Point) Plus(x, y float32) Point { return Point{p.X + x, p.Y + y} }

// Right returns the x of the right edge.
func (b Box) Right() float32 { return b.X + b.W }

// Bottom returns the y of the lower edge.
func (b Box) Bottom() float32 { return b.Y + b.H }

// Centre returns the middle of the box.
func (b Box) Centre() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// At returns another box at the same zoom.
func (b Box) At(x, y, w, h float32) Box { return Box{x, y, w, h, b.Zoom} }

// Around returns a box of w by h centred on a point, at the same zoom.
func (b Box) Around(p Point, w, h float32) Box { return b.At(p.X-w/2, p.Y-h/2, w, h) }

// Middle returns a box of w by h in the middle of this one.
func (b Box) Middle(w, h float32) Box { return b.Around(b.Centre(), w, h) }

// Shift returns the box moved by x and y.
func (b Box) Shift(x, y float32) Box { return b.At(b.X+x, b.Y+y, b.W, b.H) }

// Inset returns the box less x at each side and y above and below. Negative amounts grow it.
func (b Box) Inset(x, y float32) Box { return b.Middle(max(b.W-2*x, 0), max(b.H-2*y, 0)) }

// CutTop takes a strip off the top of the box and returns it.
func (b *Box) CutTop(h float32) Box {
	strip := b.At(b.X, b.Y, b.W, h)
	b.Y, b.H = b.Y+h, b.H-h
	return strip
}

// CutBottom takes a strip off the bottom of the box and returns it.
func (b *Box) CutBottom(h float32) Box {
	b.H -= h
	return b.At(b.X, b.Bottom(), b.W, h)
}

// CutLeft takes a strip off the left of the box and returns it.
func (b *Box) CutLeft(w float32) Box {
	strip := b.At(b.X, b.Y, w, b.H)
	b.X, b.W = b.X+w, b.W-w
	return strip
}

// CutRight takes a strip off the right of the box and returns it.
func (b *Box) CutRight(w float32) Box {
	b.W -= w
	return b.At(b.Right(), b.Y, w, b.H)
}

// Column returns one of count equal columns that have gap between them.
func (b Box) Column(i, count int, gap float32) Box {
	w := (b.W - gap*float32(count-1)) / float32(count)
	return b.At(b.X+float32(i)*(w+gap), b.Y, w, b.H)
}

// Row returns one of count equal rows that have gap between them.
func (b Box) Row(i, count int, gap float32) Box {
	h := (b.H - gap*float32(count-1)) / float32(count)
	return b.At(b.X, b.Y+float32(i)*(h+gap), b.W, h)
}

// Put shows an object in the box. It lands on whole units, where pictures and words are sharp.
func (b Box) Put(object fyne.CanvasObject) {
	kit.Place(object, b.whole(b.X), b.whole(b.Y), b.whole(b.W), b.whole(b.H))
	kit.SetVisible(object, true)
}

// Enter puts a container in the box, and returns the same box as the container's children see it.
func (b Box) Enter(group *fyne.Container) Box {
	b.Put(group)
	return b.At(0, 0, b.W, b.H)
}

func (b Box) whole(length float32) float32 { return float32(math.Round(float64(length * b.Zoom))) }

// Hide hides objects.
func Hide(objects ...fyne.CanvasObject) {
	for _, object := range objects {
		kit.SetVisible(object, false)
	}
}
