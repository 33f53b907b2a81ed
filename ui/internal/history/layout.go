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

// across shares a width evenly among the objects that are visible.
func across(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(evenLayout{gap}, objects...)
}

type evenLayout struct{ gap float32 }

func (evenLayout) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, object := range objects {
		if object.Visible() {
			size.Height = max(size.Height, object.MinSize().Height)
		}
	}
	return size
}

func (e evenLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var shown []fyne.CanvasObject
	for _, object := range objects {
		if object.Visible() {
			shown = append(shown, object)
		}
	}
	step := (size.Width + e.gap) / float32(len(shown))
	for i, object := range shown {
		kit.Place(object, float32(i)*step, 0, step-e.gap, size.Height)
	}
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
