// Package effects draws what is in the air over BANG!'s table: tumbling dice, arrows, shots and
// turning cards.
//
// An [Effect] draws each frame afresh from its progress and from where things now are, so it can be
// skipped, stopped or resized at any moment and leaves nothing behind.
package effects

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

// Places says where things lie on the table.
type Places interface {
	Felt() kit.Rect
	Pile() kit.Rect
	Tray() kit.Rect
	Die(die int) kit.Rect
	Card(seat bang.Seat) kit.Rect
	Portrait(seat bang.Seat) kit.Rect
	Quiver(seat bang.Seat) kit.Rect
	Bullet(seat bang.Seat, bullet int8) kit.Rect
}

// Effect draws one frame on a layer, at a progress from 0 to 1.
type Effect func(l *Layer, progress float32)

// Layer is the air over the table. It takes no clicks.
type Layer struct {
	// Object is the layer on the canvas. It must share its origin with the places.
	Object *fyne.Container

	Places
	lang     lang.Printer
	shapes   pool[*canvas.Rectangle]
	cubes    pool[*canvas.Polygon]
	lines    pool[*canvas.Line]
	pictures pool[*kit.Picture]
	// signs lie over the pictures, and under the labels.
	signs  pool[*canvas.Rectangle]
	labels pool[*kit.Label]
}

// NewLayer returns an empty layer over places.
func NewLayer(p lang.Printer, places Places) *Layer {
	l := &Layer{
		Places: places, lang: p, shapes: newPool(kit.NewShape), pictures: newPool(kit.NewBlankPicture), labels: newPool(kit.NewLabel),
		signs: newPool(kit.NewShape),
		cubes: newPool(func() *canvas.Polygon { return &canvas.Polygon{Sides: 4} }),
		lines: newPool(func() *canvas.Line { return &canvas.Line{} }),
	}
	l.Object = kit.Group(l.lines.group, l.shapes.group, l.cubes.group, l.pictures.group, l.signs.group, l.labels.group)
	return l
}

// Place puts the layer over a page.
func (l *Layer) Place(page kit.Rect) {
	page.Put(l.Object)
	for _, group := range l.Object.Objects {
		page.Put(group)
	}
}

// Draw shows one frame of an effect, and nothing else. A nil effect clears the air.
func (l *Layer) Draw(effect Effect, progress float32) {
	if effect != nil {
		effect(l, progress)
	}
	l.shapes.finish()
	l.cubes.finish()
	l.lines.finish()
	l.pictures.finish()
	l.signs.finish()
	l.labels.finish()
}

// pool lends canvas objects for one frame at a time, and grows to the busiest frame.
type pool[T fyne.CanvasObject] struct {
	group  *fyne.Container
	create func() T
	lent   int
}

func newPool[T fyne.CanvasObject](create func() T) pool[T] {
	return pool[T]{group: kit.Group(), create: create}
}

func (p *pool[T]) take() T {
	if p.lent == len(p.group.Objects) {
		kit.AddTo(p.group, p.create())
	}
	p.lent++
	return p.group.Objects[p.lent-1].(T)
}

func (p *pool[T]) finish() {
	kit.Hide(p.group.Objects[p.lent:]...)
	p.lent = 0
}

func (l *Layer) shape(box kit.Rect, style kit.ShapeStyle) { box.Paint(l.shapes.take(), style) }

func (l *Layer) write(box kit.Rect, words string, face kit.Font) {
	box.Write(l.labels.take(), words, face)
}

// sprite rounds the side to a few sizes, because each new size is painted from the drawing.
func (l *Layer) sprite(name string, at kit.Point, side, opacity float32) {
	const grain = 8
	side = max(grain, grain*float32(math.Round(float64(side/grain))))
	l.picture(l.Felt().Around(at, side, side), name, opacity)
}

func (l *Layer) picture(box kit.Rect, name string, opacity float32) {
	picture := l.pictures.take()
	box.Draw(picture, name)
	picture.SetOpacity(opacity)
}

func (l *Layer) disc(at kit.Point, side float32, style kit.ShapeStyle) {
	style.Radius = kit.Round
	l.shape(l.Felt().Around(at, side, side), style)
}

func (l *Layer) line(from, to kit.Point, width float32, ink color.Color) {
	l.Felt().Line(l.lines.take(), from, to, width, ink)
}

// bannerWidth covers the pile and the rerolls.
const bannerWidth = 372

// banner shouts a word or two across the middle of the table.
func (l *Layer) banner(words string, fill, ink color.Color, progress float32) {
	face := kit.DisplayFont(kit.Title, ink).Centred()
	box := l.Felt().Around(l.Pile().Centre(), bannerWidth, 54)
	box.X, box.Y = l.Felt().Centre().X-box.W/2, box.Y-kit.GapL*(1-kit.EaseOut(kit.Span(progress, 0, 0.3)))
	box.Shift(0, kit.GapXS).Paint(l.signs.take(), art.Shadow)
	box.Paint(l.signs.take(), kit.ShapeStyle{Fill: fill, Edge: kit.Ink, Stroke: 3, Radius: kit.Radius})
	l.write(box, words, face)
}

// arch rises from 0 to 1 and falls back, as a thrown thing does.
func arch(progress float32) float32 { return 4 * progress * (1 - progress) }

// lob returns a point on a throw from one place to another.
func lob(from, to kit.Point, progress float32) kit.Point {
	return from.Toward(to, kit.EaseInOut(progress)).Plus(0, -30*arch(progress))
}
