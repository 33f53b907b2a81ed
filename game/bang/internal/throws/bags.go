package throws

import (
	"math"
	"slices"
	"sync"

	"saloon/game/bang/dice"
)

const bags = 462

// firstOfSize is the index of the first bag of each number of dice.
var firstOfSize = [dice.Count + 2]int{0, 1, 7, 28, 84, 210, bags}

// bag is up to five plain dice in no order.
type bag struct {
	tally dice.Tally
	// with and without index the bag with one more or one fewer of each face. without is -1 for none.
	with, without [dice.Sides + 1]int16
}

// lattice lists the bags, smallest first.
var lattice = sync.OnceValue(func() *[bags]bag {
	all := []bag{{}}
	for i := range firstOfSize[dice.Count] {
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

// plainDice is the part of a turn that the plain dice play.
type plainDice struct {
	// Bags from full up to end hold every plain die.
	full, end int
	// locked is how many show a Dynamite that can never be thrown again.
	locked       int8
	dynamiteFree bool
	// explodeAt is how many Dynamite among them end the throwing.
	explodeAt int8
}

// layer is the worth of every bag, with the special die in one state.
type layer [bags]Worth

// expect gives each partial bag the mean over one more die. An Arrow is one more arrow taken.
func (l *layer) expect(plain plainDice) {
	all := lattice()
	for i := plain.full - 1; i >= 0; i-- {
		if all[i].tally[dice.Dynamite] < plain.locked {
			continue
		}
		with := &all[i].with
		a, d, one := &l[with[dice.Arrow]], &l[with[dice.Dynamite]], &l[with[dice.One]]
		two, b, g := &l[with[dice.Two]], &l[with[dice.Beer]], &l[with[dice.Gatling]]
		for k := range MaxArrows + 1 {
			l[i][k] = (a[min(k+1, MaxArrows)] + d[k] + one[k] + two[k] + b[k] + g[k]) * (1.0 / dice.Sides)
		}
	}
}

// choose gives each bag the best of its own worth and that of any bag that it may be cut down to. A
// full bag's own worth is that of final, if given. If again is given, the special die may be thrown too.
func (l *layer) choose(plain plainDice, final, again *layer) {
	all := lattice()
	for i := range plain.end {
		dynamite := all[i].tally[dice.Dynamite]
		if dynamite < plain.locked {
			continue
		}
		if i >= plain.full && final != nil {
			if l[i] = final[i]; dynamite >= plain.explodeAt {
				continue
			}
		}
		if again != nil {
			l[i].raiseTo(&again[i])
		}
		for face, fewer := range all[i].without {
			if fewer >= 0 && (plain.dynamiteFree || dice.Face(face) != dice.Dynamite) {
				l[i].raiseTo(&l[fewer])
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

// addSide adds one side's share of a die's mean. That side takes 0 or 1 arrows.
func (w *Worth) addSide(side *Worth, arrows int) {
	for k, worth := range side[arrows:] {
		w[k] += worth * (1.0 / dice.Sides)
	}
	if arrows > 0 {
		w[MaxArrows] += side[MaxArrows] * (1.0 / dice.Sides)
	}
}
