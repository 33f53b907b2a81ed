package history

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

const overviewBanner float32 = 104

// overviewSheets shows each game's wins and latest results, side by side.
func overviewSheets(words historytext.Words) []sheet {
	cards := kit.Columns(kit.GapM)
	var charts []chart
	rings, latest := map[record.Kind]*ring{}, map[record.Kind]*latestRow{}
	for _, kind := range record.Kinds() {
		rings[kind], latest[kind] = newRing(words, looks[kind].ink), newLatestRow(words)
		charts = append(charts, rings[kind])
		head := kit.Column(kit.GapS, newBanner(kind, overviewBanner), kit.NewTitle(words.Game(kind), kit.Heading).Centered())
		cards.Add(kit.NewCard(container.NewBorder(head, latest[kind].content, nil, nil, rings[kind].content)))
	}
	return []sheet{{name: "history.sheet-overview", content: cards, charts: charts, show: func(games []archive.Summary) {
		results := archive.Count(games).All
		for kind := range rings {
			rings[kind].set(results.ByGame[kind])
			latest[kind].set(results.Latest[kind])
		}
	}}}
}

// latestRow is the latest results as a row of letters, oldest first.
type latestRow struct {
	words   historytext.Words
	chips   [archive.LatestKept]*chip
	content fyne.CanvasObject
}

func newLatestRow(words historytext.Words) *latestRow {
	f := &latestRow{words: words}
	row := kit.Columns(kit.GapXS)
	for i := range f.chips {
		f.chips[i] = newChip()
		row.Add(f.chips[i].content)
	}
	f.content = kit.Column(0, footnote(words.Say("history.latest")).Centered(), kit.Arrange(fyne.NewSize(0, kit.Target), func(size fyne.Size) {
		width := min(size.Width, archive.LatestKept*kit.Target)
		kit.Place(row, (size.Width-width)/2, 0, width, size.Height)
	}, row))
	return f
}

func (f *latestRow) set(latest []archive.Result) {
	for i, one := range f.chips {
		if i >= len(latest) {
			one.set("", kit.Sunken, kit.Muted)
			continue
		}
		result := latest[len(latest)-1-i]
		ground, ink := resultColours(result)
		one.set(f.words.Say(lang.Key("history.letter-"+result.String())), ground, ink)
	}
}
