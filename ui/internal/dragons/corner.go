package dragons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

// The face-down card, whose middle is cardY below the top of its plate.
const cardWidth, cardHeight, cardY = 93, 124, 108

var plateSize = fyne.NewSize(plateWidth, plateHeight)

// corner is the rival's side of the arena, where the next dragon lies face down.
type corner struct {
	words          dragonstext.Words
	root           *fyne.Container
	plate, mount   *canvas.Rectangle
	portrait, card *kit.Picture
	name, caption  *kit.Text
	waiting        bool
}

func newCorner(words dragonstext.Words) *corner {
	c := &corner{
		words: words,
		plate: newPlate(), mount: kit.NewBox(kit.Brass, kit.Ink), portrait: kit.NewPicture("", 0), card: kit.NewPicture("dragons/back", 0),
		name: newLabel("", kit.Body).Bold(), caption: newLabel(words.Say("dragons-window.face-down"), kit.Caption).Colored(kit.Arena.Muted),
	}
	c.portrait.CornerRadius = kit.GapXS
	c.root = drawn(plateSize, c.arrange, c.plate, c.mount, c.portrait, c.name, c.card, c.caption)
	return c
}

// arrange stands the rival behind the plate, and lets them fill it once there is no card to guard.
func (c *corner) arrange(f frame) {
	f.place(c.plate, 0, 0, plateWidth, plateHeight)
	f.write(c.name, kit.Body, 0, 18, plateWidth, 24)
	f.centre(c.card, plateWidth/2, cardY, cardWidth, cardHeight)
	f.write(c.caption, kit.Caption, 0, 174, plateWidth, 24)
	y, side := float32(118), float32(136)
	if c.waiting {
		y, side = -28, 80
	}
	f.centre(c.mount, plateWidth/2, y, side+kit.GapS, side+kit.GapS)
	f.centre(c.portrait, plateWidth/2, y, side, side)
}

func (c *corner) show(now scene) {
	c.waiting = !now.ended
	c.portrait.SetName(portraitOf(now.Rival))
	c.name.SetText(c.words.Rival(now.Rival))
	c.card.SetOpacity(1)
	kit.SetVisible(c.card, c.waiting)
	kit.SetVisible(c.caption, c.waiting)
	relayout(c.root)
}
