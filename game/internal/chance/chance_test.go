package chance_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/internal/chance"
)

func TestStreamIsSplitMix64(t *testing.T) {
	stream := chance.From(0)
	assert.Equal(t, uint64(0xe220a8397b1dcdaf), stream.Uint64())
	assert.Equal(t, uint64(0x6e789e6aa1b965f4), stream.Uint64())
}

func TestSeedsStepsAndKeysGiveOtherDraws(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range uint64(100) {
		for step := range uint64(100) {
			stream := chance.At(seed, step)
			seen[stream.Uint64()], seen[stream.Uint64()], seen[chance.Key(seed, step)] = true, true, true
		}
	}
	assert.Len(t, seen, 3*100*100)
}

func TestShuffleIsEven(t *testing.T) {
	stream, orders, mean := chance.At(1, 1), map[[3]int]int{}, 0.0
	for range 6000 {
		order := [3]int{1, 2, 3}
		chance.Shuffle(&stream, order[:])
		orders[order]++
		mean += stream.Float64() / 6000
	}
	assert.Len(t, orders, 6)
	for _, count := range orders {
		assert.InEpsilon(t, 1000, count, 0.1)
	}
	assert.InDelta(t, 0.5, mean, 0.02)
}
