package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// smallDice is a turn's dice in a row, at any size.
type smallDice struct {
	group         *fyne.Container
	bodies        []*canvas.Rectangle
	faces, badges []*kit.Picture
}

func newSmallDice() *smallDice {
	d := &smallDice{
		group: kit.Group(), bodies: kit.Several(dice.Most, kit.NewShape),
		faces: kit.Several(dice.Most, kit.NewBlankPicture), badges: kit.Several(dice.Most, kit.NewBlankPicture),
	}
	kit.AddTo(d.group, d.bodies...)
	kit.AddTo(d.group, d.faces...)
	kit.AddTo(d.group, d.badges...)
	return d
}

// draw starts at the left of box, and marks the dice that are thrown again as the table does.
func (d *smallDice) draw(box kit.Rect, row dice.Row, again dice.Set) {
	box = box.Enter(d.group)
	for i := range dice.Most {
		if i >= row.Len() || row.Face(i) == dice.None {
			kit.Hide(d.bodies[i], d.faces[i], d.badges[i])
			continue
		}
		die := box.CutLeft(box.H)
		box.CutLeft(box.H / 9)
		style, opacity := kit.ShapeStyle{Fill: art.DieColor(row.Die(i)), Edge: kit.Ink, Stroke: 1, Radius: 5}, float32(1)
		if again.Has(i) {
			style.Fill, style.Edge, opacity = kit.Lighten(kit.Sky, 0.35), kit.Deep, 0.55
			die.At(die.Right()-13, die.Y-5, 17, 17).Draw(d.badges[i], art.Reroll)
		} else {
			kit.Hide(d.badges[i])
		}
		die.Paint(d.bodies[i], style)
		die.Inset(3, 3).Draw(d.faces[i], present.FacePicture(row.Face(i)))
		d.faces[i].SetOpacity(opacity)
	}
}
