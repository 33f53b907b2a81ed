package ai

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/internal/bangtest"
)

func TestMemoryTellsRulesOfThumbFromSearch(t *testing.T) {
	const games = 30
	for level, wantStrong := range map[Level]int{Easy: 0, Bluffer: 0, Normal: games, Hard: games} {
		bot, strong := New(level), 0
		for seed := range uint64(games) {
			game, memory := bangtest.Dealt(t, 6, seed).Game(), Memory{}
			for !game.Over() {
				view := game.View(game.Table().Asked)
				move := bot.Choose(&view, &memory, KeyFor(seed, game.Step()))
				memory.Observe(&view.Table, move)
				_, err := game.Apply(move)
				require.NoError(t, err)
			}
			if memory.tracks.LookAhead(game.Table().Seats().Without(0), presumeNothing) {
				strong++
			}
		}
		assert.InDelta(t, wantStrong, strong, 1, "%v", level)
	}
}
