package present

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
)

// Follow brings a view one event nearer to the game, for a screen that shows the events one by one.
// It only copies the figures that the event carries; the rules have done the reckoning.
func Follow(view *bang.View, event bang.Event) {
	switch e := event.(type) {
	case bang.TurnBegan:
		view.Roller, view.Dice, view.Throwing, view.Aimed = e.Roller, dice.Hand{}, 0, bang.Points{}
	case bang.Thrown:
		view.Dice, view.Throwing, view.Rerolls = e.Dice, 0, e.Rerolls
		view.Players[e.Roller].Haunted = 0
	case bang.Kept:
		view.Throwing = e.Reroll
	case bang.Exploded:
		view.Rerolls = 0
	case bang.ArrowTaken:
		view.Players[e.Seat].Arrows, view.Pile = e.Held, e.Pile
	case bang.ArrowsReturned:
		view.Players[e.Seat].Arrows, view.Pile = e.Held, e.Pile
	case bang.Aimed:
		view.Aimed[e.Target] += e.Shot.Hits
	case bang.Fired:
		view.Aimed = e.Hits
	case bang.Wounded:
		view.Players[e.Seat].Life, view.Aimed[e.Seat] = e.Life, 0
	case bang.Healed:
		view.Players[e.Seat].Life = e.Life
	case bang.Eliminated:
		view.Players[e.Seat].Role, view.Players[e.Seat].Haunted, view.Alive = e.Role, 0, view.Alive.Without(e.Seat)
	case bang.Ended:
		view.Outcome = e.Outcome
		for seat, role := range e.Roles {
			view.Players[seat].Role = role
		}
	default:
		followModule(view, event)
	}
}

func followModule(view *bang.View, event bang.Event) {
	switch e := event.(type) {
	case bang.ChiefTaken:
		if view.Players[e.Seat].Chief = true; e.From != bang.NoSeat {
			view.Players[e.From].Chief = false
		}
	case bang.ChiefReturned:
		view.Players[e.Seat].Chief = false
	case bang.Dodged:
		view.Aimed[e.Seat] = max(view.Aimed[e.Seat]-1, 0)
	case bang.Shielded:
		view.Aimed[e.Saved] = 0
		view.Aimed[e.Seat] += e.Wound
	case bang.GhostRose:
		view.Players[e.Seat].Ghost = true
	case bang.Haunted:
		view.Players[e.Target].Haunted = e.Haunting
	default: // the rest change no figure
	}
}
