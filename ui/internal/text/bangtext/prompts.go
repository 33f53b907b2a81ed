package bangtext

import (
	"errors"
	"fmt"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/play"
)

// Prompt says in one line what the game wants from view's seat, or whom it waits for.
func Prompt(view *bang.View) string {
	switch {
	case view.Over():
		return Result(view)
	case view.Asked != view.Seat:
		return waiting(view)
	}
	switch view.Ask {
	case bang.AskSid:
		return "Your turn. First give 1 life to any player."
	case bang.AskRoll:
		if view.Dice == (dice.Hand{}) {
			return "Your turn. Roll the dice."
		}
		return "Roll again."
	case bang.AskKeep:
		return fmt.Sprintf("Pick dice to reroll, or stay. %s.", Rerolls(&view.Table))
	case bang.AskSlab:
		return "Spend a Beer to double one shot?"
	case bang.AskShoot:
		return fmt.Sprintf("Aim %s: pick a target.%s", shot(view.Shot()), toGo(view, "shot"))
	case bang.AskBart:
		return "Take an arrow instead of a wound?" + toGo(view, "wound")
	case bang.AskPedro:
		return "You lost life. Send one of your arrows back?"
	case bang.AskBeer:
		return "Who gets the Beer?" + toGo(view, "Beer")
	}
	return "Whose arrow goes back to the pile?" + toGo(view, "Gatling")
}

func toGo(view *bang.View, noun string) string {
	if view.Left() < 2 {
		return ""
	}
	return fmt.Sprintf(" %s to go.", count(view.Left(), noun))
}

func waiting(view *bang.View) string {
	doing := [...]string{
		bang.AskSid:   "choosing whom to heal",
		bang.AskRoll:  "about to roll",
		bang.AskKeep:  "choosing dice",
		bang.AskSlab:  "weighing a double shot",
		bang.AskShoot: "taking aim",
		bang.AskBart:  "choosing between an arrow and a wound",
		bang.AskPedro: "deciding on an arrow",
		bang.AskBeer:  "handing out Beer",
		bang.AskKit:   "choosing an arrow to send back",
	}
	return sentence("%s %s.", For(view).does(view.Asked, "are"), doing[view.Ask])
}

// Rerolls says how many rerolls the roller has left.
func Rerolls(table *bang.Table) string {
	if table.Rerolls == 0 {
		return "No rerolls left"
	}
	return count(table.Rerolls, "reroll") + " left"
}

// Label names a move in a word or three, for a button.
func Label(view *bang.View, move bang.Move) string {
	switch move.Verb() {
	case bang.VerbReroll:
		if move.Dice().Len() == 1 {
			return "Reroll 1 die"
		}
		return fmt.Sprintf("Reroll %d dice", move.Dice().Len())
	case bang.VerbStay:
		return "Stay"
	case bang.VerbRoll:
		return "Roll"
	}
	return capital(action(view, move))
}

// Move names a move in full, as an order without a full stop: "Keep only two 1s".
func Move(view *bang.View, move bang.Move) string { return capital(action(view, move)) }

func action(view *bang.View, move bang.Move) string { return For(view).action(&view.Table, move) }

func (n Narrator) action(table *bang.Table, move bang.Move) string {
	switch move.Verb() {
	case bang.VerbRoll:
		return "roll"
	case bang.VerbStay:
		return "stay"
	case bang.VerbReroll:
		return reroll(table, move.Dice())
	case bang.VerbDouble:
		return "double a " + Face(move.Face())
	case bang.VerbShoot:
		return "shoot " + n.Name(move.Seat())
	case bang.VerbHeal:
		return "heal " + n.object(table.Asked, move.Seat())
	case bang.VerbTakeArrow:
		return "take an arrow"
	case bang.VerbDiscard:
		if table.Ask == bang.AskPedro {
			return "send an arrow back"
		}
		return fmt.Sprintf("send %s arrow back", n.whose(move.Seat()))
	}
	return map[bang.Ask]string{
		bang.AskSlab: "keep the Beer", bang.AskBart: "take the wound",
		bang.AskPedro: "keep the arrows", bang.AskKit: "leave the arrows",
	}[table.Ask]
}

func reroll(table *bang.Table, again dice.Set) string {
	kept := table.Rerollable() &^ again
	switch {
	case again == dice.All:
		return "reroll all five"
	case kept == 0:
		return "reroll all but the Dynamite"
	case again.Len() <= kept.Len():
		return "reroll " + Dice(table.Dice, again)
	}
	return "keep only " + Dice(table.Dice, kept)
}

// WhyNotSeat says why view's seat cannot pick seat now, or "" if it can.
func WhyNotSeat(view *bang.View, seat bang.Seat) string {
	move := view.MoveAt(seat)
	return Refusal(view, move, refusal(view, move))
}

// WhyNotDie says why view's seat cannot mark that die for a reroll now, or "" if it can.
func WhyNotDie(view *bang.View, die int) string {
	move := bang.Reroll(dice.SetOf(die))
	err := refusal(view, move)
	if errors.Is(err, bang.ErrNotAsked) && view.Ask != bang.AskRoll && view.Ask != bang.AskSid {
		return "The dice are final. " + Prompt(view)
	}
	return Refusal(view, move, err)
}

func refusal(view *bang.View, move bang.Move) error {
	if !view.Over() && view.Asked != view.Seat {
		return host.ErrNotYourMove
	}
	return view.Check(move)
}

// Refusal words the error with which the host or the rules refused move. It is "" for nil.
func Refusal(view *bang.View, move bang.Move, err error) string {
	n := For(view)
	switch {
	case err == nil:
		return ""
	case errors.Is(err, play.ErrOver):
		return "The game is over."
	case errors.Is(err, host.ErrNotYourMove):
		return "Not your move: " + waiting(view)
	case errors.Is(err, host.ErrNoUndo):
		return NoUndo
	case errors.Is(err, bang.ErrNotAsked):
		return "Not now. " + Prompt(view)
	case errors.Is(err, bang.ErrLocked):
		return "Dynamite is locked: it cannot be rerolled."
	case errors.Is(err, bang.ErrSelf):
		return "You cannot shoot yourself."
	case errors.Is(err, bang.ErrSeatOut):
		return sentence("%s out of the game.", n.does(move.Seat(), "are"))
	case errors.Is(err, bang.ErrNoArrow):
		return sentence("%s no arrow.", n.does(move.Seat(), "hold"))
	case errors.Is(err, bang.ErrOthersArrow):
		return "Only one of your own arrows can go back."
	case errors.Is(err, bang.ErrOutOfReach):
		return outOfReach(view, move.Seat())
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return sentence("%v.", err)
}

// NoUndo says why there is nothing to take back.
const NoUndo = "Nothing to undo: a choice stands once a die is thrown, a role is shown or another player answers."

func outOfReach(view *bang.View, seat bang.Seat) string {
	places := 1
	for left, right := view.Alive.After(view.Roller), view.Alive.Before(view.Roller); left != seat && right != seat; places++ {
		left, right = view.Alive.After(left), view.Alive.Before(right)
	}
	n := For(view)
	return fmt.Sprintf("%s is %s away. This %s reaches %s.",
		n.Name(seat), count(places, "place"), Face(view.Shot().Face), n.anyOf(view.Targets()))
}

func (n Narrator) anyOf(seats bang.Seats) string {
	var names []string
	for seat := range seats.Each() {
		names = append(names, n.Name(seat))
	}
	return list(names, "or")
}
