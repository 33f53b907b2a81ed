package cazador

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"saloon/game/gametest"
)

func TestPlayouts(t *testing.T) {
	gametest.Run(t, gametest.Subject[*Game, Move, Event]{
		New: func(seed uint64) *Session {
			s, err := NewSession(Setup{Size: MinSize + Size(seed-1)%8, Hunter: "Zoë \"Z\"\n猎人", Fair: seed%3 == 1, Seed: seed})
			require.NoError(t, err)
			return s
		},
		Open: OpenSession,
		Legal: func(g *Game, random *rand.Rand) Move {
			closed := squaresOf(g.setup.Size.cells().Minus(g.open))
			return Step(closed[random.IntN(len(closed))], closed[random.IntN(len(closed))])
		},
		Illegal: func(g *Game) []Move {
			moves := []Move{Step(), Step(Square{0, 1}), Step(Square{1, int(g.setup.Size) + 1})}
			if open := slices.Collect(g.open.All()); len(open) > 0 {
				moves = append(moves, Step(squareOf(open[0])))
			}
			return moves
		},
	}, 16)
}
