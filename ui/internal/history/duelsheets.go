package history

import (
	"fyne.io/fyne/v2/container"

	"saloon/game/archive"
	"saloon/game/dragons"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
	"saloon/ui/internal/text/historytext"
)

const rivalSide float32 = 190

func duelSheets(words historytext.Words) []sheet {
	return []sheet{rivalSheet(words), ladderSheet(words)}
}

// rivalSheet shows the games and the single matches against the two rivals who need no ladder.
func rivalSheet(words historytext.Words) sheet {
	cards := kit.Columns(kit.GapM)
	var charts []chart
	rings, matches := map[dragons.Rival]*ring{}, map[dragons.Rival]*bars{}
	for _, rival := range []dragons.Rival{dragons.Random, dragons.Master} {
		rings[rival], matches[rival] = newRing(words, kit.Ember), newBars(words)
		charts = append(charts, rings[rival], matches[rival])
		portrait := newEmblem(rivalSide)
		portrait.picture.SetName(rivalPicture(rival))
		games := kit.Columns(kit.GapM, container.NewCenter(portrait.content), rings[rival].content)
		single := container.NewBorder(kit.NewText(words.Say("history.match-by-match"), kit.Body).Bold(), nil, nil, nil, matches[rival].content)
		cards.Add(titled(dragonstext.In(words.Printer).Rival(rival), split(0.6, games, single)))
	}
	takes := func(s *archive.Summary) bool {
		return s.Duel.Format != "" && !s.Duel.Ladder && rings[s.Duel.Rival] != nil
	}
	return sheet{name: "history.sheet-rivals", takes: takes, content: cards, charts: charts, show: func(games []archive.Summary) {
		results := archive.Count(only(games, takes)).All
		for rival, wins := range rings {
			wins.set(results.ByRival[rival])
			score := results.Matches[rival]
			matches[rival].set([]bar{
				{label: words.Say("history.result-won"), ink: kit.Leaf, part: score.Won, whole: score.Played()},
				{label: words.Say("history.result-tied"), ink: kit.Stone, part: score.Tied, whole: score.Played()},
				{label: words.Say("history.result-lost"), ink: kit.Red, part: score.Lost, whole: score.Played()},
			})
		}
	}}
}

// ladderSheet shows the tournaments won against each rival of the ladder.
func ladderSheet(words historytext.Words) sheet {
	wins := newBarColumns(words)
	content := titled(words.Say("history.by-ladder"), wins.content)
	takes := func(s *archive.Summary) bool { return s.Duel.Ladder }
	return sheet{name: "history.sheet-ladder", takes: takes, content: content, charts: []chart{wins}, show: func(games []archive.Summary) {
		results := archive.Count(only(games, takes)).All
		var lines []bar
		for _, rival := range dragons.Ladder() {
			line := winsBar(dragonstext.In(words.Printer).Rival(rival), kit.Ember, results.ByRival[rival])
			line.picture = rivalPicture(rival)
			lines = append(lines, line)
		}
		wins.set(lines)
	}}
}
