package value

import (
	"saloon/game/bang"
	"saloon/game/bang/characters"
)

// figure is all that the network sees of one living player without knowing the roles.
type figure struct {
	place
	condition
}

// place is what changes only when somebody goes out or the turn passes.
type place struct {
	character characters.ID
	// order counts the turns until the player's own.
	order uint8
	// distance is the places to the Sheriff, 3 standing for any more.
	distance uint8
	crowd    uint8
	skilled  bool
}

// condition is what changes from move to move.
type condition struct {
	life, arrows uint8
	// look is how suspect the player looks.
	look uint8
	// attackRisk is the band of the life that an attack would leave, times pileBands, plus how near it is.
	attackRisk uint8
}

const (
	lives           = 12
	knownCharacters = int(characters.WillyTheKid) + 1
	crowds          = 5
	bands           = 6
	looks           = 8
	pileBands       = 4
)

var (
	// bandOf groups life, more finely where there is little.
	bandOf = [lives]uint8{0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 5, 5}
	// crowdOf groups the number alive: from six up, some are out of reach.
	crowdOf = [bang.MaxSeats + 1]uint8{0, 0, 0, 1, 2, 3, 4, 4, 4}
	// lookOf groups each grudge from -5 up.
	lookOf = [...]uint8{0, 1, 1, 1, 1, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 6, 7}
	// pileBandOf groups the size of the pile.
	pileBandOf = [bang.Arrows + 1]uint8{0, 0, 1, 2, 2, 3, 3, 3, 3, 3}
)

// placesOf returns figures that have a place and no condition yet.
func placesOf(table *bang.Table, skilled bang.Seats) (figures [bang.MaxSeats]figure) {
	alive, sheriffAt := table.Alive.Len(), 0
	if alive == 0 {
		return figures
	}
	// A game that ended with its roller out may go on under another deal, from the next seat.
	for order, seat := 0, table.Alive.After(table.Alive.Before(table.Roller)); order < alive; order, seat = order+1, table.Alive.After(seat) {
		figures[seat].place = place{
			character: learnt(table.Players[seat].Character), order: uint8(order), crowd: crowdOf[alive], skilled: skilled.Has(seat),
		}
		if seat == table.Sheriff {
			sheriffAt = order
		}
	}
	if table.ThreeWay() {
		return figures
	}
	for seat := range table.Alive.Each() {
		apart := (int(figures[seat].order) - sheriffAt + alive) % alive
		figures[seat].distance = uint8(min(apart, alive-apart, 3))
	}
	return figures
}

// learnt values a character that the weights have no rows for as a plain one.
func learnt(character characters.ID) characters.ID {
	if int(character) >= knownCharacters {
		return characters.Plain
	}
	return character
}

// arrowsFelt is how many plain arrows would be as bad as what seat holds. The Chief's Arrow counts two,
// less the further its holder is ahead of everybody else, since it then likely costs nothing.
func arrowsFelt(table *bang.Table, seat bang.Seat) int8 {
	arrows := table.Players[seat].Arrows
	if table.Players[seat].Chief {
		arrows += bang.ChiefCounts
		lead := arrows
		for other := range table.Alive.Without(seat).Each() {
			lead = min(lead, arrows-table.Players[other].Arrows)
		}
		switch {
		case lead >= 3 || lead > 0 && int(lead) >= table.ArrowsLeft():
			arrows = 0
		case lead > 0:
			arrows = 3 - lead
		}
	}
	return min(arrows, bang.Arrows-1)
}

func conditionOf(player *bang.Player, grudge int16, pile int8) condition {
	c := condition{
		life: uint8(player.Life), arrows: uint8(player.Arrows),
		look:       lookOf[min(max(grudge+5, 0), int16(len(lookOf)-1))],
		attackRisk: bands * pileBands, // no arrows, no risk
	}
	if player.Arrows > 0 {
		c.attackRisk = bandOf[player.Life-player.AttackCost(player.Arrows)]*pileBands + pileBandOf[pile]
	}
	return c
}

// key tells figures apart within one search.
func (f *figure) key(s standing) uint64 {
	key := uint64(f.life) | uint64(f.arrows)<<4 | uint64(f.look)<<8 | uint64(f.attackRisk)<<12 |
		uint64(f.character)<<20 | uint64(f.order)<<28 | uint64(f.distance)<<32 | uint64(f.crowd)<<36 |
		uint64(s.part)<<40 | uint64(s.exposure)<<44 | uint64(s.threat)<<48
	if f.skilled {
		key |= 1 << 52
	}
	return key
}
