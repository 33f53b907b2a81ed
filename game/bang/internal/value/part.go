package value

import (
	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// outlook is whose chance is being asked for. Each has a network of its own.
type outlook uint8

const (
	forLaw outlook = iota
	forOutlaws
	forRenegade
	forOneOfThree
	outlooks
)

func outlookOf(table *bang.Table, role roles.Role) outlook {
	if table.ThreeWay() {
		return forOneOfThree
	}
	return outlook(role.Side() - roles.Law)
}

// playedAs is the role whose chance seat shares: a Renegade who is the Ghost has changed sides.
func playedAs(table *bang.Table, seat bang.Seat, role roles.Role) roles.Role {
	switch side := table.SideOf(seat, role); {
	case side == role.Side():
		return role
	case side == roles.Law:
		return roles.Deputy
	}
	return roles.Outlaw
}

func (o outlook) winsAlone() bool { return o >= forRenegade }

// part is what a living player is to the seat that asks.
type part uint8

const (
	sheriff part = iota
	deputy
	outlaw
	renegade
	// self is used only by those who win alone.
	self
	parts

	// At a table of three.
	lastFoe, hunter, quarry = sheriff, deputy, outlaw
)

func partOf(table *bang.Table, deal *bang.Deal, asker, seat bang.Seat) part {
	switch {
	case seat == asker && (table.ThreeWay() || deal[seat] == roles.Renegade):
		return self
	case !table.ThreeWay():
		return part(deal[seat] - roles.Sheriff)
	case table.Alive.Len() == 2:
		return lastFoe
	case deal[seat] == deal[asker].Quarry():
		return quarry
	}
	return hunter
}

// standing is all that the deal of roles says about one living player.
type standing struct {
	part part
	// exposure counts the enemies within two places, and threat those of them who roll first.
	exposure, threat uint8
}

// mostEnemies is where the counts of a standing stop.
const mostEnemies = 3

func standingsOf(table *bang.Table, deal *bang.Deal, asker bang.Seat, figures *[bang.MaxSeats]figure) (all [bang.MaxSeats]standing) {
	alive := table.Alive
	for seat := range alive.Each() {
		s := standing{part: partOf(table, deal, asker, seat)}
		left, right := alive.After(seat), alive.Before(seat)
		for other := range bang.SeatsOf(left, right, alive.After(left), alive.Before(right)).Without(seat).Each() {
			if hostile(table, deal[other], deal[seat]) {
				s.exposure++
				if figures[other].order < figures[seat].order {
					s.threat++
				}
			}
		}
		s.exposure, s.threat = min(s.exposure, mostEnemies), min(s.threat, mostEnemies)
		all[seat] = s
	}
	return all
}

// hostile reports whether a player of one role would gladly shoot one of the other.
func hostile(table *bang.Table, shooter, target roles.Role) bool {
	switch {
	case table.Alive.Len() == 2:
		return true
	case table.ThreeWay():
		return shooter.Quarry() == target
	case shooter == roles.Renegade:
		return target != roles.Sheriff
	}
	return shooter.Side() != target.Side()
}
