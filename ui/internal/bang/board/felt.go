package board

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/kit"
)

const (
	rimWidth   = 20
	ovalRadius = 230
)

var (
	rimLight = kit.Shade{Light: kit.Mix(kit.Wood, kit.Leather, 0.45), Dark: kit.Mix(kit.Wood, kit.Leather, 0.2)}
	printed  = kit.Shade{Light: kit.Mix(kit.Felt, kit.Brass, 0.3), Dark: kit.Mix(kit.Darken(kit.Felt, 0.3), kit.Brass, 0.26)}
)

// layers is the table from the floor up. Each lies inside the last by its inset.
var layers = [...]struct {
	inset float32
	coat  look.Coat
}{
	{0, look.Coat{Fill: kit.Saloon.Rim, Edge: kit.Outline, Stroke: 3}},
	{6, look.Coat{Edge: rimLight, Stroke: 4}},
	{rimWidth - 4, look.Coat{Fill: kit.Saloon.Dim, Edge: kit.Brass, Stroke: 3}},
	{rimWidth + 5, look.Coat{Fill: kit.Saloon.Ground}},
	{rimWidth + 14, look.Coat{Edge: printed, Stroke: 1}},
}

// felt is the table itself: a wooden rim, a brass bead, and green cloth under a lamp.
type felt struct {
	group       *fyne.Container
	shadow      *canvas.Rectangle
	layers      []*canvas.Rectangle
	lamp        *canvas.Raster
	name, motto *look.Label
}

func newFelt() *felt {
	light := lamplight()
	f := &felt{
		shadow: look.NewShape(), layers: look.Several(len(layers), look.NewShape),
		lamp: canvas.NewRaster(func(int, int) image.Image { return light }), name: look.NewLabel(), motto: look.NewLabel(),
	}
	f.lamp.ScaleMode = canvas.ImageScaleFastest
	f.group = look.Group(f.shadow)
	look.Add(f.group, f.layers...)
	look.Add[fyne.CanvasObject](f.group, f.lamp, f.name, f.motto)
	return f
}

// draw prints the game's name at the head of the table, unless that is taken.
func (f *felt) draw(area look.Box, p plan, noted bool) {
	area.Put(f.group)
	p.table.Inset(-4, -2).Shift(0, kit.GapS).Paint(f.shadow, look.Coat{Fill: kit.Shadow, Radius: ovalRadius})
	for i, layer := range layers {
		layer.coat.Radius = ovalRadius - layer.inset
		p.table.Inset(layer.inset, layer.inset).Paint(f.layers[i], layer.coat)
	}
	p.table.Inset(2*rimWidth, 2*rimWidth).Put(f.lamp)
	if p.head.H == 0 || noted {
		look.Hide(f.name, f.motto)
		return
	}
	crest := p.head.At(p.head.X, p.table.Y+rimWidth+kit.GapL, p.head.W, 62)
	crest.CutTop(44).Write(f.name, "BANG!", look.Display(kit.Title+4, printed).Centred())
	crest.Write(f.motto, "T H E   D I C E   G A M E", look.Bold(kit.Caption-1, printed).Centred())
}

// lamplight is a small soft glow, which the graphics card stretches to any size.
func lamplight() image.Image {
	const side, strength = 96, 0.2
	glow := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			far := min(math.Hypot(float64(x)+0.5-side/2, float64(y)+0.5-side/2)/(side/2), 1)
			glow.Set(x, y, kit.Alpha(kit.Leaf, strength*kit.EaseInOut(float32(1-far))))
		}
	}
	return glow
}
