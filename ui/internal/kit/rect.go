package kit

import (
	"math"

	"fyne.io/fyne/v2"
)

// zoomSteps is how many zooms lie between 1 and 2. Each new zoom paints every picture again.
const zoomSteps = 32

// Rect is a rectangle on a [Page], in the units of the smallest window.
//
// A page is laid out in those units and then zoomed as a whole, so that it keeps its proportions up
// to 4K. A Rect carries the zoom, so layout code never multiplies by it. Its drawing methods do
// nothing if nothing changed, so a part can simply draw itself again.
type Rect struct {
	X, Y, W, H float32
	// Zoom is the number of canvas units in one unit of the box.
	Zoom float32
}

// growth is the share of a larger window that goes to zoom. The rest becomes room between things.
const growth = 0.75

// RectOf returns the box that fills size, at a zoom that leaves it at least [ScreenSize].
func RectOf(size fyne.Size) Rect {
	zoom := min(size.Width/ScreenSize.Width, size.Height/ScreenSize.Height)
	zoom = min(zoom, Lerp(1, zoom, growth))
	zoom = max(float32(math.Floor(float64(zoom*zoomSteps)))/zoomSteps, 0.5)
	return Rect{W: max(size.Width/zoom, ScreenSize.Width), H: max(size.Height/zoom, ScreenSize.Height), Zoom: zoom}
}

// Point is a place in the units of a [Rect].
type Point struct{ X, Y float32 }

// Toward returns the point that is share of the way to other.
func (p Point) Toward(other Point, share float32) Point {
	return Point{Lerp(p.X, other.X, share), Lerp(p.Y, other.Y, share)}
}

// Plus returns the point moved by x and y.
func (p Point) Plus(x, y float32) Point { return Point{p.X + x, p.Y + y} }

// Right returns the x of the right edge.
func (b Rect) Right() float32 { return b.X + b.W }

// Bottom returns the y of the lower edge.
func (b Rect) Bottom() float32 { return b.Y + b.H }

// Centre returns the middle of the box.
func (b Rect) Centre() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// At returns another box at the same zoom.
func (b Rect) At(x, y, w, h float32) Rect { return Rect{x, y, w, h, b.Zoom} }

// Around returns a box of w by h centred on a point, at the same zoom.
func (b Rect) Around(p Point, w, h float32) Rect { return b.At(p.X-w/2, p.Y-h/2, w, h) }

// Middle returns a box of w by h in the middle of this one.
func (b Rect) Middle(w, h float32) Rect { return b.Around(b.Centre(), w, h) }

// Shift returns the box moved by x and y.
func (b Rect) Shift(x, y float32) Rect { return b.At(b.X+x, b.Y+y, b.W, b.H) }

// Inset returns the box less x at each side and y above and below. Negative amounts grow it.
func (b Rect) Inset(x, y float32) Rect { return b.Middle(max(b.W-2*x, 0), max(b.H-2*y, 0)) }

// CutTop takes a strip off the top of the box and returns it.
func (b *Rect) CutTop(h float32) Rect {
	strip := b.At(b.X, b.Y, b.W, h)
	b.Y, b.H = b.Y+h, b.H-h
	return strip
}

// CutBottom takes a strip off the bottom of the box and returns it.
func (b *Rect) CutBottom(h float32) Rect {
	b.H -= h
	return b.At(b.X, b.Bottom(), b.W, h)
}

// CutLeft takes a strip off the left of the box and returns it.
func (b *Rect) CutLeft(w float32) Rect {
	strip := b.At(b.X, b.Y, w, b.H)
	b.X, b.W = b.X+w, b.W-w
	return strip
}

// CutRight takes a strip off the right of the box and returns it.
func (b *Rect) CutRight(w float32) Rect {
	b.W -= w
	return b.At(b.Right(), b.Y, w, b.H)
}

// Column returns one of count equal columns that have gap between them.
func (b Rect) Column(i, count int, gap float32) Rect {
	w := (b.W - gap*float32(count-1)) / float32(count)
	return b.At(b.X+float32(i)*(w+gap), b.Y, w, b.H)
}

// Row returns one of count equal rows that have gap between them.
func (b Rect) Row(i, count int, gap float32) Rect {
	h := (b.H - gap*float32(count-1)) / float32(count)
	return b.At(b.X, b.Y+float32(i)*(h+gap), b.W, h)
}

// Put shows an object in the box. It lands on whole units, where pictures and words are sharp.
func (b Rect) Put(object fyne.CanvasObject) {
	Place(object, b.whole(b.X), b.whole(b.Y), b.whole(b.W), b.whole(b.H))
	SetVisible(object, true)
}

// Enter puts a container in the box, and returns the same box as the container's children see it.
func (b Rect) Enter(group *fyne.Container) Rect {
	b.Put(group)
	return b.At(0, 0, b.W, b.H)
}

func (b Rect) whole(length float32) float32 { return float32(math.Round(float64(length * b.Zoom))) }

// Hide hides objects.
func Hide(objects ...fyne.CanvasObject) {
	for _, object := range objects {
		SetVisible(object, false)
	}
}
