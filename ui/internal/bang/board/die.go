package board

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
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
var looks = map[fate]look.Tag{
	kept:     {Words: "Keep", Icon: look.Check, Fill: kit.Paper, Ink: kit.Ink},
	rerolled: {Words: "Reroll", Icon: look.Reroll, Fill: kit.Sky, Ink: kit.Ink},
	locked:   {Words: "Locked", Icon: look.Lock, Fill: kit.Red, Ink: kit.Paper},
}

func fateOf(s *scene.Scene, position int) fate {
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
	rest     look.Box

	spot             *look.Spot
	well, side, body *canvas.Rectangle
	face, badge      *kit.Picture
	key              *look.Label
	tag              *look.Pill
}

func newDie(position int, input scene.Input, into *fyne.Container) *die {
	d := &die{
		position: position, spot: look.NewSpot(fmt.Sprint("die ", position), func() { input.TapDie(position) }),
		well: look.NewShape(), side: look.NewShape(), body: look.NewShape(),
		face: look.NewPicture(), badge: look.NewPicture(), key: look.NewLabel(), tag: look.NewPill(),
	}
	look.Add[fyne.CanvasObject](into, d.well, d.side, d.body, d.face, d.key, d.badge, d.tag.Object, d.spot)
	return d
}

func (d *die) hide() {
	look.Hide(d.spot, d.well, d.side, d.body, d.face, d.badge, d.key, d.tag.Object)
}

func (d *die) draw(column look.Box, s *scene.Scene) {
	column.Put(d.spot)
	d.spot.Live = s.Choice.Marking && !s.Choice.Past
	tag := column.CutBottom(tagHeight)
	d.rest = column.At(column.X, column.Y+dieLift, column.W, column.W)
	d.rest.Shift(0, kit.GapXS).Paint(d.well, look.Coat{Fill: kit.Saloon.Dim, Edge: printed, Stroke: 1, Radius: look.DieRadius})

	face, fate := s.View.Dice[d.position], fateOf(s, d.position)
	if s.Airborne.Has(d.position) {
		look.Hide(d.side, d.body, d.face, d.badge, d.key, d.tag.Object)
		return
	}
	d.drawBody(face, fate, s)
	words := looks[fate]
	if words.Icon = ""; fate == lying && face != dice.None {
		words = look.Tag{Words: bangtext.FaceUse(face), Fill: kit.Saloon.Dim, Ink: kit.Saloon.Muted}
	}
	tag.Pin(d.tag, words)
}

func (d *die) drawBody(face dice.Face, fate fate, s *scene.Scene) {
	box, coat, opacity := d.rest, look.Die, float32(1)
	switch {
	case face == dice.None:
		// Before the turn's first throw the dice wait, each with a different face turned half away.
		face, opacity = dice.Faces()[(d.position+2)%dice.Sides], 0.22
		coat.Fill = look.CardFoot
	case fate == rerolled:
		box, opacity = box.Shift(0, -dieLift), 0.6
		coat.Fill, coat.Edge = kit.Lighten(kit.Sky, 0.35), kit.Deep
	case fate == locked:
		coat.Edge, coat.Stroke = kit.Red, 3
	case inUse(s, face):
		box = box.Shift(0, -dieLift/2)
		coat.Edge, coat.Stroke = kit.Brass, 4
	}
	box.Shift(0, kit.GapXS).Paint(d.side, look.DieSide)
	box.Paint(d.body, coat)
	box.Inset(box.W*look.DieMargin, box.H*look.DieMargin).Draw(d.face, look.Face(face))
	d.face.SetOpacity(opacity)

	if fate == lying {
		look.Hide(d.badge)
	} else {
		box.At(box.Right()-19, box.Y-5, 23, 23).Draw(d.badge, looks[fate].Icon)
	}
	key := ""
	if s.Choice.Marking && !s.Choice.Past && fate != locked {
		key = fmt.Sprint(d.position + 1)
	}
	box.At(box.X+5, box.Y+2, 10, 15).Write(d.key, key, look.Bold(kit.Caption-2, look.FaintInk))
}

// inUse reports whether the person is being asked where a die of this face goes.
func inUse(s *scene.Scene, face dice.Face) bool {
	return s.Choice.Targets != 0 && face == scene.FaceAsked(&s.View.Table)
}
