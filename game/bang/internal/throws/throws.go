// Package throws finds the best way to throw the dice, given what each final hand is worth.
//
// The order of the dice does not matter, so there are only 252 hands, and 462 counting those with
// dice still in the cup. Expectation runs down that lattice by adding one die at a time, and the best
// choice runs up it by taking one away.
package throws

import (
	"math"
	"slices"
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/dice"
)

// MaxArrows is the most further arrows that are told apart. More count as that many.
const MaxArrows = 5

// Worth is a chance, from 0 to 1, for each number of further arrows taken on the way.
type Worth [MaxArrows + 1]float32

const (
	bags = 462
	// fullFrom is the index of the first bag of five dice.
	fullFrom = 210
)

// bag is up to five dice in no order.
type bag struct {
	tally dice.Tally
	// with and without index the bag with one more or one fewer of each face. without is -1 for none.
	with, without [dice.Sides + 1]int16
}

// lattice lists the bags, smallest first.
var lattice = sync.OnceValue(func() *[bags]bag {
	all := []bag{{}}
	for i := 0; i < fullFrom; i++ {
		for _, face := range dice.Faces() {
			tally := all[i].tally
			tally[face]++
			next := slices.IndexFunc(all, func(b bag) bool { return b.tally == tally })
			if next < 0 {
				next = len(all)
				all = append(all, bag{tally: tally, without: [...]int16{-1, -1, -1, -1, -1, -1, -1}})
			}
			all[i].with[face], all[next].without[face] = int16(next), int16(i)
		}
	}
	return (*[bags]bag)(all)
})

// Solver holds the answer for one roller. Its zero value is ready for [Solver.Solve].
type Solver struct {
	final [bags]Worth
	// thrown is the worth of keeping a bag and throwing the rest.
	thrown [bags]Worth
}

// Solve works out every choice of the roller at table, which must be asking what to keep. It calls
// payoff for each final hand that can still come up.
func (s *Solver) Solve(table *bang.Table, payoff func(final dice.Tally, worth *Worth)) {
	all := lattice()
	locked := int8(dice.Count - table.Rerollable().Len())
	for i := fullFrom; i < bags; i++ {
		if all[i].tally[dice.Dynamite] >= locked {
			payoff(all[i].tally, &s.final[i])
			s.thrown[i] = s.final[i]
		}
	}
	s.expect(locked)
	for range table.Rerolls - 1 {
		s.choose(locked, table.Traits(table.Roller).RerollsDynamite)
		s.expect(locked)
	}
}

// Worth returns the value of throwing those dice of hand again, and playing on at best.
func (s *Solver) Worth(hand dice.Hand, again dice.Set) float32 {
	all, kept := lattice(), int16(0)
	for die := range (dice.All &^ again).Each() {
		kept = all[kept].with[hand[die]]
	}
	if again == 0 {
		return s.final[kept][0]
	}
	return s.thrown[kept][0]
}

// expect gives each partial bag the mean over one more die. An Arrow is one more arrow taken.
func (s *Solver) expect(locked int8) {
	all := lattice()
	for i := fullFrom - 1; i >= 0; i-- {
		if all[i].tally[dice.Dynamite] < locked {
			continue
		}
		with := &all[i].with
		a, d, one := &s.thrown[with[dice.Arrow]], &s.thrown[with[dice.Dynamite]], &s.thrown[with[dice.One]]
		two, b, g := &s.thrown[with[dice.Two]], &s.thrown[with[dice.Beer]], &s.thrown[with[dice.Gatling]]
		for k := range MaxArrows + 1 {
			s.thrown[i][k] = (a[min(k+1, MaxArrows)] + d[k] + one[k] + two[k] + b[k] + g[k]) * (1.0 / dice.Sides)
		}
	}
}

// choose gives each bag the best of its own worth and that of any bag that it may be cut down to.
func (s *Solver) choose(locked int8, dynamiteFree bool) {
	all := lattice()
	for i := range all {
		if all[i].tally[dice.Dynamite] < locked {
			continue
		}
		best := &s.thrown[i]
		if i >= fullFrom {
			*best = s.final[i]
		}
		if i >= fullFrom && all[i].tally[dice.Dynamite] >= bang.DynamiteLimit {
			continue
		}
		for face, fewer := range all[i].without {
			if fewer >= 0 && (dynamiteFree || dice.Face(face) != dice.Dynamite) {
				best.raiseTo(&s.thrown[fewer])
			}
		}
	}
}

// raiseTo compares as integers, which orders chances rightly and needs no branch.
func (w *Worth) raiseTo(other *Worth) {
	for k := range w {
		w[k] = math.Float32frombits(max(math.Float32bits(w[k]), math.Float32bits(other[k])))
	}
}
