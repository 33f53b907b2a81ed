package bangtext

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/internal/lang"
)

// Prompt says in one line what the game wants from view's seat, or whom it waits for.
func (n Narrator) Prompt(view *bang.View) string {
	switch {
	case view.Over():
		return n.Result(view)
	case view.Asked != view.Seat:
		return n.Waiting(view)
	case opensTurn(view):
		return paragraph(n.p.Say("bang-log.turn-you"), n.Ask(view))
	}
	return n.Ask(view)
}

func opensTurn(view *bang.View) bool {
	return view.Ask == bang.AskSid || view.Ask == bang.AskDie || view.Ask == bang.AskRoll && view.Dice == dice.Hand{}
}

// Ask puts the question to whoever is asked, in any view of the table.
func (n Narrator) Ask(view *bang.View) string {
	question := keyOf("bang-ask.ask-", view.Ask)
	switch view.Ask {
	case bang.AskRoll:
		if !opensTurn(view) {
			return n.p.Say("bang-ask.ask-roll-again")
		}
	case bang.AskKeep:
		return n.p.Count(question, int(view.Rerolls))
	case bang.AskShoot:
		return paragraph(n.p.Say(question, lang.Parts{"Dice": n.shot(view.Shot())}), n.toGo(view))
	case bang.AskBart, bang.AskBeer, bang.AskKit:
		return paragraph(n.p.Say(question), n.toGo(view))
	case bang.AskMolly:
		wounded := view.Targets().First()
		return n.p.Count(question, int(view.Aimed[wounded]), lang.Parts{"Name": n.Name(wounded), "Life": n.number(view.Players[wounded].Life)})
	case bang.Over:
		return n.Result(view)
	case bang.AskSid, bang.AskSlab, bang.AskPedro, bang.AskDie, bang.AskTake, bang.AskElena, bang.AskBroken, bang.AskHaunt:
	}
	return n.p.Say(question)
}

func (n Narrator) toGo(view *bang.View) string {
	if view.Left() < 2 {
		return ""
	}
	return n.p.Count(keyOf("bang-ask.to-go-", view.Ask), view.Left())
}

// Asking is [Narrator.Prompt] for a table that shows the rerolls left by itself. Given the
// onlooker's view of a shared screen, it speaks to whoever is asked.
func (n Narrator) Asking(view *bang.View) string {
	switch {
	case view.Seat != bang.NoSeat && view.Seat != view.Asked:
	case view.Ask == bang.AskKeep:
		return n.p.Say("bang-ask.click-dice")
	case view.Seat == bang.NoSeat:
		return n.Ask(view)
	}
	return n.Prompt(view)
}

// WhoseChoice calls on the player who is asked, at a shared screen: "Ann, your choice."
func (n Narrator) WhoseChoice(view *bang.View) string {
	name := lang.Parts{"Name": n.Name(view.Asked)}
	if view.Asked == view.Roller {
		return n.p.Say("bang-ask.your-turn", name)
	}
	return n.p.Say("bang-ask.your-choice", name)
}

// Waiting says what the player who is asked is doing.
func (n Narrator) Waiting(view *bang.View) string {
	return n.p.Say(keyOf("bang-ask.waiting-", view.Ask), lang.Parts{"Name": n.Name(view.Asked)})
}

// Coming says what the seat that is asked did next, in a replay.
func (n Narrator) Coming(view *bang.View, move bang.Move) string {
	if move.Verb() == bang.VerbRoll {
		return n.about(view.Asked, "bang-ask.waiting-roll").say()
	}
	return n.about(view.Asked, "bang-ask.chose").with(lang.Parts{"Move": n.action(&view.Table, move)}).say()
}

// toChooser makes "you" whoever is asked, if view is the onlooker's view of a shared screen.
func (n Narrator) toChooser(view *bang.View) Narrator {
	if view.Seat == bang.NoSeat {
		return n.To(view.Asked)
	}
	return n
}
