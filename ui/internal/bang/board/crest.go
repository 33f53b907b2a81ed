package board

import (
	"fyne.io/fyne/v2"

	"saloon/ui/internal/bang/backdrop"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/kit"
)

// printed is the colour of the lines on the felt.
var printed = backdrop.Print

// crest is the game's name, printed on the felt at the head of the table.
type crest struct {
	group       *fyne.Container
	name, motto *look.Label
}

func newCrest() *crest {
	c := &crest{name: look.NewLabel(), motto: look.NewLabel()}
	c.group = look.Group(c.name, c.motto)
	return c
}

func (c *crest) draw(p plan) {
	box := p.head.At(p.head.X, p.table.Y+2*kit.GapL, p.head.W, 62).Enter(c.group)
	box.CutTop(44).Write(c.name, "BANG!", look.Display(kit.Title+4, printed).Centred())
	box.Write(c.motto, "T H E   D I C E   G A M E", look.Bold(kit.Caption-1, printed).Centred())
}
