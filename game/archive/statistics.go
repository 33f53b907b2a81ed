package archive

import (
	"time"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
)

// Tally counts finished games, and the wins among them.
type Tally struct{ Played, Won int }

// Share returns the part of the games that was won, from 0 to 1.
func (t Tally) Share() float64 { return float64(t.Won) / float64(max(1, t.Played)) }

// Results is the finished games that count, sorted in several ways. A missing key has no games.
type Results struct {
	ByGame map[record.Kind]Tally
	// Latest is each game's last few results, the latest first.
	Latest map[record.Kind][]Result

	ByRole    map[roles.Role]Tally
	ByPlayers map[int]Tally
	ByLevel   map[bang.Driver]Tally

	BySize map[cazador.Size]Tally
	// BestTime is the quickest win that was timed.
	BestTime map[cazador.Size]time.Duration

	ByRival map[dragons.Rival]Tally
	// Matches adds up the single matches of the games against each rival.
	Matches map[dragons.Rival]dragons.Score
}

// LatestKept is the length of [Results.Latest] at most.
const LatestKept = 10

// Statistics is what the records say of the person's play.
type Statistics struct {
	// All is split into the games with no aid, and those with a hint or some other aid.
	All, Unaided, Hinted Results
	// Dice takes in unfinished games too, or leaving the unlucky ones would tilt it. Of games
	// that share a seed it takes only the latest, since the same throws twice would look like a bias.
	Dice Dice
}

// Count computes the statistics of summaries, which come latest first as from [List].
func Count(summaries []Summary) Statistics {
	all := Statistics{All: newResults(), Unaided: newResults(), Hinted: newResults()}
	thrown := map[uint32]bool{}
	for i := range summaries {
		s := &summaries[i]
		if !s.Counts() {
			continue
		}
		if s.Game == record.Bang && (s.Table.Network || !thrown[s.Table.Stream]) {
			thrown[s.Table.Stream] = true
			all.Dice.add(s.Table.Dice)
		}
		if !s.Finished() || s.Result == Shared {
			continue
		}
		if all.All.add(s); s.Aided || s.Hints > 0 {
			all.Hinted.add(s)
		} else {
			all.Unaided.add(s)
		}
	}
	return all
}

func newResults() Results {
	return Results{
		ByGame: map[record.Kind]Tally{}, Latest: map[record.Kind][]Result{},
		ByRole: map[roles.Role]Tally{}, ByPlayers: map[int]Tally{}, ByLevel: map[bang.Driver]Tally{},
		BySize: map[cazador.Size]Tally{}, BestTime: map[cazador.Size]time.Duration{},
		ByRival: map[dragons.Rival]Tally{}, Matches: map[dragons.Rival]dragons.Score{},
	}
}

func (r Results) add(s *Summary) {
	count(r.ByGame, s.Game, s.Result)
	if latest := r.Latest[s.Game]; len(latest) < LatestKept {
		r.Latest[s.Game] = append(latest, s.Result)
	}
	if game, known := games[s.Game]; known {
		game.count(r, s)
	}
}

func count[K comparable](tallies map[K]Tally, key K, result Result) {
	tally := tallies[key]
	tally.Played++
	if result == Won {
		tally.Won++
	}
	tallies[key] = tally
}
