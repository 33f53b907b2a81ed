package newgame

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

const tileGap = 6

// tile is the ground of one thing that can be chosen, with its picture and its name.
type tile struct {
	ground        *canvas.Rectangle
	picture, tick *kit.Picture
	label         *kit.Label
}

func newTile(into *fyne.Container) tile {
	t := tile{kit.NewShape(), kit.NewBlankPicture(), kit.NewBlankPicture(), kit.NewLabel()}
	kit.AddTo[fyne.CanvasObject](into, t.ground, t.picture, t.label, t.tick)
	return t
}

func (t tile) hide() { kit.Hide(t.ground, t.picture, t.tick, t.label) }

// paint draws the ground, and returns the font for the tile's name.
func (t tile) paint(cell kit.Rect, chosen, offered bool) kit.Font {
	ground := kit.ShapeStyle{Fill: kit.Raised, Edge: kit.Line, Stroke: kit.Stroke, Radius: kit.Radius}
	font := kit.BoldFont(kit.Body, kit.Foreground)
	switch {
	case chosen:
		ground.Fill, ground.Edge, font.Ink = kit.Brass, kit.Outline, kit.Ink
	case !offered:
		ground.Fill, font.Ink = kit.Sunken, kit.Muted
	}
	cell.Paint(t.ground, ground)
	return font
}

func (t tile) drawTick(cell kit.Rect, chosen bool) {
	if chosen {
		cell.At(cell.Right()-16, cell.Y-4, 20, 20).Draw(t.tick, art.Check)
	} else {
		kit.Hide(t.tick)
	}
}

// option is one tile of a picker. Without a picture, its name fills the tile.
type option[T comparable] struct {
	value         T
	name, picture string
}

// picker is a choice of one tile in a row. Tab reaches it as a whole, and the arrows move in it.
type picker[T comparable] struct {
	group   *fyne.Container
	stop    *kit.TabStop
	options []option[T]
	tiles   []tile
	areas   []*kit.ClickArea
	chosen  T
	// offered says whether a value can be chosen now.
	offered func(T) bool
	choose  func(T)
}

func newPicker[T comparable](name string, options []option[T], choose func(T)) *picker[T] {
	p := &picker[T]{options: options, choose: choose, offered: func(T) bool { return true }}
	p.stop = kit.NewKeyStop(name, p.key)
	p.group = kit.Group(p.stop)
	for _, option := range options {
		area := kit.NewClickArea(name+" "+option.name, func() { p.pick(option.value) })
		p.tiles, p.areas = append(p.tiles, newTile(p.group)), append(p.areas, area)
		kit.AddTo(p.group, area)
	}
	return p
}

func (p *picker[T]) pick(value T) {
	if p.offered(value) {
		p.choose(value)
	}
}

// key moves the choice to the next tile on offer, and reports whether key was Left or Right.
func (p *picker[T]) key(key fyne.KeyName) bool {
	by := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key]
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
	p.chosen = chosen
	box = box.Enter(p.group)
	box.Inset(-kit.GapXS, -kit.GapXS).Put(p.stop)
	for i, option := range p.options {
		cell, t, offered := box.Column(i, len(p.options), tileGap), p.tiles[i], p.offered(option.value)
		cell.Put(p.areas[i])
		p.areas[i].Live = offered
		font, inside := t.paint(cell, option.value == chosen, offered).Centred(), cell.Inset(2, 2)
		if option.picture == "" {
			inside.Write(t.label, option.name, font)
			continue
		}
		font.Size = kit.Caption - 2
		inside.CutBottom(18).Shift(0, -2).Write(t.label, option.name, font)
		side := min(inside.W, inside.H) - kit.GapS
		inside.Middle(side, side).Draw(t.picture, option.picture)
		t.picture.SetOpacity(map[bool]float32{true: 1, false: 0.25}[offered])
		t.drawTick(cell, option.value == chosen)
	}
}
