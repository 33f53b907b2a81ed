package newgame

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

// option is one tile of a picker.
type option[T comparable] struct {
	value T
	// name is what the tile stands for. It is written on the tile if labelled.
	name     string
	picture  string
	labelled bool
	// bleeds says that the picture has a background of its own, and fills the tile.
	bleeds bool
}

type tile struct {
	spot         *kit.ClickArea
	ground, edge *canvas.Rectangle
	picture      *kit.Picture
	tick         *kit.Picture
	label        *kit.Label
}

// picker is a choice of one tile in a grid. Tab reaches it as a whole, and the arrows move in it.
type picker[T comparable] struct {
	group   *fyne.Container
	stop    *kit.TabStop
	options []option[T]
	tiles   []tile
	columns int
	chosen  T
	// offered says whether a value can be chosen now.
	offered func(T) bool
	choose  func(T)
	// pointed is the option under the pointer, or nil, and onPoint hears that it has changed.
	pointed *option[T]
	onPoint func()
}

func newPicker[T comparable](name string, options []option[T], columns int, choose func(T)) *picker[T] {
	p := &picker[T]{options: options, columns: columns, choose: choose, offered: func(T) bool { return true }, onPoint: func() {}}
	p.stop = kit.NewKeyStop(name, p.key)
	p.group = kit.Group(p.stop)
	for _, option := range options {
		t := tile{
			spot:   kit.NewClickArea(name+" "+option.name, func() { p.pick(option.value) }),
			ground: kit.NewShape(), edge: kit.NewShape(), picture: kit.NewBlankPicture(), tick: kit.NewBlankPicture(), label: kit.NewLabel(),
		}
		t.spot.OnHover = func(over bool) {
			if p.pointed = nil; over {
				p.pointed = &option
			}
			p.onPoint()
		}
		p.tiles = append(p.tiles, t)
		kit.AddTo[fyne.CanvasObject](p.group, t.ground, t.picture, t.label, t.edge, t.tick, t.spot)
	}
	return p
}

func (p *picker[T]) pick(value T) {
	if p.offered(value) {
		p.choose(value)
	}
}

// key moves the choice to the next tile on offer, and reports whether key was an arrow.
func (p *picker[T]) key(key fyne.KeyName) bool {
	by := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -p.columns, fyne.KeyDown: p.columns}[key]
	if by == 0 {
		return false
	}
	at := slices.IndexFunc(p.options, func(o option[T]) bool { return o.value == p.chosen })
	for at += by; at >= 0 && at < len(p.options); at += by {
		if p.offered(p.options[at].value) {
			p.choose(p.options[at].value)
			break
		}
	}
	return true
}

func (p *picker[T]) draw(box kit.Rect, chosen T) {
	const gap = 6
	p.chosen = chosen
	box = box.Enter(p.group)
	box.Inset(-kit.GapXS, -kit.GapXS).Put(p.stop)
	rows := (len(p.options) + p.columns - 1) / p.columns
	for i, option := range p.options {
		cell := box.Row(i/p.columns, rows, gap).Column(i%p.columns, p.columns, gap)
		drawTile(cell, p.tiles[i], option, option.value == chosen, p.offered(option.value))
	}
}

func drawTile[T comparable](cell kit.Rect, t tile, o option[T], chosen, offered bool) {
	cell.Put(t.spot)
	t.spot.Live = offered
	ground, edge := kit.ShapeStyle{Fill: kit.Raised, Radius: kit.Radius}, kit.ShapeStyle{Edge: kit.Line, Stroke: kit.Stroke, Radius: kit.Radius}
	face, opacity := kit.BoldFont(kit.Body+1, kit.Foreground).Centred(), float32(1)
	switch {
	case chosen:
		ground.Fill, edge.Edge, face.Ink = kit.Brass, kit.Outline, kit.Ink
	case !offered:
		ground.Fill, face.Ink, opacity = kit.Sunken, kit.Muted, 0.25
	}
	cell.Paint(t.ground, ground)
	cell.Paint(t.edge, edge)
	kit.Hide(t.tick)

	inside := cell.Inset(2, 2)
	switch {
	case o.picture == "":
		inside.Write(t.label, o.name, face)
		return
	case o.labelled:
		face.Size = kit.Caption - 1
		inside.CutBottom(18).Shift(0, -2).Write(t.label, o.name, face)
	}
	if o.bleeds {
		t.picture.CornerRadius, t.picture.Cover = (kit.Radius-2)*cell.Zoom, true
		if chosen {
			inside = inside.Inset(3, 3)
		}
	} else {
		side := min(inside.W, inside.H) - kit.GapS
		inside = inside.Middle(side, side)
	}
	inside.Draw(t.picture, o.picture)
	t.picture.SetOpacity(opacity)
	if chosen {
		cell.At(cell.Right()-16, cell.Y-4, 20, 20).Draw(t.tick, art.Check)
	}
}
