package bangtext

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/internal/lang"
)

// Event tells one event, or returns "" for one that its neighbours already tell.
func (n Narrator) Event(event bang.Event) string {
	switch e := event.(type) {
	case bang.TurnBegan:
		return n.about(e.Roller, "bang-log.turn").say()
	case bang.Thrown:
		return n.thrown(e)
	case bang.Kept:
		return n.kept(e)
	case bang.ArrowTaken:
		return n.arrowsTaken(e, 1)
	case bang.ArrowsReturned:
		return n.arrowsReturned(e)
	case bang.Attacked:
		return n.p.Say("bang-log.attack")
	case bang.Exploded:
		return n.about(e.Roller, "bang-log.explodes").say()
	case bang.Doubled:
		return n.about(e.Roller, "bang-log.doubles").with(lang.Parts{"Dice": n.several(e.Face, 1)}).say()
	case bang.Aimed:
		return n.aims([]bang.Aimed{e})
	case bang.Fired:
		if e.Cause == bang.ByGatling {
			return n.about(e.Roller, "bang-log.gatling").say()
		}
	case bang.Wounded:
		return n.wounded(e)
	case bang.Healed:
		return n.healed(e)
	case bang.Passed:
		// Molly Stark and Elena Fuente pass so often that it is no news.
		if e.Ask != bang.AskMolly && e.Ask != bang.AskElena {
			return n.about(e.Seat, keyOf("bang-log.passes-", e.Ask)).say()
		}
	case bang.Eliminated:
		return n.about(e.Seat, keyOf("bang-log.out-", e.Role)).say()
	case bang.Ended:
		return n.ended(e.Outcome, e.Roles)
	default:
		return n.moduleEvent(event)
	}
	return ""
}

func (n Narrator) thrown(e bang.Thrown) string {
	throws := n.about(e.Roller, "bang-log.throws").with(lang.Parts{"Dice": n.Dice(e.Row(), e.Thrown)}).say()
	switch {
	case e.Haunted != 0:
		return paragraph(throws, n.p.Say("bang-saloon.ghost-adds", lang.Parts{"Dice": n.Dice(e.Row(), e.Haunted)}))
	case e.Rerolls == 0 && !throwsAll(e):
		return paragraph(throws, n.p.Say("bang-log.final-dice", lang.Parts{"Dice": n.Dice(e.Row(), e.Cup.All())}))
	}
	return throws
}

func (n Narrator) kept(e bang.Kept) string {
	kept := lang.Parts{"Dice": n.Dice(e.Row(), e.Cup.All()&^e.Reroll)}
	switch e.Reroll {
	case 0:
		return n.about(e.Roller, "bang-log.stays").with(kept).say()
	case e.Cup.All():
		return n.about(e.Roller, "bang-log.rerolls-all").say()
	}
	return n.about(e.Roller, "bang-log.keeps").with(kept).say()
}

func (n Narrator) arrowsTaken(last bang.ArrowTaken, taken int) string {
	left := lang.Parts{"Held": n.number(n.chief.held(last.Seat, last.Held)), "Pile": n.number(n.chief.pile(last.Pile))}
	switch last.Cause {
	case bang.ByBart:
		return n.about(last.Seat, "bang-log.arrow-for-wound").with(left).say()
	case bang.ByGringo:
		return n.between(last.Seat, n.gringo(), "bang-log.arrow-for-hurting").with(left).say()
	default:
		return n.about(last.Seat, "bang-log.takes-arrows").with(left).count(taken)
	}
}

// gringo returns the seat of the player who hands out arrows.
func (n Narrator) gringo() bang.Seat {
	return bang.Seat(slices.IndexFunc(n.cast[:], func(id characters.ID) bool { return id.Traits().GivesArrowWhenHurt }))
}

func (n Narrator) arrowsReturned(e bang.ArrowsReturned) string {
	held := lang.Parts{"Held": n.number(n.chief.held(e.Seat, e.Held))}
	switch e.Cause {
	case bang.ByAttack:
		return ""
	case bang.ByPedro:
		return n.about(e.Seat, "bang-log.arrow-back-for-life").with(held).say()
	case bang.ByBrokenArrow:
		return n.about(e.Seat, "bang-saloon.arrow-broken").with(held).say()
	case bang.ByKit:
		return n.about(e.Seat, "bang-log.arrow-back-by-gatling").with(held).say()
	default:
		return n.about(e.Seat, "bang-log.arrows-back").count(int(e.Count))
	}
}

// loses returns the entry for a wound. It names the cause where the sentence before may not have.
func loses(cause bang.Cause) lang.Key {
	switch cause {
	case bang.ByAttack:
		return "bang-log.loses-to-attack"
	case bang.ByBullet:
		return "bang-saloon.loses-to-bullet"
	case bang.ByDynamite:
		return "bang-log.loses-to-dynamite"
	default:
		return "bang-log.loses"
	}
}

func (n Narrator) wounded(e bang.Wounded) string {
	return n.about(e.Seat, loses(e.Cause)).with(lang.Parts{"Life": n.number(e.Life)}).count(int(e.Lost))
}

func (n Narrator) healed(e bang.Healed) string {
	switch {
	case e.Cause == bang.ByBeer:
		return n.beers(e, 1)
	case e.Cause == bang.BySid && e.Seat == e.Roller:
		return n.about(e.Roller, "bang-log.heals-self").with(n.lifeAfter(e)).say()
	case e.Cause == bang.BySid:
		return n.between(e.Roller, e.Seat, "bang-log.heals").with(n.lifeAfter(e)).say()
	case e.Gained == 0:
		return ""
	case e.Cause == bang.ByDoc:
		return n.gains(e, "bang-saloon.gains-for-shots")
	case e.Cause == bang.BySuzy:
		return n.gains(e, "bang-log.gains-without-shots")
	}
	return n.gains(e, "bang-log.gains-for-player-out")
}

func (n Narrator) gains(e bang.Healed, key lang.Key) string {
	return n.about(e.Seat, key).with(lang.Parts{"Life": n.number(e.Life)}).count(int(e.Gained))
}

func (n Narrator) beers(last bang.Healed, given int) string {
	said := n.about(last.Roller, "bang-log.drinks")
	switch {
	case last.Seat != last.Roller:
		said = n.between(last.Roller, last.Seat, "bang-log.gives-beer")
	case last.Gained > 1:
		said = n.about(last.Roller, "bang-log.drinks-double")
	}
	return said.with(n.lifeAfter(last)).with(lang.Parts{"Dice": n.several(dice.Beer, given)}).say()
}

func (n Narrator) lifeAfter(e bang.Healed) lang.Parts {
	if e.Gained == 0 {
		return lang.Parts{"After": n.p.Say("bang-log.after-full")}
	}
	return lang.Parts{"After": n.p.Count("bang-log.after-life", int(e.Life))}
}
