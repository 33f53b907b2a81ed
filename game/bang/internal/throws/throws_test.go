package throws_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/throws"
)

// payoff is uneven on purpose, so that no simple rule plays it well.
func payoff(final dice.Tally, arrows int) float32 {
	score := 3*int(final[dice.One]) + int(final[dice.Beer]*final[dice.Beer]) + 9*int(final[dice.Gatling]/3) - 2*int(final[dice.Dynamite])
	return float32(30+score-3*min(arrows, throws.MaxArrows)) / 64
}

type situation struct {
	dice            dice.Tally
	arrows, rerolls int
}

// brute is expectimax over ordered dice, straight from the rules.
type brute struct {
	dynamiteFree bool
	known        map[situation]float32
}

func (b brute) best(hand dice.Hand, arrows, rerolls int) float32 {
	best, key := payoff(hand.Tally(), arrows), situation{hand.Tally(), arrows, rerolls}
	if rerolls == 0 || hand.Count(dice.Dynamite) >= bang.DynamiteLimit {
		return best
	}
	if known, ok := b.known[key]; ok {
		return known
	}
	for again := dice.Set(1); again <= dice.All; again++ {
		if b.dynamiteFree || again&hand.Showing(dice.Dynamite) == 0 {
			best = max(best, b.throw(hand, again, arrows, rerolls-1))
		}
	}
	b.known[key] = best
	return best
}

func (b brute) throw(hand dice.Hand, again dice.Set, arrows, rerolls int) (mean float32) {
	for die := range again.Each() {
		for _, hand[die] = range dice.Faces() {
			more := 0
			if hand[die] == dice.Arrow {
				more = 1
			}
			mean += b.throw(hand, again&^dice.SetOf(die), arrows+more, rerolls) / dice.Sides
		}
		return mean
	}
	return b.best(hand, arrows, rerolls)
}

func TestSolverEqualsBruteForce(t *testing.T) {
	for character, throw := range map[string]string{"plain": "A D G 1 B", "black-jack": "D D G G B", "lucky-duke": "D D 2 A G"} {
		table := bangtest.Session(t, "S:"+character+" O O R", "roll "+throw).Game().Table()
		var solver throws.Solver
		solver.Solve(table, func(final dice.Tally, worth *throws.Worth) {
			for arrows := range worth {
				worth[arrows] = payoff(final, arrows)
			}
		})
		b := brute{table.Traits(0).RerollsDynamite, map[situation]float32{}}
		for _, move := range table.Legal() {
			want := payoff(table.Dice.Tally(), 0)
			if move != bang.Stay() {
				want = b.throw(table.Dice, move.Dice(), 0, int(table.Rerolls)-1)
			}
			assert.InDelta(t, want, solver.Worth(table.Dice, move.Dice()), 1e-5, "%s: %v", character, move)
		}
	}
}
