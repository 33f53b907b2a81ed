package value

import (
	"saloon/game/bang"
	"saloon/game/bang/characters"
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

// figure is all that the network sees of one living player, apart from the neighbours.
type figure struct {
	part      part
	character characters.ID
	life      int8
	arrows    int8
	// look is how suspect the player looks, from 0 to looks-1.
	look uint8
	// order counts the turns until the player's own.
	order uint8
	// distance is the places to the Sheriff, 3 standing for any more.
	distance uint8
	// company is the number alive, doubled, and 1 more if the player looks ahead.
	company uint8
}

// place fills in what depends only on who is alive and who rolls.
func place(table *bang.Table, skilled bang.Seats) (figures [bang.MaxSeats]figure) {
	alive, sheriffAt := table.Alive.Len(), 0
	for order, seat := 0, table.Roller; order < alive; order, seat = order+1, table.Alive.After(seat) {
		figures[seat] = figure{character: table.Players[seat].Character, order: uint8(order), company: uint8(2 * alive)}
		if skilled.Has(seat) {
			figures[seat].company++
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

// looks is the number of bands that a grudge falls into.
const looks = 6

// update fills in what changes from move to move.
func (f *figure) update(player *bang.Player, grudge int16) {
	f.life, f.arrows = player.Life, player.Arrows
	switch {
	case grudge < 0:
		f.look = 0
	case grudge == 0:
		f.look = 1
	default:
		f.look = uint8(min(2+(grudge-1)/3, looks-1))
	}
}

const (
	lives  = 12
	cast   = int(characters.WillyTheKid) + 1
	crowds = 4
	bands  = 4
)

var (
	// band groups life into dying, weak, fair and strong.
	band = [lives]int{0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 3}
	// crowd groups the number alive by how far a shot reaches.
	crowd = [bang.MaxSeats + 1]int{0, 0, 0, 1, 2, 2, 3, 3, 3}
)

// partWeights is what a player of one part adds to the hidden layer: one row from each field. The
// plain fields learn fast; the crossed ones learn the exceptions.
type partWeights struct {
	life           [lives]vector
	arrows         [bang.Arrows]vector
	character      [cast]vector
	skill          [2]vector
	look           [looks]vector
	order          [bang.MaxSeats]vector
	lifeByArrows   [lives][4]vector
	lifeByCrowd    [lives][crowds]vector
	castByBand     [cast][2]vector
	castByCrowd    [cast][crowds]vector
	castByArrows   [cast][2]vector
	orderByBand    [3][bands]vector
	distanceByBand [4][bands]vector
	lookByDistance [looks][4]vector
	skillByBand    [2][bands]vector
	// neighbours is by places apart, then by the neighbour's part.
	neighbours [2][parts]vector
}

// rowsPerFigure is how many rows [network.figureRows] appends.
const rowsPerFigure = 15

func (n *network) figureRows(rows []*vector, f figure) []*vector {
	w, band, crowd, skill := &n.parts[f.part], band[f.life], crowd[f.company/2], f.company%2
	return append(rows,
		&w.life[f.life], &w.arrows[f.arrows], &w.character[f.character], &w.skill[skill], &w.look[f.look], &w.order[f.order],
		&w.lifeByArrows[f.life][min(f.arrows, 3)], &w.lifeByCrowd[f.life][crowd],
		&w.castByBand[f.character][band/2], &w.castByCrowd[f.character][crowd], &w.castByArrows[f.character][min(f.arrows/2, 1)],
		&w.orderByBand[min(f.order, 2)][band], &w.distanceByBand[f.distance][band],
		&w.lookByDistance[f.look][f.distance], &w.skillByBand[skill][band],
	)
}

// seatingRows appends who sits one and two places from whom.
func (n *network) seatingRows(rows []*vector, alive bang.Seats, parts *[bang.MaxSeats]part) []*vector {
	rows = append(rows, &n.alive[alive.Len()])
	for seat := range alive.Each() {
		next := alive.After(seat)
		rows = append(rows, &n.parts[parts[seat]].neighbours[0][parts[next]])
		if alive.Len() > 3 {
			rows = append(rows, &n.parts[parts[seat]].neighbours[1][parts[alive.After(next)]])
		}
	}
	return rows
}
