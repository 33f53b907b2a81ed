package table

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

const (
	tagHeight = 20
	// dieLift is how far a die that is to be thrown again stands above the others.
	dieLift = 10
)

// dieTags gives each of a die's fates a badge and a colour beside its word, so that no two can be mistaken.
var dieTags = map[present.DieState]kit.Tag{
	present.Kept:     {Icon: art.Check, Fill: kit.Paper, Ink: kit.Ink},
	present.Rerolled: {Icon: art.Reroll, Fill: kit.Sky, Ink: kit.Ink},
	present.Locked:   {Icon: art.Lock, Fill: kit.Red, Ink: kit.Paper},
}

// die is one die with the place where it lies.
type die struct {
	position int
	rest     kit.Rect

	area             *kit.ClickArea
	well, side, body *canvas.Rectangle
	face, badge      *kit.Picture
	key              *kit.Label
	tag              *kit.Pill
}

func newDie(position int, input Input, tips *tooltip, into *fyne.Container) *die {
	d := &die{
		position: position, area: tips.area(fmt.Sprint("die ", position), func() { input.TapDie(position) }),
		well: kit.NewShape(), side: kit.NewShape(), body: kit.NewShape(),
		face: kit.NewBlankPicture(), badge: kit.NewBlankPicture(), key: kit.NewLabel(), tag: kit.NewPill(),
	}
	kit.AddTo[fyne.CanvasObject](into, d.well, d.side, d.body, d.face, d.key, d.badge, d.tag.Object, d.area)
	return d
}

func (d *die) hide() { kit.Hide(d.area, d.well, d.side, d.body, d.face, d.badge, d.key, d.tag.Object) }

func (d *die) draw(column kit.Rect, shown present.Die, airborne bool) {
	column.Put(d.area)
	if d.area.Live, d.area.About = shown.Markable, shown.About; airborne || shown.State == present.Waiting {
		d.area.About = ""
	}
	under := column.CutBottom(tagHeight).Inset(-kit.GapXS+1, 0)
	d.rest = column.At(column.X, column.Y+dieLift, column.W, column.W)
	d.rest.Shift(0, kit.GapXS).Paint(d.well, kit.ShapeStyle{Fill: kit.Saloon.Dim, Edge: printed, Stroke: 1, Radius: art.DieRadius})
	if airborne {
		kit.Hide(d.side, d.body, d.face, d.badge, d.key, d.tag.Object)
		return
	}
	d.drawBody(shown)
	tag, hasFate := dieTags[shown.State]
	if !hasFate {
		tag = kit.Tag{Fill: kit.Saloon.Dim, Ink: kit.Saloon.Muted}
	}
	tag.Words, tag.Icon = shown.Words, ""
	if under.Width(tag.Words, kit.BoldFont(smallestName-1, nil)) > under.W-kit.GapS { // the die's picture and badge say it too
		tag.Words = ""
	}
	under.Pin(d.tag, tag)
}

func (d *die) drawBody(shown present.Die) {
	box, style, opacity := d.rest, art.Die, float32(1)
	style.Fill = art.DieColor(shown.Kind)
	plain := shown.Kind == dice.Plain // a special die keeps its colour
	switch shown.State {
	case present.Waiting:
		if opacity = 0.22; plain {
			style.Fill = art.CardFoot
		}
	case present.Rerolled:
		if box, style.Edge, opacity = box.Shift(0, -dieLift), kit.Deep, 0.6; plain {
			style.Fill = kit.Lighten(kit.Sky, 0.35)
		}
	case present.Locked:
		style.Edge, style.Stroke = kit.Red, 3
	case present.InUse:
		box = box.Shift(0, -dieLift/2)
		style.Edge, style.Stroke = kit.Brass, 4
	case present.Spent:
		style.Fill, opacity = kit.Mix(style.Fill, kit.Darken(kit.Felt, 0.2), 0.55), 0.45
	case present.Lying, present.Kept:
	}
	box.Shift(0, kit.GapXS).Paint(d.side, art.DieSide)
	box.Paint(d.body, style)
	box.Inset(box.W*art.DieMargin, box.H*art.DieMargin).Draw(d.face, shown.Picture)
	d.face.SetOpacity(opacity)

	if icon := dieTags[shown.State].Icon; icon != "" {
		box.At(box.Right()-19, box.Y-5, 23, 23).Draw(d.badge, icon)
	} else {
		kit.Hide(d.badge)
	}
	key := ""
	if shown.Markable {
		key = fmt.Sprint(d.position + 1)
	}
	box.At(box.X+5, box.Y+2, 10, 15).Write(d.key, key, kit.BoldFont(kit.Caption-2, art.FaintInk))
}
