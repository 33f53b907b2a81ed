package cazador

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/internal/chance"
)

func TestHintsAloneWinFairBoardsUnhurt(t *testing.T) {
	used := map[Reason]int{}
	bySafeHints := func(tb testing.TB, v *View, _ *chance.Stream) Square {
		hint, err := v.Hint(tb.Context())
		if used[hint.Reason]++; err != nil || !hint.Safe() {
			require.Failf(tb, "no safe step", "%+v, %v", hint, err)
		}
		for _, at := range hint.Clues() {
			require.True(tb, v.At(at).IsClue())
		}
		return hint.Step
	}
	for size := MinSize; size <= MaxSize; size++ {
		for seed := range uint64(60) {
			require.Equal(t, WonUnhurt, hunt(t, Setup{Size: size, Fair: true, Seed: seed}, bySafeHints, nil))
		}
	}
	for reason := Accounted; reason < Guess; reason++ {
		assert.Positive(t, used[reason], "reason %d", reason)
	}
}

func TestOddsAddUpToTheAnimalsLeft(t *testing.T) {
	for seed := range uint64(15) {
		hunt(t, Setup{Size: MaxSize, Seed: seed}, atRandom, func(g *Game) {
			odds, err := g.View().Odds(t.Context())
			require.NoError(t, err)
			var sum Chance
			for at := range MaxSize.Squares() {
				c := odds.At(at)
				sum = Chance{sum.Prey + c.Prey, sum.Predator + c.Predator}
				if g.closed(at) && g.board.contents[at.cell()].animal.IsPredator() {
					require.Positive(t, c.Predator)
				}
			}
			require.InDelta(t, g.Score().PreyLeft, sum.Prey, 1e-9)
			require.InDelta(t, g.Score().PredatorsLeft, sum.Predator, 1e-9)
		})
	}
}

func TestFirstHint(t *testing.T) {
	g, err := New(Setup{Size: 9, Fair: true})
	require.NoError(t, err)
	hint, err := g.View().Hint(t.Context())
	require.NoError(t, err)
	assert.Equal(t, Hint{Step: Square{5, 5}, Reason: Opening}, hint)
	odds, err := g.View().Odds(t.Context())
	require.NoError(t, err)
	assert.Zero(t, odds.At(Square{1, 1}))

	hint, err = ViewOf(after(t)).Hint(t.Context())
	require.NoError(t, err)
	assert.Equal(t, Guess, hint.Reason)
	assert.InDelta(t, 8.0/81, hint.Chance.Predator, 1e-12)
}

func TestPrintedBoardsAreWonByHints(t *testing.T) {
	boards, err := FairBoards(MaxSize, 1)
	require.NoError(t, err)
	left := 20
	for printed := range boards {
		draws := chance.At(1, 0)
		g := &Game{setup: Setup{Size: MaxSize}, board: populate(&draws, printed.animals), hp: FullHP}
		for at := printed.First; ; at = byHints(t, g.View(), nil) {
			if g.step(at); g.Over() {
				break
			}
		}
		require.Equal(t, WonUnhurt, g.Outcome())
		require.GreaterOrEqual(t, printed.HardSteps(), 3)
		require.Regexp(t, `^\d+,\d+ ([.+-]{16}/){15}[.+-]{16}$`, printed.String())
		if left--; left == 0 {
			break
		}
	}
}

// A step is wasted if it cannot catch anything, and all that it could tell of is known to hold no prey.
func TestHintsSeldomWasteAStep(t *testing.T) {
	steps, wasted := 0, 0
	counting := func(tb testing.TB, v *View, draws *chance.Stream) Square {
		at := byHints(tb, v, draws)
		odds, err := v.Odds(tb.Context())
		require.NoError(tb, err)
		worthwhile := slices.ContainsFunc(append(v.Size.Around(at), at), func(near Square) bool {
			c := odds.At(near)
			return c.Prey > 0 || c.Predator > 0 && c.Predator < 0.999
		})
		if steps++; !worthwhile {
			wasted++
		}
		return at
	}
	for seed := range uint64(40) {
		hunt(t, Setup{Size: MinSize, Fair: true, Seed: seed}, counting, nil)
	}
	t.Logf("%d of %d steps wasted", wasted, steps)
	assert.Less(t, wasted, steps/50)
}
