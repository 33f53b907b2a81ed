package history

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/archive"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/cazadortext"
	"saloon/ui/internal/text/dragonstext"
	"saloon/ui/internal/text/historytext"
)

const (
	overviewBanner float32 = 104
	rivalSide      float32 = 190
)

// newOverview shows each game's wins and latest results, side by side.
func newOverview() board {
	cards := across(kit.GapM)
	var charts []chart
	rings, forms := map[record.Kind]*ring{}, map[record.Kind]*form{}
	for _, kind := range kinds {
		rings[kind], forms[kind] = newRing(inks[kind]), newForm()
		charts = append(charts, rings[kind])
		head := kit.Column(kit.GapS, newBanner(kind, overviewBanner), kit.NewTitle(historytext.Game(kind), kit.Heading).Centered())
		cards.Add(kit.NewCard(container.NewBorder(head, forms[kind].content, nil, nil, rings[kind].content)))
	}
	return board{cards, charts, func(results archive.Results, _ archive.Dice) {
		for _, kind := range kinds {
			rings[kind].set(results.ByGame[kind])
			forms[kind].set(results.Latest[kind])
		}
	}}
}

// form is the latest results as a row of letters, oldest first.
type form struct {
	chips   [archive.LatestKept]*chip
	caption *kit.Text
	content fyne.CanvasObject
}

func newForm() *form {
	f := &form{caption: footnote("").Centered()}
	row := across(kit.GapXS)
	for i := range f.chips {
		f.chips[i] = newChip()
		row.Add(f.chips[i].content)
	}
	f.content = kit.Column(0, f.caption, kit.Arrange(fyne.NewSize(0, kit.Target), func(size fyne.Size) {
		width := min(size.Width, archive.LatestKept*kit.Target)
		kit.Place(row, (size.Width-width)/2, 0, width, size.Height)
	}, row))
	return f
}

func (f *form) set(latest []archive.Result) {
	if f.caption.Text = "Your results will line up here"; len(latest) > 0 {
		f.caption.Text = "Recent games, the latest last"
	}
	for i, one := range f.chips {
		if i >= len(latest) {
			one.set("", kit.Sunken, kit.Muted)
			continue
		}
		result := latest[len(latest)-1-i]
		ground, ink := resultColours(result)
		one.set(historytext.Title(result.String())[:1], ground, ink)
	}
}

// newHuntBoard shows El Cazador's wins and best times by size.
func newHuntBoard() board {
	var sizes []cazador.Size
	var labels []fyne.CanvasObject
	for size := cazador.MinSize; size <= cazador.MaxSize; size++ {
		sizes, labels = append(sizes, size), append(labels, kit.NewText(historytext.Size(size), kit.Caption).Centered())
	}
	wins, times := newBars(), newColumns(labels, 0, kit.Sky)
	untimed := container.NewCenter(kit.NewText("Your fastest wins will line up here", kit.Body).Colored(kit.Muted))
	content := across(kit.GapM, titled("Wins by size", wins.content), titled("Best time by size", container.NewStack(times.content, untimed)))
	return board{content, []chart{wins, times}, func(results archive.Results, _ archive.Dice) {
		var lines []bar
		for i, size := range sizes {
			lines = append(lines, winsBar(historytext.Size(size), inks[record.Cazador], results.BySize[size]))
			times.set(i, 0, 0, "–")
			if best, timed := results.BestTime[size]; timed {
				times.set(i, 0, best.Seconds(), cazadortext.Clock(best))
			}
		}
		wins.set(lines)
		kit.SetVisible(untimed, len(results.BestTime) == 0)
	}}
}

// newDuelBoard shows the games and the single matches against each rival.
func newDuelBoard() board {
	cards := across(kit.GapM)
	var charts []chart
	rings, matches := map[dragons.Rival]*ring{}, map[dragons.Rival]*bars{}
	for _, rival := range []dragons.Rival{dragons.Random, dragons.Master} {
		rings[rival], matches[rival] = newRing(inks[record.Dragons]), newBars()
		charts = append(charts, rings[rival], matches[rival])
		portrait := newEmblem(rivalSide)
		portrait.picture.SetName(rivalPicture(rival))
		games := across(kit.GapM, container.NewCenter(portrait.content), rings[rival].content)
		single := container.NewBorder(kit.NewText("Match by match", kit.Body).Bold(), nil, nil, nil, matches[rival].content)
		cards.Add(titled(dragonstext.Rival(rival), split(0.6, games, single)))
	}
	return board{cards, charts, func(results archive.Results, _ archive.Dice) {
		for rival, games := range rings {
			games.set(results.ByRival[rival])
			score := results.Matches[rival]
			matches[rival].set([]bar{
				{label: "Won", ink: kit.Leaf, part: score.Won, whole: score.Played()},
				{label: "Tied", ink: kit.Stone, part: score.Tied, whole: score.Played()},
				{label: "Lost", ink: kit.Red, part: score.Lost, whole: score.Played()},
			})
		}
	}}
}
