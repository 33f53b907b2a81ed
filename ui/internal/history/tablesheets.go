package history

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2/container"

	"saloon/game/archive"
	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/internal/stats"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
	"saloon/ui/internal/text/historytext"
	"saloon/ui/internal/text/regulartext"
)

// usualLevels are charted even before they are played.
var usualLevels = []bang.Driver{"easy", "normal", "hard", "expert"}

func tableSheets(words historytext.Words) []sheet {
	return []sheet{
		winsSheet(words),
		usualSheet(words, "history.sheet-characters", "history.by-character", characterBars),
		usualSheet(words, "history.sheet-regulars", "history.by-regular", regularBars),
	}
}

// winsSheet shows the wins by role, table size and level, over the dice.
func winsSheet(words historytext.Words) sheet {
	byRole, byPlayers, byLevel, thrown := newBars(words), newBars(words), newBars(words), newDiceCard(words)
	wins := kit.Columns(kit.GapM,
		titled(words.Say("history.by-role"), byRole.content),
		titled(words.Say("history.by-players"), byPlayers.content),
		titled(words.Say("history.by-level"), byLevel.content))
	charts := []chart{byRole, byPlayers, byLevel, thrown.chart}
	return sheet{name: "history.sheet-overview", content: split(0.47, wins, thrown.content), charts: charts, show: func(games []archive.Summary) {
		counted := archive.Count(games)
		byRole.set(roleBars(words, counted.All))
		byPlayers.set(playerBars(words, counted.All))
		byLevel.set(levelBars(words, counted.All))
		thrown.set(counted.Dice)
	}}
}

func roleBars(words historytext.Words, results archive.Results) (lines []bar) {
	for _, role := range roles.All() {
		line := winsBar(bangtext.In(words.Printer).Role(role), kit.Brass, results.ByRole[role])
		line.picture = "roles/" + role.String()
		lines = append(lines, line)
	}
	return lines
}

func playerBars(words historytext.Words, results archive.Results) (lines []bar) {
	for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
		lines = append(lines, winsBar(words.Count("history.players", players), kit.Leaf, results.ByPlayers[players]))
	}
	return lines
}

func levelBars(words historytext.Words, results archive.Results) (lines []bar) {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(results.ByLevel)), func(level bang.Driver) bool {
		return slices.Contains(usualLevels, level)
	})
	for _, level := range append(others, usualLevels...) {
		lines = append(lines, winsBar(words.Level(level), kit.Ember, results.ByLevel[level]))
	}
	return lines
}

// usualSheet shows wins beside what the same roles usually win.
func usualSheet(words historytext.Words, name, title lang.Key, bars func(lang.Printer, []archive.Summary) []bar) sheet {
	wins := newBarColumns(words)
	content := titled(words.Say(title), container.NewBorder(nil, footnote(words.Say("history.about-usual")), nil, nil, wins.content))
	return sheet{name: name, content: content, charts: []chart{wins}, show: func(games []archive.Summary) { wins.set(bars(words.Printer, games)) }}
}

func usualBar(picture, label string, wins stats.Wins) bar {
	return bar{picture: picture, label: label, ink: kit.Brass, part: wins.Won, whole: wins.Played, usual: wins.UsualShare()}
}

// characterBars lists the expansion's characters only once one of them has been played.
func characterBars(p lang.Printer, games []archive.Summary) (lines []bar) {
	wins, cast := stats.ByCharacter(games), characters.All()
	if slices.ContainsFunc(characters.OldSaloon(), func(id characters.ID) bool { return wins[id].Played > 0 }) {
		cast = slices.Concat(cast, characters.OldSaloon())
	}
	for _, id := range cast {
		lines = append(lines, usualBar("portraits/"+id.String(), bangtext.In(p).CharacterName(id), wins[id]))
	}
	return lines
}

func regularBars(p lang.Printer, games []archive.Summary) (lines []bar) {
	wins := stats.ByRegular(games)
	for _, id := range regulars.All() {
		lines = append(lines, usualBar("regulars/"+string(id), regulartext.Name(p, id), wins[id]))
	}
	return lines
}
