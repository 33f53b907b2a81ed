package stats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"saloon/game/archive"
)

// People names those who have shared this screen in a game, the most frequent first. Names that differ
// only in letter case are one person.
func People(games []archive.Summary) []string {
	counts, spelt := map[string]int{}, map[string]string{}
	for i := range games {
		table := &games[i].Table
		if table.Network || table.People() < 2 || games[i].Opened {
			continue
		}
		for _, seat := range table.Seats {
			if key := strings.ToLower(seat.Name); seat.Person && key != "" {
				counts[key]++
				spelt[key] = cmp.Or(spelt[key], seat.Name)
			}
		}
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for i, key := range names {
		names[i] = spelt[key]
	}
	return names
}

// PlayedBy returns the games that the person called name played, each as it went for them.
func PlayedBy(games []archive.Summary, name string) (theirs []archive.Summary) {
	for i := range games {
		game := &games[i]
		if strings.EqualFold(cmp.Or(game.Table.Name, game.Hunt.Hunter), name) {
			theirs = append(theirs, *game)
			continue
		}
		at := slices.IndexFunc(game.Table.Seats[:], func(seat archive.Seat) bool {
			return seat.Person && strings.EqualFold(seat.Name, name)
		})
		if at >= 0 && !game.Table.Network {
			theirs = append(theirs, seenFrom(*game, game.Table.Seats[at]))
		}
	}
	return theirs
}

// seenFrom makes a shared game one seat's. If it was given up, nobody won or lost it.
func seenFrom(game archive.Summary, seat archive.Seat) archive.Summary {
	if game.Result != archive.Shared || game.Resigned {
		return game
	}
	game.Table.Name, game.Table.Role, game.Table.Character = seat.Name, seat.Role, seat.Character
	if game.Result = archive.Lost; seat.Won {
		game.Result = archive.Won
	}
	return game
}
