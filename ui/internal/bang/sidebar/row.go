package sidebar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/kit"
)

const (
	smallDie = 22
	// keptOpacity sets the dice that were not thrown back from those that were.
	keptOpacity = 0.8
)

// row is the widgets for one line of the log: its words and, for a throw, five small dice.
type row struct {
	label *look.Label
	dice  []*canvas.Rectangle
	faces []*kit.Picture
}

func newRow(group *fyne.Container) *row {
	r := &row{label: look.NewLabel(), dice: look.Several(dice.Count, look.NewShape), faces: look.Several(dice.Count, look.NewPicture)}
	look.Add(group, r.label)
	look.Add(group, r.dice...)
	look.Add(group, r.faces...)
	return r
}

func (r *row) draw(box look.Box, line Line) {
	if line.Thrown == 0 {
		r.hideDice()
		box.Write(r.label, line.Words, line.face())
		return
	}
	for die, face := range line.Dice {
		coat, opacity := look.Coat{Fill: look.Die.Fill, Edge: kit.Ink, Stroke: 1, Radius: kit.GapXS}, float32(1)
		if !line.Thrown.Has(die) {
			coat.Fill, coat.Edge, opacity = look.FadedCard, nil, keptOpacity
		}
		square := box.CutLeft(smallDie)
		box.CutLeft(2)
		square.Paint(r.dice[die], coat)
		square.Inset(1, 1).Draw(r.faces[die], look.Face(face))
		r.faces[die].SetOpacity(opacity)
	}
	box.CutLeft(2)
	box.Write(r.label, line.Words, line.face())
}

func (r *row) hide() {
	look.Hide(r.label)
	r.hideDice()
}

func (r *row) hideDice() {
	for die := range dice.Count {
		look.Hide(r.dice[die], r.faces[die])
	}
}
