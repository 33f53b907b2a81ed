package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

const (
	smallDie = 22
	// keptOpacity sets the dice that were not thrown back from those that were.
	keptOpacity = 0.8
)

// row is the widgets for one line of the log: its words and, for a throw, five small dice.
type row struct {
	label *kit.Label
	dice  []*canvas.Rectangle
	faces []*kit.Picture
}

func newRow(group *fyne.Container) *row {
	r := &row{label: kit.NewLabel(), dice: kit.Several(dice.Count, kit.NewShape), faces: kit.Several(dice.Count, kit.NewBlankPicture)}
	kit.AddTo(group, r.label)
	kit.AddTo(group, r.dice...)
	kit.AddTo(group, r.faces...)
	return r
}

func (r *row) draw(box kit.Rect, line Line) {
	if line.Thrown == 0 {
		r.hideDice()
		box.Write(r.label, line.Words, line.face())
		return
	}
	for die, face := range line.Dice {
		style, opacity := kit.ShapeStyle{Fill: art.Die.Fill, Edge: kit.Ink, Stroke: 1, Radius: kit.GapXS}, float32(1)
		if !line.Thrown.Has(die) {
			style.Fill, style.Edge, opacity = art.FadedCard, nil, keptOpacity
		}
		square := box.CutLeft(smallDie)
		box.CutLeft(2)
		square.Paint(r.dice[die], style)
		square.Inset(1, 1).Draw(r.faces[die], art.Face(face))
		r.faces[die].SetOpacity(opacity)
	}
	box.CutLeft(2)
	box.Write(r.label, line.Words, line.face())
}

func (r *row) hide() {
	kit.Hide(r.label)
	r.hideDice()
}

func (r *row) hideDice() {
	for die := range dice.Count {
		kit.Hide(r.dice[die], r.faces[die])
	}
}
