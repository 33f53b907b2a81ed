package coach

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
)

// Odds is what one throw may bring.
type Odds struct {
	// Attack is the chance of taking the last arrow.
	Attack float64
	// Dynamite is the chance that three or more show.
	Dynamite float64
	// Gatling is the chance that enough show to fire it.
	Gatling float64
}

// ThrowOdds returns the exact odds if the roller throws those dice and keeps the others.
func ThrowOdds(table *bang.Table, thrown dice.Set) Odds {
	showing, n := kept(table.Dice, thrown), thrown.Len()
	return Odds{
		Attack:   atLeast(int(table.Pile), n),
		Dynamite: atLeast(bang.DynamiteLimit-int(showing[dice.Dynamite]), n),
		Gatling:  atLeast(table.GatlingNeeds()-int(showing[dice.Gatling]), n),
	}
}

func kept(hand dice.Hand, thrown dice.Set) dice.Tally {
	for die := range thrown.Each() {
		hand[die] = dice.None
	}
	return hand.Tally()
}

// atLeast is the chance that one face comes up that often or more on n dice.
func atLeast(times, n int) float64 {
	switch {
	case times <= 0:
		return 1
	case times > n:
		return 0
	}
	return (atLeast(times-1, n-1) + (dice.Sides-1)*atLeast(times, n-1)) / dice.Sides
}
