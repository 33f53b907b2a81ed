package fair

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/cazador/internal/grid"
	"saloon/game/cazador/internal/solver"
	"saloon/game/internal/chance"
)

func TestLargerBoardsNeedMoreHardSteps(t *testing.T) {
	draws, before := chance.At(1, 0), 0
	for side := easiestSide; side <= grid.Width; side++ {
		board, each, total := grid.Board(side), (side*side+5)/10, 0
		for range 200 {
			first := pick(&draws, board)
			animals := Place(&draws, side, each, first)
			require.Equal(t, 2*each, animals.Either().And(board).Minus(first.Set().Grown()).Len())
			hard, solved := Grade(board, animals, first)
			require.True(t, solved)
			total += hard
		}
		assert.Greater(t, total, before, "side %d", side)
		before = total
	}
}

func TestCoinTossIsNotFair(t *testing.T) {
	// A prey and a predator share a corner behind a wall, where every clue touches both or neither.
	wall := grid.At(0, 2).Set().With(grid.At(1, 2)).With(grid.At(2, 2))
	animals := solver.Sets{grid.At(0, 0).Set(), wall.With(grid.At(0, 1))}
	_, solved := Grade(grid.Board(9), animals, grid.At(8, 8))
	assert.False(t, solved)
}
