package cazador

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/internal/chance"
)

// Random play wins a large board too seldom to sample, so its chance is worked out, and checked
// against play where wins are common. Run it with -v for the figures.
func TestRandomPlayWinsLessOftenOnLargerBoards(t *testing.T) {
	before := 1.0
	for size := MinSize; size <= MaxSize; size++ {
		p := randomWinChance(size.Animals())
		t.Logf("size %d: 1 in %.1f", size, 1/p)
		assert.Less(t, p, before)
		before = p
	}
	const hunts = 15_000
	for size := MinSize; size <= 11; size++ {
		wins, p := 0, randomWinChance(size.Animals())
		for seed := range uint64(hunts) {
			if randomHunt(size, seed).IsWin() {
				wins++
			}
		}
		assert.InDelta(t, p*hunts, wins, 4*math.Sqrt(hunts*p*(1-p)), "size %d", size)
	}
}

// randomHunt steps on the squares of a classic board in a random order.
func randomHunt(size Size, seed uint64) Outcome {
	g := &Game{setup: Setup{Size: size}, board: classicBoard(size, seed), hp: FullHP}
	squares, draws := slices.Collect(size.Squares()), chance.At(seed, 99)
	chance.Shuffle(&draws, squares)
	for _, at := range squares {
		if !g.Over() && g.closed(at) {
			g.step(at)
		}
	}
	return g.Outcome()
}

// randomWinChance is exact for n animals of each kind. A clearing opens no animal, so they are met in
// a random order, and the hunt is won if the k predators before the last prey leave some health.
func randomWinChance(n int) (win float64) {
	survival := survivals(n)
	order := 1.0 // the chance that just k predators come before the last prey
	for i := range n {
		order *= float64(n-i) / float64(2*n-i)
	}
	for k := range n {
		win += order * (survival[k] - survival[n]) / (1 - survival[n]) // no board can be survived whole
		order *= float64(n+k) / float64(k+1)
	}
	return win
}

// survivals returns the chance of living through k random predators, for k from 0 to n.
func survivals(n int) []float64 {
	chances, wounds := make([]float64, n+1), [FullHP]float64{1}
	for k := range chances {
		var next [FullHP]float64
		for lost, p := range wounds {
			chances[k] += p
			for _, animal := range Predators() {
				least, most := animal.Damage()
				for damage := least; damage <= most && lost+damage < FullHP; damage++ {
					next[lost+damage] += p / float64(len(Predators())*(most-least+1))
				}
			}
		}
		wounds = next
	}
	return chances
}
