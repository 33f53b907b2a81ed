package master

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/internal/chance"
)

// duel plays 1,000 matches against a person who holds a copy of the master. It returns the master's
// edge as played, and as expected over its own draws.
func duel(seed uint64, person func(twin *Mind) Throw) (played, expected float64) {
	const rounds = 1000
	mind, twin := Meet(Learnt()), Meet(Learnt())
	for i := range uint64(rounds) {
		draws := chance.At(seed, i)
		round := Round{Person: person(twin), Rival: mind.Choose(&draws)}
		played += float64(round.Rival.Against(round.Person))
		expected += mind.Trust() * float64(mind.Guess().Against(round.Person))
		mind.See(round)
		twin.See(round)
	}
	return 100 * played / rounds, 100 * expected / rounds
}

func outguess(twin *Mind) Throw { return twin.Guess().Beater() }

func TestACopyThatBeatsItsGuessCannotFarmIt(t *testing.T) {
	for name, person := range map[string]func(*Mind) Throw{
		"always": outguess,
		"feigning weakness while it draws by chance": func(twin *Mind) Throw {
			if twin.Trust() < 0.5 {
				return twin.Guess().Beater().Beater()
			}
			return outguess(twin)
		},
	} {
		const duels = 10
		mean := 0.0
		for seed := range uint64(duels) {
			played, expected := duel(seed, person)
			assert.GreaterOrEqual(t, expected, -1.7, "%s: the credit limit and all that is forgiven", name)
			mean += played / duels
		}
		assert.Greater(t, mean, -5.0, name)
	}
}

// BenchmarkOutguessed reports the edge over 1,000 matches against a copy that beats its guess.
func BenchmarkOutguessed(b *testing.B) {
	var sum, squares, under, duels float64
	for b.Loop() {
		edge, _ := duel(uint64(duels), outguess)
		sum, squares, under, duels = sum+edge, squares+edge*edge, under+float64(flag(edge < -5)), duels+1
	}
	b.ReportMetric(sum/duels, "mean-edge")
	b.ReportMetric(math.Sqrt(squares/duels-sum*sum/duels/duels), "spread")
	b.ReportMetric(100*under/duels, "%-under-minus-5")
}

func TestItTrustsItsGuessAgainOnceThePersonIsReadable(t *testing.T) {
	mind := Meet(Learnt())
	for range 100 {
		mind.See(Round{Person: outguess(mind), Rival: mind.Guess()})
	}
	assert.Less(t, mind.Trust(), 0.01)
	assert.LessOrEqual(t, mind.LatestCost(), forgiven)
	for range 40 {
		mind.See(Round{Person: Fire, Rival: mind.Guess()})
	}
	assert.InDelta(t, 1, mind.Trust(), 0)
}

func TestTheBestAnswerWeighsLossesAsWellAsWins(t *testing.T) {
	assert.Equal(t, Plant, Forecast{Water: 0.8, Plant: 0.1, Fire: 0.1}.BestAnswer())
	assert.Equal(t, Water, Forecast{Water: 0.5, Plant: 0.05, Fire: 0.45}.BestAnswer(), "Plant would lose to Fire too often")
}

func TestEveryClueIsFilledIn(t *testing.T) {
	clues := NewWatcher().Clues()
	assert.InDelta(t, 1, clues[Fire][clueCount-1], 0, "the constant clue comes last")
}

func TestTheSlopeMatchesFiniteDifferences(t *testing.T) {
	draws := chance.At(1, 0)
	network, watcher := randomNetwork(&draws), NewWatcher()
	for range 40 {
		watcher.See(Round{Throw(draws.IntN(3)), Throw(draws.IntN(3))})
	}
	l := lesson{watcher.Clues(), Plant, 2}
	var slope Network
	network.addSlope(&slope, &l)
	loss := func(i int, nudge float32) float64 {
		nudged := *network
		nudged.weights[i] += nudge
		return -2 * math.Log(float64(nudged.Forecast(&l.clues)[Plant]))
	}
	for i := range 4 * unitSize {
		assert.InDelta(t, (loss(i, 0.001)-loss(i, -0.001))/0.002, slope.weights[i], 0.002, "weight %d", i)
	}
}

func TestFitLearnsWhatPeopleDoAndRepeatsItself(t *testing.T) {
	people := slices.Repeat([]Person{{Rounds: []Round{{Person: Fire}, {Person: Plant}}, Weight: 1}}, 800)
	network := Fit(people, 1)
	mind := Meet(network)
	assert.Equal(t, Fire.Beater(), mind.Guess())
	mind.See(Round{Person: Fire})
	assert.Equal(t, Plant.Beater(), mind.Guess())

	data, err := Fit(people, 1).MarshalBinary()
	require.NoError(t, err)
	var again Network
	require.NoError(t, again.UnmarshalBinary(data))
	assert.Equal(t, network, &again)
	assert.ErrorContains(t, again.UnmarshalBinary(data[4:]), "the network takes")
}
