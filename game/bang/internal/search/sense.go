package search

import (
	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// Sensible reports whether a move is one that a sensible player of that role could make. Left free, a
// search learns to game simple opponents with moves that look absurd to a person and do worse against
// everybody else, such as an Outlaw healing the Sheriff to seem friendly.
func Sensible(view *bang.View, move bang.Move) bool {
	return move.Seat() == bang.NoSeat || sensibleTargets(&view.Table, view.Role).Has(move.Seat())
}

// sensibleTargets is never empty where the rules demand a target.
func sensibleTargets(table *bang.Table, role roles.Role) bang.Seats {
	targets := table.Targets()
	switch table.Ask {
	case bang.AskShoot:
		if others := targets.Without(table.Sheriff); others != 0 && others != targets && mustSpareSheriff(table, role) {
			return others
		}
	case bang.AskBeer, bang.AskSid:
		return sensibleToHeal(table, role)
	case bang.AskKit, bang.AskMolly:
		if role == roles.Outlaw {
			return targets.Without(table.Sheriff) // passing is always there
		}
	case bang.AskBroken:
		if others := targets.Without(table.Sheriff); role == roles.Outlaw && others != 0 {
			return others
		}
	case bang.AskElena:
		if role == roles.Deputy {
			return targets.Without(table.Sheriff)
		}
	case bang.AskRoll, bang.AskKeep, bang.AskSlab, bang.AskBart, bang.AskPedro, bang.Over, bang.AskDie, bang.AskTake, bang.AskHaunt:
	}
	return targets
}

func mustSpareSheriff(table *bang.Table, role roles.Role) bool {
	if role != roles.Renegade {
		return role == roles.Deputy
	}
	if table.Aimed[table.Sheriff]+table.Shot().Hits < table.Players[table.Sheriff].Life {
		return false
	}
	for seat := range table.Alive.Without(table.Sheriff).Without(table.Roller).Each() {
		if table.Aimed[seat] < table.Players[seat].Life {
			return true
		}
	}
	return false
}

// sensibleToHeal is the hurt players and the giver, who is where a Beer that helps nobody goes.
func sensibleToHeal(table *bang.Table, role roles.Role) bang.Seats {
	toHeal := bang.SeatsOf(table.Asked)
	for seat := range table.Alive.Each() {
		if table.Players[seat].Hurt() {
			toHeal = toHeal.With(seat)
		}
	}
	if role == roles.Outlaw {
		return toHeal.Without(table.Sheriff)
	}
	return toHeal
}
