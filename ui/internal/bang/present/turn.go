package present

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/dice"
)

// ghostDice is how many dice the Ghost throws.
const ghostDice = 2

// turn is how the roller's dice lie. It is worked out from the events, so that it is right for a
// screen that has not yet shown them all.
type turn struct {
	row dice.Row
	// final says that there will be no more throws, and used counts the symbols spent since.
	final bool
	used  dice.Tally
}

// TurnStart returns where the latest turn begins in events.
func TurnStart(events []bang.Event) int {
	for i, event := range slices.Backward(events) {
		if _, begins := event.(bang.TurnBegan); begins {
			return i
		}
	}
	return 0
}

func turnOf(view *bang.View, events []bang.Event) (t turn) {
	if view.Players[view.Roller].Ghost {
		t.row.Cup = dice.CupOf(ghostDice, dice.Plain)
	}
	for _, event := range events[TurnStart(events):] {
		switch e := event.(type) {
		case bang.DieChosen:
			t.row.Cup = view.CupWith(e.Die)
		case bang.Thrown:
			t.row, t.final = e.Row(), e.Rerolls == 0
		case bang.Kept:
			t.final = e.Reroll == 0
		case bang.Exploded:
			t.final = true
		case bang.Doubled:
			t.final = true
			t.used[dice.Beer]++
		case bang.Aimed:
			t.final = true
			t.used[e.Shot.Face]++
		case bang.Healed:
			if e.Cause == bang.ByBeer {
				t.final = true
				t.used[dice.Beer]++
			}
		default:
		}
	}
	return t
}

// spent returns the dice that have no more to do this turn.
func (t turn) spent(view *bang.View) (spent dice.Set) {
	if !t.final || view.Players[view.Roller].Ghost {
		return 0
	}
	gatlingsCount := int(t.row.Symbols()[dice.Gatling]) >= view.GatlingNeeds() || view.Traits(view.Roller).DiscardsPerGatling
	for position, face := range t.row.Faces() {
		switch symbol, times := face.Symbol(); {
		case symbol == dice.Gatling && gatlingsCount:
		case symbol != dice.One && symbol != dice.Two && symbol != dice.Beer:
			spent |= dice.SetOf(position)
		case int(t.used[symbol]) >= times:
			spent |= dice.SetOf(position)
			t.used[symbol] -= int8(times)
		}
	}
	return spent
}
