package sim_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/game/bang/sim"
	"saloon/game/record"
)

func TestYardstickTablesWinAsPublished(t *testing.T) {
	shares := map[int][3]float64{
		3: {35.4, 34.6, 27.6}, 4: {23.2, 57.8, 19.0}, 5: {59.2, 27.5, 13.3},
		6: {33.3, 57.8, 8.9}, 7: {59.9, 33.1, 7.0}, 8: {63.6, 25.9, 10.5},
	}
	for players, want := range shares {
		t.Run(fmt.Sprint(players), func(t *testing.T) {
			result, err := sim.Run(t.Context(), sim.Config{Players: players, Games: 100_000, Level: ai.Easy, Seed: 1})
			require.NoError(t, err)
			for i, side := range []roles.Side{roles.Law, roles.Outlaws, roles.Renegades} {
				assert.InDelta(t, want[i], 100*result.Share(side).Mean, 1, "%v", side)
			}
		})
	}
}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	config := sim.Config{Players: 6, Games: 70, Level: ai.Easy, Hero: ai.Normal, Seed: 9, Workers: 1}
	want, err := sim.Run(t.Context(), config)
	require.NoError(t, err)
	require.Equal(t, 70, want.Edge().Games)
	for _, config.Workers = range []int{2, 3, 1000} {
		got, err := sim.Run(t.Context(), config)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestHeroOfTheCrowdsLevelHasNoEdge(t *testing.T) {
	result, err := sim.Run(t.Context(), sim.Config{Players: 5, Games: 500, Level: ai.Easy, Hero: ai.Easy})
	require.NoError(t, err)
	assert.Equal(t, sim.Edge{Games: 500}, result.Edge())
}

// The simulator stops at an illegal move, so a run that ends is a bot that played legally throughout.
func TestEveryBotPlaysEveryModule(t *testing.T) {
	all := bang.RulesOf(bang.Modules()...)
	for _, rules := range bangtest.AllRules() {
		for i, level := range append(ai.Styles(), ai.Random, ai.Easy) {
			_, err := sim.Run(t.Context(), sim.Config{Players: 3 + (i+int(rules))%6, Games: 60, Rules: rules, Level: level})
			require.NoError(t, err, "%v with %q", level, rules)
		}
	}
	for players, level := range map[int]ai.Level{3: ai.Normal, 6: ai.Hard, 8: ai.Expert} {
		_, err := sim.Run(t.Context(), sim.Config{Players: players, Games: 6, Rules: all, Level: level, Regulars: regulars.All()})
		require.NoError(t, err, level)
	}
}

func TestRegularsTakeSeatsAndTheirWinsAreCounted(t *testing.T) {
	seated, won := 0, 0
	result, err := sim.Run(t.Context(), sim.Config{
		Players: 4, Games: 20, Level: ai.Easy, Workers: 1, Rules: bang.RulesOf(bang.ModuleChief),
		Regulars: []regulars.ID{regulars.Amos, regulars.Pearl}, Hero: ai.Easy, HeroRegular: regulars.Colt,
		Keep: func(_ int, rec record.Record) error {
			session, err := bang.OpenSession(rec)
			require.NoError(t, err)
			assert.Contains(t, string(rec.Text()), "saloon record 2;")
			assert.Contains(t, string(rec.Text()), "easy colt")
			for seat, chair := range session.Game().Setup().Chairs {
				if chair.Driver == "easy pearl" {
					if seated++; session.Game().Table().Outcome.Winners.Has(bang.Seat(seat)) {
						won++
					}
				}
			}
			return nil
		},
	})
	require.NoError(t, err)
	games, share := result.Regular(1)
	assert.Greater(t, seated, 8)
	assert.Equal(t, seated, games)
	assert.InDelta(t, float64(won)/float64(seated), share.Mean, 1e-9)
}

func TestEdgeEstimate(t *testing.T) {
	estimate := sim.Edge{Games: 100, Gained: 30, Lost: 10}.Estimate()
	assert.InDelta(t, 0.2, estimate.Mean, 1e-12)
	assert.InDelta(t, 0.06, estimate.Error, 1e-12)
	assert.Zero(t, sim.Edge{}.Estimate())
}

func TestRecordsReplayToTheSameWins(t *testing.T) {
	var mutex sync.Mutex
	var progress atomic.Int64
	records := map[int]record.Record{}
	result, err := sim.Run(t.Context(), sim.Config{
		Players: 4, Games: 40, Level: ai.Random,
		Progress: func(games int) { progress.Add(int64(games)) },
		Keep: func(game int, rec record.Record) error {
			mutex.Lock()
			defer mutex.Unlock()
			records[game] = rec
			return nil
		},
	})
	require.NoError(t, err)
	assert.EqualValues(t, 40, progress.Load())

	replayed := sim.Result{Games: len(records)}
	for _, rec := range records {
		session, err := bang.OpenSession(rec)
		require.NoError(t, err)
		replayed.Wins[session.Game().Table().Outcome.Side]++
	}
	assert.Equal(t, result, replayed)
}

func TestRunStopsAndSaysWhy(t *testing.T) {
	for want, config := range map[string]sim.Config{
		"3 to 8 players": {Players: 2, Games: 1},
		"1 or more":      {Players: 5},
		"only one seat":  {Players: 5, Games: 1, Regulars: []regulars.ID{regulars.Amos, regulars.Amos}},
		"not a regular":  {Players: 5, Games: 1, Regulars: []regulars.ID{"bob"}},
		"negative":       {Players: 5, Games: 1, Workers: -1},
		"disk full":      {Players: 5, Games: 1 << 30, Keep: func(int, record.Record) error { return errors.New("disk full") }},
	} {
		_, err := sim.Run(t.Context(), config)
		require.ErrorContains(t, err, want)
	}

	ctx, cancel := context.WithCancel(t.Context())
	_, err := sim.Run(ctx, sim.Config{Players: 5, Games: 1 << 30, Progress: func(int) { cancel() }})
	assert.ErrorIs(t, err, context.Canceled)
}

func benchmarkGames(b *testing.B, level ai.Level) {
	b.ReportAllocs()
	_, err := sim.Run(b.Context(), sim.Config{Players: 5, Games: b.N, Level: level, Workers: 1})
	require.NoError(b, err)
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}

func BenchmarkYardstickGames(b *testing.B) { benchmarkGames(b, ai.Easy) }
func BenchmarkHardGames(b *testing.B)      { benchmarkGames(b, ai.Hard) }

func ExampleRun() {
	result, err := sim.Run(context.Background(), sim.Config{Players: 5, Games: 1000, Level: ai.Easy, Seed: 1})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("the Law wins about %.0f games in 10\n", 10*result.Share(roles.Law).Mean)
	// Output: the Law wins about 6 games in 10
}

func BenchmarkHardGamesWithModules(b *testing.B) {
	_, err := sim.Run(b.Context(), sim.Config{Players: 5, Games: b.N, Rules: bang.RulesOf(bang.Modules()...), Level: ai.Hard, Workers: 1})
	require.NoError(b, err)
}
