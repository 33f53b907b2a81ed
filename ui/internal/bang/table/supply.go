package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// supply is what the turn can still draw on: the pile of arrows and the rerolls.
type supply struct {
	group          *fyne.Container
	pileBox        kit.Rect
	tray, cup      *canvas.Rectangle
	arrows         *tokenRow
	count, rerolls *kit.Label
	again          *kit.Picture
}

func newSupply() *supply {
	s := &supply{tray: kit.NewShape(), cup: kit.NewShape(), count: kit.NewLabel(), rerolls: kit.NewLabel(), again: kit.NewBlankPicture()}
	s.group = kit.Group(s.tray, s.cup, s.count, s.rerolls, s.again)
	s.arrows = newTokenRow(bang.Arrows+1, 0.7, s.group)
	return s
}

func (s *supply) draw(row kit.Rect, f *frame) {
	row = row.Enter(s.group)
	well := kit.ShapeStyle{Fill: kit.Saloon.Dim, Edge: printed, Stroke: 1, Radius: kit.Round}
	words := kit.BoldFont(kit.Body-1, kit.Saloon.Text)

	cup := row.CutRight(134)
	cup.Paint(s.cup, well)
	cup = cup.Inset(kit.GapS, 0)
	cup.CutLeft(24).Middle(20, 20).Draw(s.again, art.Reroll)
	cup.Write(s.rerolls, f.Rerolls, words.Centred())

	row.CutRight(kit.GapS)
	if f.Pile.Low {
		well.Edge, well.Stroke, words.Ink = kit.Ember, kit.Stroke, kit.Saloon.Accent
	}
	row.Paint(s.tray, well)
	row = row.Inset(kit.GapM, 0)
	row.CutLeft(min(row.Width(f.Pile.Words, words), row.W*0.42)).Write(s.count, f.Pile.Words, words)
	s.pileBox = row.Inset(kit.GapXS, kit.GapXS)
	places := bang.Arrows
	if f.scene.View.Rules.Has(bang.ModuleChief) {
		places++
	}
	s.arrows.draw(s.pileBox, places, func(i int) (string, float32) {
		picture, here := art.Arrow, i < f.Pile.Arrows
		if i == bang.Arrows {
			picture, here = present.ChiefPicture, f.Pile.Chief
		}
		if here {
			return picture, 1
		}
		return picture, 0.14
	})
}
