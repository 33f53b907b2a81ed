package table

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const (
	tagHeight = 20
	// dieLift is how far a die that is to be thrown again stands above the others.
	dieLift = 10
)

// fate is what is to become of a die.
type fate uint8

const (
	lying fate = iota
	kept
	rerolled
	locked
)

// looks gives each fate a word, a badge and a colour, so that no two can be mistaken.
var looks = map[fate]kit.Tag{
	kept:     {Words: "Keep", Icon: art.Check, Fill: kit.Paper, Ink: kit.Ink},
	rerolled: {Words: "Reroll", Icon: art.Reroll, Fill: kit.Sky, Ink: kit.Ink},
	locked:   {Words: "Locked", Icon: art.Lock, Fill: kit.Red, Ink: kit.Paper},
}

func fateOf(s *Scene, position int) fate {
	table := &s.View.Table
	deciding := s.Choice.Marking || table.Throwing != 0 && table.Dice != dice.Hand{}
	switch {
	case !deciding:
		return lying
	case (s.Choice.Marked | table.Throwing).Has(position):
		return rerolled
	case !table.Rerollable().Has(position):
		return locked
	}
	return kept
}

// die is one die with the place where it lies.
type die struct {
	position int
	rest     kit.Rect

	spot             *kit.ClickArea
	well, side, body *canvas.Rectangle
	face, badge      *kit.Picture
	key              *kit.Label
	tag              *kit.Pill
}

func newDie(position int, input Input, into *fyne.Container) *die {
	d := &die{
		position: position, spot: kit.NewClickArea(fmt.Sprint("die ", position), func() { input.TapDie(position) }),
		well: kit.NewShape(), side: kit.NewShape(), body: kit.NewShape(),
		face: kit.NewBlankPicture(), badge: kit.NewBlankPicture(), key: kit.NewLabel(), tag: kit.NewPill(),
	}
	kit.AddTo[fyne.CanvasObject](into, d.well, d.side, d.body, d.face, d.key, d.badge, d.tag.Object, d.spot)
	return d
}

func (d *die) hide() {
	kit.Hide(d.spot, d.well, d.side, d.body, d.face, d.badge, d.key, d.tag.Object)
}

func (d *die) draw(column kit.Rect, s *Scene) {
	column.Put(d.spot)
	d.spot.Live = s.Choice.Marking && !s.Choice.Past
	tag := column.CutBottom(tagHeight)
	d.rest = column.At(column.X, column.Y+dieLift, column.W, column.W)
	d.rest.Shift(0, kit.GapXS).Paint(d.well, kit.ShapeStyle{Fill: kit.Saloon.Dim, Edge: printed, Stroke: 1, Radius: art.DieRadius})

	face, fate := s.View.Dice[d.position], fateOf(s, d.position)
	if s.Airborne.Has(d.position) {
		kit.Hide(d.side, d.body, d.face, d.badge, d.key, d.tag.Object)
		return
	}
	d.drawBody(face, fate, s)
	words := looks[fate]
	if words.Icon = ""; fate == lying && face != dice.None {
		words = kit.Tag{Words: bangtext.FaceUse(face), Fill: kit.Saloon.Dim, Ink: kit.Saloon.Muted}
	}
	tag.Pin(d.tag, words)
}

func (d *die) drawBody(face dice.Face, fate fate, s *Scene) {
	box, style, opacity := d.rest, art.Die, float32(1)
	switch {
	case face == dice.None:
		// Before the turn's first throw the dice wait, each with a different face turned half away.
		face, opacity = dice.Faces()[(d.position+2)%dice.Sides], 0.22
		style.Fill = art.CardFoot
	case fate == rerolled:
		box, opacity = box.Shift(0, -dieLift), 0.6
		style.Fill, style.Edge = kit.Lighten(kit.Sky, 0.35), kit.Deep
	case fate == locked:
		style.Edge, style.Stroke = kit.Red, 3
	case inUse(s, face):
		box = box.Shift(0, -dieLift/2)
		style.Edge, style.Stroke = kit.Brass, 4
	}
	box.Shift(0, kit.GapXS).Paint(d.side, art.DieSide)
	box.Paint(d.body, style)
	box.Inset(box.W*art.DieMargin, box.H*art.DieMargin).Draw(d.face, art.Face(face))
	d.face.SetOpacity(opacity)

	if fate == lying {
		kit.Hide(d.badge)
	} else {
		box.At(box.Right()-19, box.Y-5, 23, 23).Draw(d.badge, looks[fate].Icon)
	}
	key := ""
	if s.Choice.Marking && !s.Choice.Past && fate != locked {
		key = fmt.Sprint(d.position + 1)
	}
	box.At(box.X+5, box.Y+2, 10, 15).Write(d.key, key, kit.BoldFont(kit.Caption-2, art.FaintInk))
}

// inUse reports whether the person is being asked where a die of this face goes.
func inUse(s *Scene, face dice.Face) bool {
	return s.Choice.Targets != 0 && face == FaceAsked(&s.View.Table)
}
