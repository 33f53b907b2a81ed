package bangtext

import (
	"errors"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/play"
	"saloon/internal/lang"
)

// WhyNotSeat says why view's seat cannot pick seat now, or "" if it can.
func (n Narrator) WhyNotSeat(view *bang.View, seat bang.Seat) string {
	move := view.MoveAt(seat)
	return n.Refusal(view, move, check(view, move))
}

// WhyNotDie says why view's seat cannot mark that die for a reroll now, or "" if it can.
func (n Narrator) WhyNotDie(view *bang.View, die int) string {
	move := bang.Reroll(dice.SetOf(die))
	err := check(view, move)
	if errors.Is(err, bang.ErrNotAsked) && view.Ask != bang.AskRoll && view.Dice != (dice.Hand{}) {
		return paragraph(n.p.Say("bang-ask.no-dice-final"), n.Ask(view))
	}
	return n.Refusal(view, move, err)
}

func check(view *bang.View, move bang.Move) error {
	if !view.Over() && view.Seat != bang.NoSeat && view.Asked != view.Seat {
		return host.ErrNotYourMove
	}
	return view.Check(move)
}

// plainRefusals are the errors whose words need nothing from the table.
var plainRefusals = []struct {
	err error
	key lang.Key
}{
	{play.ErrOver, "bang-ask.no-over"},
	{bang.ErrOver, "bang-ask.no-over"},
	{host.ErrNoUndo, "bang-ask.no-undo"},
	{bang.ErrLocked, "bang-ask.no-locked"},
	{bang.ErrSelf, "bang-ask.no-self"},
	{bang.ErrOthersArrow, "bang-ask.no-others-arrow"},
	{bang.ErrNoSuchSeat, "bang-ask.no-such-seat"},
	{bang.ErrNotShowing, "bang-ask.no-such-shot"},
	{bang.ErrWrongFace, "bang-ask.no-such-face"},
	{bang.ErrNoSuchDie, "bang-ask.no-such-die"},
	{bang.ErrChiefNotHeld, "bang-ask.no-chief"},
	{bang.ErrNotWounded, "bang-ask.no-not-wounded"},
	{bang.ErrGiveToSelf, "bang-ask.no-give-to-self"},
}

// Refusal words the error with which the table or the rules refused move. It is "" for nil.
func (n Narrator) Refusal(view *bang.View, move bang.Move, err error) string {
	n = n.toChooser(view)
	switch {
	case err == nil:
		return ""
	case errors.Is(err, host.ErrNotYourMove):
		return paragraph(n.p.Say("bang-ask.no-not-your-move"), n.Waiting(view))
	case errors.Is(err, bang.ErrNotAsked):
		return paragraph(n.p.Say("bang-ask.no-not-now"), n.Ask(view))
	case errors.Is(err, bang.ErrSeatOut):
		return n.about(move.Seat(), "bang-ask.no-seat-out").say()
	case errors.Is(err, bang.ErrNoArrow):
		return n.about(move.Seat(), "bang-ask.no-arrow").say()
	case errors.Is(err, bang.ErrOutOfReach):
		return n.outOfReach(view, move.Seat())
	}
	for _, refusal := range plainRefusals {
		if errors.Is(err, refusal.err) {
			return n.p.Say(refusal.key)
		}
	}
	return n.p.Say("bang-ask.no-other", lang.Parts{"Cause": err.Error()})
}

// NoUndo says why there is nothing to take back.
func (n Narrator) NoUndo() string { return n.p.Say("bang-ask.no-undo") }

func (n Narrator) outOfReach(view *bang.View, seat bang.Seat) string {
	places := 1
	for left, right := view.Alive.After(view.Roller), view.Alive.Before(view.Roller); left != seat && right != seat; places++ {
		left, right = view.Alive.After(left), view.Alive.Before(right)
	}
	return n.p.Count("bang-ask.no-reach", places, lang.Parts{
		"Name": n.Name(seat), "Face": n.Face(view.Shot().Face), "Names": n.p.Or(n.each(view.Targets())),
	})
}
