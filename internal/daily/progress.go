package daily

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"time"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/attempts"
	"saloon/internal/rating"
)

// Games lists the games that have a daily challenge, in the order in which they are shown.
func Games() []record.Kind { return []record.Kind{record.Bang, record.Cazador, record.Dragons} }

// Outcome is how a challenge stands.
type Outcome int

// The outcomes. Only a win or a loss that was played to the end keeps a streak going.
const (
	Untried Outcome = iota
	Started
	GivenUp
	Lost
	Won
)

// Try is the first try at one challenge, which is the only one that counts.
type Try struct {
	Outcome Outcome
	At      time.Time
	// Game is the saved hunt or duel. A puzzle has none.
	Game *archive.Summary
}

// Tries is one day's tries, by game.
type Tries map[record.Kind]Try

// Progress is all that the records say of the daily challenges and the ratings.
type Progress struct {
	Days     map[Day]Tries
	Attempts attempts.List
	Rated    rating.Games
}

// Read works the progress out from the records in a store.
func Read(ctx context.Context, st *store.Store) (Progress, error) {
	games, err := archive.List(ctx, st)
	if err != nil {
		return progressOf(nil, nil), err
	}
	for i := range games {
		games[i].Daily = cmp.Or(games[i].Daily, dateOfBoard(&games[i]))
	}
	answers, err := attempts.Read(st)
	return progressOf(games, answers), err
}

// dateOfBoard returns the date of the challenge whose board a hunt had, or "". A friend may send the
// day's board as a code. That hunt is then the first try, since any later one is practice.
func dateOfBoard(game *archive.Summary) string {
	if game.Game != record.Cazador || !game.Counts() {
		return ""
	}
	played := DayOf(game.Started)
	for d := played - 1; d <= played+1; d++ {
		setup := d.Hunt().Setup
		if setup.Kind() != game.Hunt.Kind() {
			continue // few files get past this, and have to be read
		}
		if rec, _ := record.ReadFile(game.Path); rec.Setup.Get(record.KeySeed) == strconv.FormatUint(setup.Seed, 10) {
			return d.String()
		}
	}
	return ""
}

func progressOf(games []archive.Summary, answers attempts.List) Progress {
	p := Progress{Days: map[Day]Tries{}, Attempts: answers, Rated: rating.OfGames(games)}
	for _, answer := range answers {
		try := Try{Outcome: Lost, At: answer.At}
		if answer.Solved {
			try.Outcome = Won
		}
		p.add(answer.Daily, record.Bang, try)
	}
	for _, game := range slices.Backward(games) {
		if game.Daily != "" && game.Counts() {
			p.add(game.Daily, game.Game, Try{outcomeOf(&game), game.Started, &game})
		}
	}
	return p
}

func outcomeOf(game *archive.Summary) Outcome {
	switch {
	case !game.Finished():
		return Started
	case game.Resigned:
		return GivenUp
	case game.Result == archive.Won:
		return Won
	}
	return Lost
}

func (p Progress) add(date string, game record.Kind, try Try) {
	d, err := Parse(date)
	if err != nil || p.Days[d][game].Outcome != Untried {
		return
	}
	if p.Days[d] == nil {
		p.Days[d] = Tries{}
	}
	p.Days[d][game] = try
}

// Kept reports whether a day counts towards a streak: one of its challenges was begun while it was
// that day somewhere on Earth, and played to the end. So no time zone enters into it.
func (p Progress) Kept(d Day) bool {
	for _, try := range p.Days[d] {
		if try.Outcome >= Lost && d.begun(try.At) && !d.ended(try.At) {
			return true
		}
	}
	return false
}

// Streak counts days in a row.
type Streak struct {
	// Current is the longest run that can still go on.
	Current, Best int
}

// Streak returns the streaks as they stand at a moment. A clock that is set back loses none of them,
// and one that was set ahead gives them back when it is put right.
func (p Progress) Streak(now time.Time) (streak Streak) {
	run := 0
	for _, d := range slices.Sorted(maps.Keys(p.Days)) {
		if !p.Kept(d) {
			continue
		}
		if !p.Kept(d - 1) {
			run = 0
		}
		run++
		if streak.Best = max(streak.Best, run); !(d + 1).ended(now) {
			streak.Current = max(streak.Current, run)
		}
	}
	return streak
}
