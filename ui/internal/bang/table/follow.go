package table

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
)

// Follow brings the scene one event nearer to the game. It only copies the figures that the event
// carries; the rules have done the reckoning.
func (s *Scene) Follow(event bang.Event) {
	table := &s.View.Table
	switch e := event.(type) {
	case bang.TurnBegan:
		table.Roller, table.Dice, table.Throwing, table.Aimed = e.Roller, dice.Hand{}, 0, bang.Points{}
	case bang.Thrown:
		table.Dice, table.Throwing, table.Rerolls, s.Airborne = e.Dice, 0, e.Rerolls, 0
	case bang.Kept:
		table.Throwing = e.Reroll
	case bang.Exploded:
		table.Rerolls = 0
	case bang.ArrowTaken:
		table.Players[e.Seat].Arrows, table.Pile = e.Held, e.Pile
	case bang.ArrowsReturned:
		table.Players[e.Seat].Arrows, table.Pile = e.Held, e.Pile
	case bang.Aimed:
		table.Aimed[e.Target] += e.Shot.Hits
	case bang.Fired:
		table.Aimed = e.Hits
	case bang.Wounded:
		table.Players[e.Seat].Life, table.Aimed[e.Seat] = e.Life, 0
	case bang.Healed:
		table.Players[e.Seat].Life = e.Life
	case bang.Eliminated:
		table.Players[e.Seat].Role, table.Alive = e.Role, table.Alive.Without(e.Seat)
	case bang.Ended:
		table.Outcome = e.Outcome
		for seat, role := range e.Roles {
			table.Players[seat].Role = role
		}
	}
}

// FaceAsked returns the face of the die that the table's ask is about, or [dice.None].
func FaceAsked(table *bang.Table) dice.Face {
	switch table.Ask {
	case bang.AskShoot:
		return table.Shot().Face
	case bang.AskBeer:
		return dice.Beer
	case bang.AskKit:
		return dice.Gatling
	}
	return dice.None
}
