package cazador

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// newPauseCard returns what stands in the board's place while a hunt is paused.
func newPauseCard(words text.Words, goOn func()) *kit.Panel {
	button := kit.NewButton(words.Say("cazador-window.go-on"), goOn).WithHint(kit.KeyLabel(words.Printer, fyne.KeyEscape)).WithStyle(kit.Primary).Large()
	card := kit.NewPanel(closedGround[0], kit.Column(kit.GapM, layout.NewSpacer(),
		container.NewCenter(kit.NewPicture("hunt/clock", 96)),
		kit.NewTitle(words.Say("cazador-window.paused"), kit.Title).Colored(kit.Forest.Accent).Centered(),
		kit.NewParagraph(words.Say("cazador-window.paused-how"), kit.Body).Colored(kit.Paper).Centered(),
		container.NewCenter(button), layout.NewSpacer()))
	card.Edge, card.Lifted = kit.Outline, true
	card.Hide()
	return card
}
