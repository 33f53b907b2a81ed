package yardstick

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// diceToThrow never keeps an Arrow, unless all other dice are kept with the Gatling ready.
func (p player) diceToThrow() dice.Set {
	if p.Players[p.Seat].Ghost {
		return p.ghostDiceToThrow()
	}
	var showing [dice.Sides + 1]dice.Set
	for die, face := range p.Dice[:dice.Count-1] {
		showing[face] |= 1 << die
	}
	// Only the dice from the fifth on can be special.
	row, gatlings := p.Row(), showing[dice.Gatling].Len()
	for die := dice.Count - 1; die < row.Len(); die++ {
		symbol, times := row.Face(die).Symbol()
		showing[symbol] |= 1 << die
		gatlings += when(symbol == dice.Gatling, times)
	}
	keep := showing[dice.Dynamite]
	for _, face := range [...]dice.Face{dice.One, dice.Two} {
		if showing[face] != 0 && p.worthShooting(face) {
			keep |= showing[face]
		}
	}
	if showing[dice.Beer] != 0 && p.friendHurt() {
		keep |= showing[dice.Beer]
	}
	if p.keepsGatlings(gatlings) {
		keep |= showing[dice.Gatling]
	}
	if keep.Len() == row.Len()-1 && gatlings >= p.GatlingNeeds() {
		return 0
	}
	return row.All() &^ keep
}

func (p player) worthShooting(face dice.Face) bool {
	for seat := range p.Reach(face).Each() {
		if p.urge(seat) > worthwhile {
			return true
		}
	}
	return false
}

func (p player) keepsGatlings(showing int) bool {
	switch {
	case showing >= p.GatlingNeeds()-1:
		return true
	case p.ThreeWay():
		return false
	case p.Role == roles.Outlaw && p.Players[p.Sheriff].Life <= 3:
		return true
	case p.Role == roles.Deputy && p.low(p.Sheriff):
		return false
	}
	return p.Alive.Len() >= 4
}

func (p player) friendHurt() bool {
	if p.Players[p.Seat].Hurt() {
		return true
	}
	for seat := range p.Alive.Each() {
		if p.Players[seat].Hurt() && p.ally(seat) {
			return true
		}
	}
	return false
}

// ally reports whether the player counts another seat as a friend.
func (p player) ally(seat bang.Seat) bool {
	switch {
	case p.ThreeWay() || p.Alive.Len() == 2:
		return false
	case seat == p.Sheriff:
		return p.Role != roles.Outlaw
	case p.Role == roles.Outlaw:
		return p.grudges[seat] > 1
	}
	return p.Role.Side() == roles.Law && p.grudges[seat] < 0
}
