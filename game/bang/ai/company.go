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

// skilled returns who is expected to play well: seat itself, and all the others unless fewer than a
// quarter of their keeps have gone beyond rules of thumb.
func (m *Memory) skilled(table *bang.Table, seat bang.Seat) bang.Seats {
	keeps, surprises := 0, 1
	for other := range table.Seats().Without(seat).Each() {
		keeps += int(m.company[other].keeps)
		surprises += int(m.company[other].surprises)
	}
	if 4*surprises > keeps+1 {
		return table.Seats()
	}
	return bang.SeatsOf(seat)
}
