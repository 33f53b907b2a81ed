package history

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/archive"
	"saloon/game/bang/dice"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

const fairShare = 1.0 / dice.Sides

var facePictures = [dice.Sides]string{"dice/arrow", "dice/dynamite", "dice/one", "dice/two", "dice/beer", "dice/gatling"}

// diceCard sets people's faces beside the bots' and the fair share.
type diceCard struct {
	words                 historytext.Words
	chart                 *columns
	verdict, person, bots *kit.Text
	content               fyne.CanvasObject
}

func newDiceCard(words historytext.Words) *diceCard {
	var feet []fyne.CanvasObject
	for _, name := range facePictures {
		die := kit.NewPanel(kit.Paper, kit.NewPicture(name, columnTile-2*kit.GapXS))
		die.Edge, die.Padding = kit.Outline, kit.GapXS
		feet = append(feet, container.NewCenter(die))
	}
	d := &diceCard{
		words:   words,
		chart:   newColumns(feet, fairShare, kit.Brass, kit.Sky),
		verdict: kit.NewParagraph("", kit.Body).Bold(),
		person:  kit.NewText("", kit.Caption), bots: kit.NewText("", kit.Caption),
	}
	dash := func() fyne.CanvasObject { return swatch(kit.Foreground, kit.GapS-1, kit.Stroke) }
	fair := words.Say("history.dice-share", lang.Parts{"Share": words.PercentTo(fairShare, 1)})
	legend := kit.Column(kit.GapXS, kit.NewTitle(words.Say("history.dice-title"), kit.Lead), d.verdict, layout.NewSpacer(),
		kit.Row(kit.GapS, swatch(kit.Brass, 2*kit.GapS, kit.GapM), d.person),
		kit.Row(kit.GapS, swatch(kit.Sky, 2*kit.GapS, kit.GapM), d.bots),
		kit.Row(kit.GapS, kit.Row(kit.Stroke, dash(), dash()), kit.NewText(fair, kit.Caption)))
	d.content = kit.NewCard(kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		width := size.Width * 0.31
		kit.Place(legend, 0, 0, width, size.Height)
		kit.Place(d.chart.content, width+kit.GapL, 0, size.Width-width-kit.GapL, size.Height)
	}, legend, d.chart.content))
	return d
}

func (d *diceCard) set(thrown archive.Dice) {
	d.verdict.Text = d.words.DiceVerdict(thrown)
	d.person.Text = d.words.Count("history.dice-people", thrown.Person.Total())
	d.bots.Text = d.words.Count("history.dice-bots", thrown.Bots.Total())
	for group, face := range dice.Faces() {
		for i, faces := range []archive.Faces{thrown.Person, thrown.Bots} {
			d.chart.set(group, i, faces.Share(face), d.words.PercentTo(faces.Share(face), 1))
		}
	}
}

func swatch(ink color.Color, width, height float32) fyne.CanvasObject {
	patch := &canvas.Rectangle{FillColor: ink, CornerRadius: min(kit.Stroke, height/4)}
	patch.SetMinSize(fyne.NewSize(width, height))
	return container.NewCenter(patch)
}
