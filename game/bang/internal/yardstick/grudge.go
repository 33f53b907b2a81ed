package yardstick

import "saloon/game/bang"

// Grudges is the public score of how each seat has treated the Sheriff: above 0 is badly.
type Grudges [bang.MaxSeats]int16

// Observe takes in a move, with the table as it stood before it.
func (g *Grudges) Observe(table *bang.Table, move bang.Move) {
	if table.Ask != bang.AskShoot && table.Ask != bang.AskBeer || move.Seat() != table.Sheriff {
		return
	}
	if table.Ask == bang.AskShoot {
		g[table.Roller] += 3 * int16(table.Shot().Hits)
	} else if table.Players[table.Sheriff].Hurt() {
		g[table.Roller] -= 2
	}
}
