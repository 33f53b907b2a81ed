package coach

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
)

// Odds is what one throw may bring.
type Odds struct {
	// Attack is the chance of taking the last arrow. For a roller who takes arrows only at the end, it
	// is the chance that the dice would do so if they were final.
	Attack float64
	// Dynamite is the chance that three or more show.
	Dynamite float64
	// Gatling is the chance that enough show to fire it.
	Gatling float64
	// Bullet is the chance that the Loudmouth costs the roller a life.
	Bullet float64
}

// ThrowOdds returns the exact odds if the roller throws those dice and keeps the others. The Ghost's
// dice do nothing, so its odds are all zero.
func ThrowOdds(table *bang.Table, thrown dice.Set) Odds {
	if table.Players[table.Roller].Ghost {
		return Odds{}
	}
	t := throwOf(table, thrown)
	return Odds{
		Attack:   t.attack(table),
		Dynamite: t.atLeast(bang.DynamiteLimit-t.kept(symbols(dice.Dynamite)), symbols(dice.Dynamite)),
		Gatling:  t.atLeast(table.GatlingNeeds()-t.kept(symbols(dice.Gatling)), symbols(dice.Gatling)),
		Bullet:   t.atLeast(1, exactly(dice.Bullet)),
	}
}

// score is what a face adds to some count.
type score func(dice.Face) int

// symbols counts a plain face, and its double twice.
func symbols(plain dice.Face) score {
	return func(face dice.Face) int {
		if symbol, times := face.Symbol(); symbol == plain {
			return times
		}
		return 0
	}
}

func exactly(wanted dice.Face) score {
	return func(face dice.Face) int {
		if face == wanted {
			return 1
		}
		return 0
	}
}

// throw is dice that are about to be thrown, beside those that are kept.
type throw struct {
	row    dice.Row
	thrown dice.Set
	// haunted dice count as thrown, and always show the Ghost's face.
	haunted bang.Haunting
}

func throwOf(table *bang.Table, thrown dice.Set) throw {
	t := throw{row: table.Row(), haunted: table.Players[table.Roller].Haunted}
	t.thrown = (thrown | t.haunted.Dice()) & t.row.All()
	return t
}

// sides returns the six ways that a thrown die can land.
func (t throw) sides(die int) (sides [dice.Sides]dice.Face) {
	if !t.haunted.Dice().Has(die) {
		return t.row.Die(die).Faces()
	}
	for side := range sides {
		sides[side] = t.haunted.Face()
	}
	return sides
}

// kept adds up the dice that are not thrown.
func (t throw) kept(count score) (total int) {
	for die := range (t.row.All() &^ t.thrown).Each() {
		total += count(t.row.Face(die))
	}
	return total
}

// atLeast is the chance that the thrown dice add up to need or more.
func (t throw) atLeast(need int, count score) float64 {
	ways, all := map[int]int{0: 1}, 1
	for die := range t.thrown.Each() {
		next := map[int]int{}
		for _, face := range t.sides(die) {
			for total, n := range ways {
				next[total+count(face)] += n
			}
		}
		ways, all = next, all*dice.Sides
	}
	enough := 0
	for total, n := range ways {
		if total >= need {
			enough += n
		}
	}
	return float64(enough) / float64(all)
}

func (t throw) attack(table *bang.Table) float64 {
	need, arrows := table.ArrowsLeft(), exactly(dice.Arrow)
	if !table.Traits(table.Roller).TakesArrowsLast {
		return t.atLeast(need, arrows)
	}
	// Kept Arrows still count for him, and a Broken Arrow adds to the pile before he takes any.
	return t.atLeast(need-t.kept(arrows), func(face dice.Face) int {
		if face == dice.BrokenArrow && table.Holders() != 0 {
			return -1
		}
		return arrows(face)
	})
}
