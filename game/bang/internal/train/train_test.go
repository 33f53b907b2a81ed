package train_test

import (
	"crypto/sha256"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/ai"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/train"
	"saloon/game/bang/internal/value"
)

func trained(t *testing.T, workers int, phases ...train.Phase) *value.Net {
	heard, games := 0, 0
	trainer := train.Trainer{Net: value.NewNet(1), Seed: 1, Workers: workers, Progress: func(games int) { heard = games }}
	for _, phase := range phases {
		require.NoError(t, trainer.Run(phase))
		games += phase.Games
	}
	require.Equal(t, games, heard)
	return trainer.Net
}

func TestWorkersDoNotChangeTheWeights(t *testing.T) {
	phases := train.Schedule()[:2]
	phases[0].Games, phases[1].Games = 500, 500
	require.Positive(t, phases[1].AllSearch)
	phases[1].Sizes, phases[1].AllSearch = []int{3, 4}, 20
	digest := func(workers int) []byte {
		hash := sha256.New()
		require.NoError(t, trained(t, workers, phases...).Write(hash, new(value.Net)))
		return hash.Sum(nil)
	}
	assert.Equal(t, digest(1), digest(3))
}

func TestTrainingLearnsThatLifeMatters(t *testing.T) {
	phase := train.Schedule()[0]
	phase.Games = 5000
	net := trained(t, 2, phase)
	lawsChance := func(seats string) float32 {
		position := bangtest.Session(t, seats, "").Game().Position()
		return net.Learn(&value.Moment{Table: position.Table, Deal: position.Deal()}, 0, 0, 0)
	}
	assert.Greater(t, lawsChance("S O2 D O2 R2"), float32(0.75))
	assert.Less(t, lawsChance("S1 O D2 O R"), float32(0.25))
}

func TestExpertLearnsFromSamples(t *testing.T) {
	sampler := train.NewSampler()
	var lines []string
	for number := range 20 {
		line, err := sampler.Sample(train.ExpertSeries()[0], 1, number)
		require.NoError(t, err)
		lines = append(lines, line)
	}
	samples, err := train.ReadSamples(lines)
	require.NoError(t, err)
	taught := samples.Teach(value.Learnt(), train.ExpertCourse(), 1)
	assert.Less(t, samples.Miss(taught), samples.Miss(value.Learnt()))

	for _, broken := range []string{"", "9 1|", lines[0][:len(lines[0])/2], lines[0] + "|", strings.Replace(lines[0], "|", "|pass,", 1)} {
		_, err := train.ReadSamples([]string{lines[0], broken})
		assert.ErrorContains(t, err, "game 2: ")
	}
}

func TestCurveAmongRandomPlayersRaisesTheChances(t *testing.T) {
	curve, err := train.FitCurve(ai.Random, 1, 100)
	require.NoError(t, err)
	view := bangtest.Session(t, "S O D O R", "").Game().View(1)
	assert.Greater(t, curve.Bend(&view, 0.5), 0.52)
}
