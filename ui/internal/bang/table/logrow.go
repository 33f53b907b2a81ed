package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

const (
	smallDie = 22
	// keptOpacity sets the dice that were not thrown back from those that were.
	keptOpacity = 0.8
)

// smallDice is a row of dice, in the log or on a haunted player's card.
type smallDice struct {
	group  *fyne.Container
	bodies []*canvas.Rectangle
	faces  []*kit.Picture
}

func newSmallDice() *smallDice { return &smallDice{group: kit.Group()} }

// draw starts at the top left of box, and returns the width that it took.
func (s *smallDice) draw(box kit.Rect, shown []present.LogDie) float32 {
	const pitch = smallDie + 2
	for len(s.bodies) < len(shown) {
		body, face := kit.NewShape(), kit.NewBlankPicture()
		s.bodies, s.faces = append(s.bodies, body), append(s.faces, face)
		kit.AddTo[fyne.CanvasObject](s.group, body, face)
	}
	box = box.Enter(s.group)
	for i, body := range s.bodies {
		if i >= len(shown) {
			kit.Hide(body, s.faces[i])
			continue
		}
		style, opacity := kit.ShapeStyle{Fill: art.Die.Fill, Edge: kit.Ink, Stroke: 1, Radius: kit.GapXS}, float32(1)
		if !shown[i].Thrown {
			style.Fill, style.Edge, opacity = art.FadedCard, nil, keptOpacity
		}
		square := box.At(float32(i)*pitch, 0, smallDie, smallDie)
		square.Paint(body, style)
		square.Inset(1, 1).Draw(s.faces[i], shown[i].Picture)
		s.faces[i].SetOpacity(opacity)
	}
	return float32(len(shown)) * pitch
}

// row is the widgets for one line of the log: its words and, for a throw, its dice.
type row struct {
	label *kit.Label
	dice  *smallDice
}

func newRow(group *fyne.Container) *row {
	r := &row{label: kit.NewLabel(), dice: newSmallDice()}
	kit.AddTo[fyne.CanvasObject](group, r.label, r.dice.group)
	return r
}

func (r *row) draw(box kit.Rect, line present.Line) {
	if width := r.dice.draw(box, line.Dice); width > 0 {
		box.CutLeft(width + 2)
	}
	if len(line.Dice) > dice.Count { // there is no room left, and the dimmed dice say it all
		line.Words = ""
	}
	box.Write(r.label, line.Words, lineFont(line))
}

func (r *row) hide() { kit.Hide(r.label, r.dice.group) }
