package history

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/ui/internal/kit"
)

func footnote(words string) *kit.Text { return kit.NewText(words, kit.Caption).Colored(kit.Muted) }

// beside gives first its own width and rest what is left.
func beside(first, rest fyne.CanvasObject) fyne.CanvasObject {
	return container.New(layout.NewBorderLayout(nil, nil, first, nil), first, kit.InsetXY(kit.GapXS, 0, rest))
}

// above gives foot its own height and rest what is left.
func above(rest, foot fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, foot, nil, nil, rest)
}

// titled puts a chart on a card, under a heading.
func titled(heading string, chart fyne.CanvasObject) fyne.CanvasObject {
	return kit.NewCard(container.NewBorder(kit.NewTitle(heading, kit.Lead), nil, nil, nil, chart))
}

// split gives upper a share of the height, and lower the rest.
func split(share float32, upper, lower fyne.CanvasObject) fyne.CanvasObject {
	return kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		height := (size.Height - kit.GapM) * share
		kit.Place(upper, 0, 0, size.Width, height)
		kit.Place(lower, 0, height+kit.GapM, size.Width, size.Height-height-kit.GapM)
	}, upper, lower)
}
