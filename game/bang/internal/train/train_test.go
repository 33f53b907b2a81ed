package train_test

import (
	"crypto/sha256"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
		require.NoError(t, trained(t, workers, phases...).Write(hash))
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
