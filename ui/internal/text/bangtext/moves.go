package bangtext

import (
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/internal/lang"
)

// A move has two entries: an order that stands alone, and a form that follows "chose to".
const (
	asOrder  lang.Key = "bang-ask.move-"
	asAction lang.Key = "bang-ask.to-"
)

// Move names a move in full, as an order without a full stop: "Keep only two 1s".
func (n Narrator) Move(view *bang.View, move bang.Move) string {
	return n.toChooser(view).move(asOrder, &view.Table, move).say()
}

// Label names a move in a word or three, for a button.
func (n Narrator) Label(view *bang.View, move bang.Move) string {
	if move.Verb() == bang.VerbReroll {
		return n.p.Count("bang-ask.button-reroll", move.Dice().Len())
	}
	return n.Move(view, move)
}

// Answer labels a button. It is [Narrator.Label], but shorter where three answers share a row.
func (n Narrator) Answer(view *bang.View, move bang.Move) string {
	switch {
	case view.Ask == bang.AskPedro && move == bang.Pass():
		return n.p.Say("bang-ask.button-keep-arrow")
	case move.Verb() == bang.VerbDie:
		return n.Die(move.Die())
	case view.Ask == bang.AskPedro && move.Verb() == bang.VerbDiscard:
		return n.p.Say("bang-ask.button-send-arrow")
	}
	return n.Label(view, move)
}

// action names a move inside a sentence: "shoot Black Jack".
func (n Narrator) action(table *bang.Table, move bang.Move) string {
	return n.move(asAction, table, move).say()
}

func (n Narrator) move(form lang.Key, table *bang.Table, move bang.Move) phrase {
	said := phrase{p: n.p, key: form + lang.Key(strings.ReplaceAll(move.Verb().String(), " ", "-"))}
	switch move.Verb() {
	case bang.VerbReroll:
		return n.reroll(form, table, move.Dice())
	case bang.VerbDouble:
		return said.with(lang.Parts{"Dice": n.several(move.Face(), 1)})
	case bang.VerbShoot, bang.VerbHeal, bang.VerbDiscard, bang.VerbGive, bang.VerbShield:
		return n.aimedMove(said.key, table.Asked, move.Seat())
	case bang.VerbHaunt:
		return n.toward(move.Seat(), said.key).with(lang.Parts{"Dice": n.several(move.Face(), max(table.Row().Showing(move.Face()).Len(), 1))})
	case bang.VerbDie:
		said.key = keyOf(said.key+"-", move.Die())
	case bang.VerbPass:
		said.key = keyOf(said.key+"-", table.Ask)
	case bang.VerbRoll, bang.VerbStay, bang.VerbTakeArrow, bang.VerbTakePlain, bang.VerbTakeChief, bang.VerbDiscardChief:
	}
	return said
}

func (n Narrator) aimedMove(key lang.Key, actor, target bang.Seat) phrase {
	switch {
	case target != actor:
		return n.toward(target, key)
	case actor == n.you:
		return phrase{p: n.p, key: key + "-yourself"}
	}
	return phrase{p: n.p, key: key + "-self"}
}

// reroll names whichever is shorter: the dice thrown again, or those kept.
func (n Narrator) reroll(form lang.Key, table *bang.Table, again dice.Set) phrase {
	kept := table.Rerollable() &^ again
	switch {
	case again == table.Row().All():
		return phrase{p: n.p, key: form + "reroll-all"}
	case kept == 0:
		return phrase{p: n.p, key: form + "reroll-all-but-dynamite"}
	case again.Len() <= kept.Len():
		return phrase{n.p, form + "reroll", lang.Parts{"Dice": n.Dice(table.Row(), again)}}
	}
	return phrase{n.p, form + "keep-only", lang.Parts{"Dice": n.Dice(table.Row(), kept)}}
}
