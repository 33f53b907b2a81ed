package history

import (
	"fmt"
	"image/color"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/archive"
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
	"saloon/ui/internal/text/plain"
)

const fairShare = 1.0 / dice.Sides

var (
	// usualLevels are charted even before they are played.
	usualLevels  = []bang.Driver{"easy", "normal", "hard"}
	facePictures = [dice.Sides]string{"dice/arrow", "dice/dynamite", "dice/one", "dice/two", "dice/beer", "dice/gatling"}
)

// newTableBoard shows BANG!'s wins by role, table size and level, over the dice.
func newTableBoard() board {
	byRole, byPlayers, byLevel, thrown := newBars(), newBars(), newBars(), newDiceCard()
	wins := across(kit.GapM,
		titled("Wins by role", byRole.content), titled("Wins by table size", byPlayers.content), titled("Wins by level", byLevel.content))
	charts := []chart{byRole, byPlayers, byLevel, thrown.chart}
	return board{split(0.47, wins, thrown.content), charts, func(results archive.Results, faces archive.Dice) {
		byRole.set(roleBars(results))
		byPlayers.set(playerBars(results))
		byLevel.set(levelBars(results))
		thrown.set(faces)
	}}
}

func roleBars(results archive.Results) (lines []bar) {
	for _, role := range roles.All() {
		line := winsBar(historytext.Title(role.String()), inks[record.Bang], results.ByRole[role])
		line.picture = "roles/" + role.String()
		lines = append(lines, line)
	}
	return lines
}

func playerBars(results archive.Results) (lines []bar) {
	for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
		lines = append(lines, winsBar(historytext.Count(players, "player"), kit.Leaf, results.ByPlayers[players]))
	}
	return lines
}

func levelBars(results archive.Results) (lines []bar) {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(results.ByLevel)), func(level bang.Driver) bool {
		return slices.Contains(usualLevels, level)
	})
	for _, level := range append(others, usualLevels...) {
		lines = append(lines, winsBar(historytext.Title(plain.Printable(string(level))), kit.Ember, results.ByLevel[level]))
	}
	return lines
}

// diceCard sets the person's faces beside the bots' and the fair share.
type diceCard struct {
	chart                 *columns
	verdict, person, bots *kit.Text
	content               fyne.CanvasObject
}

func newDiceCard() *diceCard {
	var feet []fyne.CanvasObject
	for _, name := range facePictures {
		die := kit.NewPanel(kit.Paper, kit.NewPicture(name, columnTile-2*kit.GapXS))
		die.Edge, die.Padding = kit.Outline, kit.GapXS
		feet = append(feet, container.NewCenter(die))
	}
	d := &diceCard{
		chart:   newColumns(feet, fairShare, kit.Brass, kit.Sky),
		verdict: kit.NewParagraph("", kit.Body).Bold(),
		person:  kit.NewText("", kit.Caption), bots: kit.NewText("", kit.Caption),
	}
	dash := func() fyne.CanvasObject { return swatch(kit.Foreground, kit.GapS-1, kit.Stroke) }
	words := kit.Column(kit.GapXS, kit.NewTitle("Are the dice fair?", kit.Lead), d.verdict, layout.NewSpacer(),
		kit.Row(kit.GapS, swatch(kit.Brass, 2*kit.GapS, kit.GapM), d.person),
		kit.Row(kit.GapS, swatch(kit.Sky, 2*kit.GapS, kit.GapM), d.bots),
		kit.Row(kit.GapS, kit.Row(kit.Stroke, dash(), dash()), kit.NewText("The fair share: one in six, "+tenths(fairShare), kit.Caption)))
	d.content = kit.NewCard(kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		width := size.Width * 0.31
		kit.Place(words, 0, 0, width, size.Height)
		kit.Place(d.chart.content, width+kit.GapL, 0, size.Width-width-kit.GapL, size.Height)
	}, words, d.chart.content))
	return d
}

func (d *diceCard) set(thrown archive.Dice) {
	d.verdict.Text = historytext.DiceVerdict(thrown)
	d.person.Text = "You, on the left: " + historytext.Number(thrown.Person.Total()) + " dice"
	d.bots.Text = "The bots, on the right: " + historytext.Number(thrown.Bots.Total()) + " dice"
	for group, face := range dice.Faces() {
		for i, faces := range []archive.Faces{thrown.Person, thrown.Bots} {
			d.chart.set(group, i, faces.Share(face), tenths(faces.Share(face)))
		}
	}
}

func tenths(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func swatch(ink color.Color, width, height float32) fyne.CanvasObject {
	patch := &canvas.Rectangle{FillColor: ink, CornerRadius: min(kit.Stroke, height/4)}
	patch.SetMinSize(fyne.NewSize(width, height))
	return container.NewCenter(patch)
}
