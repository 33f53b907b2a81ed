package rating

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"saloon/game/archive"
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/internal/stats"
)

// strengths is the rating of each level. Easy fixes the scale, and the others follow from their
// measured edges.
var strengths = map[ai.Level]float64{ai.Easy: 1400, ai.Normal: 1460, ai.Hard: 1520, ai.Expert: 1540}

// Levels lists the levels that a rated game can be played against, the weakest first.
func Levels() []ai.Level { return []ai.Level{ai.Easy, ai.Normal, ai.Hard, ai.Expert} }

// Level returns the level that is nearest in strength.
func (r Rating) Level() ai.Level {
	return slices.MinFunc(Levels(), func(a, b ai.Level) int {
		return cmp.Compare(math.Abs(strengths[a]-r.Value), math.Abs(strengths[b]-r.Value))
	})
}

// OfSeat returns the rating that it takes to win half the time in one role at one table.
func OfSeat(level ai.Level, players int, role roles.Role) float64 {
	usual := stats.Usual(level, players, role)
	return strengths[level] - scale*math.Log(usual/(1-usual))
}

// Deal starts a rated game, with a seed that nobody chose. Save it before it is shown, so that a bad
// role cannot be walked away from.
func Deal(level ai.Level, players int) (*bang.Session, error) {
	setup, err := bang.Shuffle(players, rand.Uint64())
	if err != nil {
		return nil, err
	}
	for i := range setup.Chairs {
		setup.Chairs[i].Driver = bang.Driver(level)
	}
	setup.Chairs[rand.IntN(players)].Driver = bang.Person
	session, err := bang.NewSession(setup)
	if err == nil {
		session.SetNote(record.NoteRated, "yes")
	}
	return session, err
}

// Games is what the rated games come to.
type Games struct {
	History History
	// Unfinished is the file of the rated game that is being played, or "".
	Unfinished string
}

// OfGames rates the saved games, which come latest first. A game that was resigned, had help, or was
// left for a later rated game is a loss.
func OfGames(games []archive.Summary) Games {
	rated := Games{History: From(strengths[ai.Easy])}
	latest := slices.IndexFunc(games, func(s archive.Summary) bool { return isRated(&s) })
	for i := len(games) - 1; i >= 0; i-- {
		switch game := &games[i]; {
		case !isRated(game):
		case i == latest && !game.Finished():
			rated.Unfinished = game.Path
		default:
			seat := OfSeat(ai.Level(game.Table.Level), game.Table.Players, game.Table.Role)
			rated.History = rated.History.With(seat, game.Result == archive.Won && !game.Aided)
		}
	}
	return rated
}

func isRated(s *archive.Summary) bool {
	return s.Rated && s.Counts() && s.Table.People() == 1 && s.Table.Rules == 0 && strengths[ai.Level(s.Table.Level)] > 0
}
