package table

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

// lowPile is the size of pile at which one ordinary throw could empty it.
const lowPile = 2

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
	s.arrows = newTokenRow(bang.Arrows, 0.7, s.group)
	return s
}

func (s *supply) draw(row kit.Rect, shown *Scene) {
	table := &shown.View.Table
	row = row.Enter(s.group)
	well := kit.ShapeStyle{Fill: kit.Saloon.Dim, Edge: printed, Stroke: 1, Radius: kit.Round}
	words := kit.BoldFont(kit.Body-1, kit.Saloon.Text)

	cup := row.CutRight(134)
	cup.Paint(s.cup, well)
	cup = cup.Inset(kit.GapS, 0)
	cup.CutLeft(24).Middle(20, 20).Draw(s.again, art.Reroll)
	rerolls := bangtext.Rerolls(table)
	if table.Dice == (dice.Hand{}) {
		rerolls = "First throw"
	}
	cup.Write(s.rerolls, rerolls, words.Centred())

	row.CutRight(kit.GapS)
	if table.Pile <= lowPile {
		well.Edge, well.Stroke, words.Ink = kit.Ember, kit.Stroke, kit.Saloon.Accent
	}
	row.Paint(s.tray, well)
	row = row.Inset(kit.GapM, 0)
	row.CutLeft(46).Write(s.count, fmt.Sprint("Pile ", table.Pile), words)
	s.pileBox = row.Inset(kit.GapXS, kit.GapXS)
	s.arrows.draw(s.pileBox, bang.Arrows, func(i int) (string, float32) {
		if i < int(table.Pile) {
			return art.Arrow, 1
		}
		return art.Arrow, 0.14
	})
}
