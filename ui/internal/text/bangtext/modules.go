package bangtext

import (
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// Module returns the name of a module of the Old Saloon expansion.
func (n Narrator) Module(module bang.Module) string {
	return n.p.Say(keyOf("bang-saloon.module-", module))
}

// AboutModule says in a line what a module does.
func (n Narrator) AboutModule(module bang.Module) string {
	return n.p.Say(keyOf("bang-saloon.about-module-", module))
}

// Die names a kind of die, such as "Loudmouth".
func (n Narrator) Die(die dice.Die) string { return n.p.Say(keyOf("bang-saloon.die-", die)) }

// AboutDie says in a line what a kind of die is good for, and what it risks.
func (n Narrator) AboutDie(die dice.Die) string { return n.p.Say(keyOf("bang-saloon.about-die-", die)) }

// Haunting labels a player whom the Ghost has haunted: "haunted with two Arrows".
func (n Narrator) Haunting(haunting bang.Haunting) string {
	return n.p.Say("bang-saloon.fact-haunted", n.hauntedDice(haunting))
}

func (n Narrator) hauntedDice(haunting bang.Haunting) lang.Parts {
	return lang.Parts{"Dice": n.several(haunting.Face(), haunting.Len())}
}

// moduleEvent tells the events that only a game with modules has.
func (n Narrator) moduleEvent(event bang.Event) string {
	switch e := event.(type) {
	case bang.DieChosen:
		return n.dieChosen(e)
	case bang.ChiefTaken:
		if e.From == bang.NoSeat {
			return n.about(e.Seat, "bang-saloon.takes-chief").say()
		}
		return n.between(e.Seat, e.From, "bang-saloon.steals-chief").say()
	case bang.ChiefReturned:
		if e.Cause != bang.ByAttack {
			return n.p.Say("bang-saloon.chief-back")
		}
	case bang.ChiefSpared:
		return n.about(e.Seat, "bang-saloon.chief-spared").say()
	case bang.ArrowGiven:
		return n.between(e.Roller, e.Target, "bang-saloon.gives-arrow").say()
	case bang.Dodged:
		return n.about(e.Seat, "bang-saloon.dodges").say()
	case bang.Shielded:
		return n.between(e.Seat, e.Saved, "bang-saloon.shields").say()
	case bang.GhostRose:
		key := lang.Key("bang-saloon.ghost-of-outlaws")
		if e.Side == roles.Law {
			key = "bang-saloon.ghost-of-law"
		}
		return n.about(e.Seat, key).say()
	case bang.Haunted:
		return n.between(e.Ghost, e.Target, "bang-saloon.haunts").with(n.hauntedDice(e.Haunting)).say()
	default:
	}
	return ""
}

func (n Narrator) dieChosen(e bang.DieChosen) string {
	switch {
	case e.Die == dice.Plain:
		return ""
	case e.Sixth:
		return n.about(e.Roller, keyOf("bang-saloon.adds-", e.Die)).say()
	}
	return n.about(e.Roller, keyOf("bang-saloon.swaps-for-", e.Die)).say()
}

// Modules says in one line which modules are in force. For the base game it says nothing.
func (n Narrator) Modules(rules bang.Rules) []string {
	var names []string
	for _, module := range rules.Modules() {
		names = append(names, n.Module(module))
	}
	if names == nil {
		return nil
	}
	return []string{n.p.Say("bang-saloon.modules", lang.Parts{"List": strings.Join(names, ", ")})}
}
