package today

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/ui/internal/kit"
)

// layOut puts the table beside its story, over the dice and the answers.
func (p *puzzlePage) layOut() fyne.CanvasObject {
	head := container.NewBorder(nil, nil, p.back, kit.Row(kit.GapS, p.theme, p.difficulty, p.next), kit.InsetXY(kit.GapS, 0, p.title))
	table := kit.NewCard(p.seats.content)
	table.Padding = kit.GapS
	story, choice := kit.NewCard(p.layOutStory()), kit.NewCard(p.layOutChoice())
	return kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		top, foot := p.back.MinSize().Height+kit.GapS, mostAnswers*(p.answers[0].MinSize().Height+kit.Stroke)+2*kit.GapM
		width, height := 0.6*size.Width, size.Height-top-foot-kit.GapS
		kit.Place(head, 0, 0, size.Width, top-kit.GapS)
		kit.Place(table, 0, top, width, height)
		kit.Place(story, width+kit.GapS, top, size.Width-width-kit.GapS, height)
		kit.Place(choice, 0, size.Height-foot, size.Width, foot)
	}, head, table, story, choice)
}

func (p *puzzlePage) layOutStory() fyne.CanvasObject {
	heading := kit.NewTitle(p.screen.words.Say("today.story"), kit.Lead).Fitted(kit.Shrink)
	p.scroll = container.NewVScroll(kit.Column(0, p.story))
	above := kit.Column(kit.GapXS, p.goal, p.table, kit.InsetXY(0, kit.GapXS, heading))
	return kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		top := kit.HeightAt(above, size.Width)
		kit.Place(above, 0, 0, size.Width, top)
		kit.HeightAt(p.scroll.Content, size.Width)
		kit.Place(p.scroll, 0, top+kit.GapXS, size.Width, size.Height-top-kit.GapXS)
	}, above, p.scroll)
}

func (p *puzzlePage) layOutChoice() fyne.CanvasObject {
	all := kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		width, step := 0.54*size.Width, (size.Height+kit.Stroke)/mostAnswers
		for i, button := range p.answers {
			kit.Place(button, width+kit.GapM, float32(i)*step, size.Width-width-kit.GapM, step-kit.Stroke)
		}
		line, below := p.prompt.MinSize().Height, kit.HeightAt(p.why, width)
		side := min(dieSide, size.Height-line-below-kit.GapXS) // a long reason takes the dice's room
		for i, die := range p.dice {
			kit.SetVisible(die, side >= tokenSide)
			kit.Place(die, float32(i)*(side+kit.GapS), 0, side, side)
		}
		top := min(size.Height-line-below, side+kit.GapS)
		kit.Place(p.prompt, 0, top, width, line)
		kit.Place(p.why, 0, top+line, width, below)
	}, p.prompt, p.why)
	kit.AddTo(all, p.dice...)
	kit.AddTo(all, p.answers...)
	return all
}
