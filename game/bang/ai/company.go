package ai

import (
	"saloon/game/bang"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/bang/roles"
)

// company tells a table that looks ahead from one that follows rules of thumb, by how each seat keeps
// its dice. A position is worth much more against the second kind, and calls for other risks.
type company [bang.MaxSeats]struct{ keeps, surprises int16 }

func (c *company) observe(table *bang.Table, grudges *yardstick.Grudges, move bang.Move) {
	if table.Ask != bang.AskKeep {
		return
	}
	c[table.Asked].keeps++
	view := bang.View{Table: *table, Seat: table.Asked}
	shown := table.Players[table.Asked].Role
	for _, view.Role = range roles.All() {
		possible := view.Role == shown || shown == roles.Secret && view.Role != roles.Sheriff
		if possible && yardstick.Choose(&view, grudges, 0) == move {
			return
		}
	}
	c[table.Asked].surprises++
}

// skilled returns who is expected to play well: seat itself, and all the others once more than a
// quarter of their keeps have gone beyond rules of thumb. It counts that many surprises in advance.
func (m *Memory) skilled(table *bang.Table, seat bang.Seat, presumed int) bang.Seats {
	keeps, surprises := presumed, presumed
	for other := range table.Seats().Without(seat).Each() {
		keeps += int(m.company[other].keeps)
		surprises += int(m.company[other].surprises)
	}
	if 4*surprises > keeps {
		return table.Seats()
	}
	return bang.SeatsOf(seat)
}

// A move is chosen on the evidence alone. A chance that is shown presumes strong company for the
// first few keeps, so that a chart does not start high and then drop for no reason on the table.
const (
	toChoose = 0
	toShow   = 1
)
