package history

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/archive"
	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/cazadortext"
	"saloon/ui/internal/text/historytext"
)

// huntSheets keeps fair and classic boards apart, since a classic one can need a guess.
func huntSheets(words historytext.Words) []sheet {
	return []sheet{sizeSheet(words, "history.sheet-fair", true), sizeSheet(words, "history.sheet-classic", false), newTopTen(words).sheet()}
}

// sizeSheet shows the wins and the best times by size, on one kind of board.
func sizeSheet(words historytext.Words, name lang.Key, fair bool) sheet {
	var sizes []cazador.Size
	var labels []fyne.CanvasObject
	for size := cazador.MinSize; size <= cazador.MaxSize; size++ {
		sizes, labels = append(sizes, size), append(labels, kit.NewText(historytext.Size(size), kit.Caption).Centered())
	}
	wins, times := newBars(words), newColumns(labels, 0, kit.Sky)
	untimed := kit.NewText(words.Say("history.no-times"), kit.Body).Centered().Colored(kit.Muted)
	content := kit.Columns(kit.GapM,
		titled(words.Say("history.by-size"), wins.content),
		titled(words.Say("history.best-by-size"), container.NewStack(times.content, untimed)))
	takes := func(s *archive.Summary) bool { return s.Hunt.Size != 0 && s.Hunt.Fair == fair }
	return sheet{name: name, takes: takes, content: content, charts: []chart{wins, times}, show: func(games []archive.Summary) {
		results := archive.Count(only(games, takes)).All
		var lines []bar
		for i, size := range sizes {
			lines = append(lines, winsBar(historytext.Size(size), kit.Leaf, results.BySize[size]))
			times.set(i, 0, 0, "–")
			if best, timed := results.BestTime[size]; timed {
				times.set(i, 0, best.Seconds(), cazadortext.Clock(best))
			}
		}
		wins.set(lines)
		kit.SetVisible(untimed, len(results.BestTime) == 0)
	}}
}
