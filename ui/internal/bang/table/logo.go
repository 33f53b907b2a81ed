package table

import (
	"fyne.io/fyne/v2"

	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

// printed is the colour of the lines on the felt.
var printed = art.Print

// logo is the game's name, printed on the felt at the head of the table.
type logo struct {
	group       *fyne.Container
	name, motto *kit.Label
}

func newLogo() *logo {
	c := &logo{name: kit.NewLabel(), motto: kit.NewLabel()}
	c.group = kit.Group(c.name, c.motto)
	return c
}

func (c *logo) draw(p plan, say lang.Printer) {
	box := p.head.At(p.head.X, p.table.Y+2*kit.GapL, p.head.W, 62).Enter(c.group)
	box.CutTop(44).Write(c.name, "BANG!", kit.DisplayFont(kit.Title+4, printed).Centred())
	box.Write(c.motto, say.Say("table-window.logo"), kit.BoldFont(kit.Caption-1, printed).Centred())
}
