package throws

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
)

// AtLeast returns the exact chance that those dice of row, when thrown, show that many of a symbol or
// more. A double counts as two. The symbol may also be a Bullet or a Broken Arrow.
func AtLeast(row dice.Row, thrown dice.Set, symbol dice.Face, count int) float64 {
	if count <= 0 {
		return 1
	}
	for die := range thrown.Each() {
		var ways [3]float64 // by how many of the symbol a side shows
		for _, face := range row.Die(die).Faces() {
			ways[times(face, symbol)]++
		}
		total := 0.0
		for shown, sides := range ways {
			if sides > 0 {
				total += sides * AtLeast(row, thrown&^dice.SetOf(die), symbol, count-shown)
			}
		}
		return total / dice.Sides
	}
	return 0
}

func times(face, symbol dice.Face) int {
	if plain, times := face.Symbol(); plain == symbol {
		return times
	}
	if face == symbol {
		return 1
	}
	return 0
}

// Odds is the exact chances of one throw. The Ghost's dice do nothing, so all are 0 for it.
type Odds struct {
	// Attack is the chance of enough Arrows to take the last one. For a roller who takes arrows only at
	// the end, it counts the Arrows kept and supposes that they then stay.
	Attack float64
	// Dynamite is the chance that three or more show, and Gatling that enough show to fire it.
	Dynamite, Gatling float64
	// Bullet is the chance of throwing one.
	Bullet float64
}

// OddsOf returns the odds if the roller throws those dice and keeps the others. On a first throw the
// haunted dice count too.
func OddsOf(table *bang.Table, thrown dice.Set) Odds {
	roller, row := &table.Players[table.Roller], table.Row()
	if roller.Ghost {
		return Odds{}
	}
	var known dice.Tally
	for die := range (row.All() &^ thrown).Each() {
		known.Add(row.Face(die))
	}
	if !table.Traits(table.Roller).TakesArrowsLast {
		known[dice.Arrow] = 0 // they are taken already
	}
	known[roller.Haunted.Face()] += int8(roller.Haunted.Len())
	thrown &^= roller.Haunted.Dice()
	reach := func(symbol dice.Face, count int) float64 {
		return AtLeast(row, thrown, symbol, count-int(known[symbol]))
	}
	attack := reach(dice.Arrow, table.ArrowsLeft())
	if last := row.Len() - 1; table.Traits(table.Roller).TakesArrowsLast && row.Special() == dice.Coward && thrown.Has(last) && table.Holders() != 0 {
		// A Broken Arrow adds one to the pile before he takes any, so just enough Arrows are then too few.
		others, need := thrown&^dice.SetOf(last), table.ArrowsLeft()-int(known[dice.Arrow])
		attack -= (AtLeast(row, others, dice.Arrow, need) - AtLeast(row, others, dice.Arrow, need+1)) / dice.Sides
	}
	return Odds{
		Attack:   attack,
		Dynamite: reach(dice.Dynamite, bang.DynamiteLimit),
		Gatling:  reach(dice.Gatling, table.GatlingNeeds()),
		Bullet:   AtLeast(row, thrown, dice.Bullet, 1),
	}
}
