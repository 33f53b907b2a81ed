package rating_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/archive"
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/rating"
)

var full = flag.Bool("full", false, "rate simulated players of four levels, over many games")

func TestTheTrueStrengthIsWithinTheMarginNineteenTimesInTwenty(t *testing.T) {
	random, within := rand.New(rand.NewPCG(1, 2)), 0
	for range 1000 {
		strength, history := 1400+200*random.NormFloat64(), rating.From(1400)
		for range 60 {
			opponent := 1200 + 600*random.Float64()
			history = history.With(opponent, random.Float64() < 1/(1+math.Pow(10, (opponent-strength)/400)))
		}
		if math.Abs(history.Now().Value-strength) < history.Now().Margin() {
			within++
		}
	}
	assert.InDelta(t, 950, within, 25)
}

func TestAHardRoleAndAHardTableAreWorthMore(t *testing.T) {
	assert.Greater(t, rating.OfSeat(ai.Easy, 5, roles.Renegade), rating.OfSeat(ai.Easy, 5, roles.Sheriff))
	assert.Greater(t, rating.OfSeat(ai.Hard, 5, roles.Sheriff), rating.OfSeat(ai.Easy, 5, roles.Sheriff))
	assert.Greater(t, rating.OfSeat(ai.Easy, 4, roles.Sheriff), rating.OfSeat(ai.Easy, 5, roles.Sheriff))
}

func TestALossCannotBeDodged(t *testing.T) {
	st := store.Open(t.TempDir())
	defer st.Wait()
	day := 0
	deal := func() *bang.Session {
		session, err := rating.Deal(ai.Easy, 5)
		require.NoError(t, err)
		day++
		session.SetNote(record.NoteStarted, "2026-01-0"+string(rune('0'+day))+" 12:00:00 +0000")
		st.Keep(session)
		return session
	}
	list := func() []archive.Summary {
		games, err := archive.List(t.Context(), st)
		require.NoError(t, err)
		return games
	}
	first := deal()
	assert.Equal(t, rating.Games{History: rating.From(1400), Unfinished: st.Current(record.Bang)}, rating.OfGames(list()))
	first.Resign()
	deal()
	deal()
	games := list()
	history := rating.OfGames(games).History
	require.Equal(t, 2, history.Results())
	assert.Less(t, history[1].Value, history[0].Value, "resigned")
	assert.Less(t, history[2].Value, history[1].Value, "left for another")

	games[0].Result, games[0].Aided = archive.Won, true
	assert.Less(t, rating.OfGames(games).History.Now().Value, history[2].Value, "won with help")
	games[0].Aided = false
	assert.Greater(t, rating.OfGames(games).History.Now().Value, history[2].Value)
}

// Each level plays the same deals among easy bots, at tables of four to six.
func TestSimulatedPlayersComeOutInOrder(t *testing.T) {
	levels, games := []ai.Level{ai.Random, ai.Easy, ai.Hard}, 600
	if *full {
		levels, games = []ai.Level{ai.Random, ai.Easy, ai.Normal, ai.Hard}, 6000
	}
	var values []float64
	for _, level := range levels {
		history := ratePlayer(t, level, games)
		mean := 0.0
		for _, r := range history[len(history)/2:] {
			mean += r.Value / float64(len(history)-len(history)/2)
		}
		t.Logf("%v: %.0f over the second half of %d games; at the end %.0f ± %.0f", level, mean, history.Results(), history.Now().Value, history.Now().Margin())
		values = append(values, mean)
	}
	assert.IsIncreasing(t, values)
}

func ratePlayer(t *testing.T, level ai.Level, games int) rating.History {
	history, hero, crowd := rating.From(1400), ai.New(level), ai.New(ai.Easy)
	for seed := range uint64(games) {
		setup, err := bang.Shuffle(4+int(seed%3), seed)
		require.NoError(t, err)
		game, err := bang.NewGame(setup)
		require.NoError(t, err)
		seat, memory := bang.Seat(seed/3%4), ai.MemoryFor(hero)
		for !game.Over() {
			before, move := *game.Table(), bang.Roll()
			if view, bot := game.View(before.Asked), crowd; before.Ask != bang.AskRoll {
				if before.Asked == seat {
					bot = hero
				}
				move = bot.Choose(&view, &memory, ai.SealedKeyFor(seed, game.Step()))
			}
			move, err = game.Apply(move)
			require.NoError(t, err)
			memory.Observe(&before, move)
		}
		history = history.With(rating.OfSeat(ai.Easy, len(setup.Chairs), setup.Chairs[seat].Role), game.Table().Outcome.Winners.Has(seat))
	}
	return history
}
