package bangtext

import (
	"fmt"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
)

// Event tells one event, or returns "" for one that its neighbours already tell.
func (n Narrator) Event(event bang.Event) string {
	switch e := event.(type) {
	case bang.TurnBegan:
		return sentence("%s turn.", n.whose(e.Roller))
	case bang.Thrown:
		return n.thrown(e)
	case bang.Kept:
		return n.kept(e)
	case bang.ArrowTaken:
		return n.arrowsTaken(e, 1)
	case bang.ArrowsReturned:
		return n.arrowsReturned(e)
	case bang.Attacked:
		return "That was the last arrow: Indian attack! All arrows go back."
	case bang.Exploded:
		return sentence("the Dynamite explodes, and %s no more.", n.does(e.Roller, "throw"))
	case bang.Doubled:
		return sentence("%s a Beer to double a %s.", n.does(e.Roller, "spend"), Face(e.Face))
	case bang.Aimed:
		return sentence("%s %s at %s.", n.does(e.Roller, "aim"), shot(e.Shot), n.Name(e.Target))
	case bang.Fired:
		if e.Cause == bang.ByGatling {
			return sentence("%s the Gatling!", n.does(e.Roller, "fire"))
		}
	case bang.Wounded:
		return n.wounded(e)
	case bang.Healed:
		return n.healed(e)
	case bang.Passed:
		return n.passed(e)
	case bang.Eliminated:
		return sentence("%s out, and %s %s.", n.does(e.Seat, "are"), n.was(e.Seat), ARole(e.Role, n.players))
	case bang.Ended:
		return n.ended(e.Outcome, e.Roles)
	}
	return ""
}

func (n Narrator) was(seat bang.Seat) string {
	if seat == n.you {
		return "were"
	}
	return "was"
}

func shot(s bang.Shot) string {
	if s.Hits > 1 {
		return "a doubled " + Face(s.Face)
	}
	return "a " + Face(s.Face)
}

func (n Narrator) thrown(e bang.Thrown) string {
	if e.Rerolls == 0 && e.Thrown != dice.All {
		return sentence("%s %s. Final dice: %s.", n.does(e.Roller, "throw"), Dice(e.Dice, e.Thrown), Dice(e.Dice, dice.All))
	}
	return sentence("%s %s.", n.does(e.Roller, "throw"), Dice(e.Dice, e.Thrown))
}

func (n Narrator) kept(e bang.Kept) string {
	switch e.Reroll {
	case 0:
		return sentence("%s with %s.", n.does(e.Roller, "stay"), Dice(e.Dice, dice.All))
	case dice.All:
		return sentence("%s all five.", n.does(e.Roller, "reroll"))
	}
	return sentence("%s %s.", n.does(e.Roller, "keep"), Dice(e.Dice, dice.All&^e.Reroll))
}

func (n Narrator) arrowsTaken(last bang.ArrowTaken, taken int) string {
	what := "an arrow"
	if taken > 1 {
		what = count(taken, "arrow")
	}
	switch last.Cause {
	case bang.ByBart:
		what += " instead of a wound"
	case bang.ByGringo:
		what += " for hurting " + n.gringo()
	}
	return sentence("%s %s (%d held, %d in the pile).", n.does(last.Seat, "take"), what, last.Held, last.Pile)
}

// gringo names the player who hands out arrows.
func (n Narrator) gringo() string {
	seat := slices.IndexFunc(n.cast[:], func(id characters.ID) bool { return id.Traits().GivesArrowWhenHurt })
	return n.Name(bang.Seat(seat))
}

func (n Narrator) arrowsReturned(e bang.ArrowsReturned) string {
	switch {
	case e.Cause == bang.ByAttack:
		return ""
	case e.Cause == bang.ByPedro:
		return sentence("%s an arrow back for the life lost (%d held).", n.does(e.Seat, "send"), e.Held)
	case e.Cause == bang.ByKit:
		return sentence("a Gatling die sends one of %s arrows back (%d held).", n.whose(e.Seat), e.Held)
	case e.Count == 1:
		return sentence("%s arrow goes back to the pile.", n.whose(e.Seat))
	}
	return sentence("%s %d arrows go back to the pile.", n.whose(e.Seat), e.Count)
}

// woundCauses names what the sentence before a wound may not have.
var woundCauses = map[bang.Cause]string{bang.ByAttack: " to the attack", bang.ByDynamite: " to the Dynamite"}

func (n Narrator) wounded(e bang.Wounded) string {
	return sentence("%s %d life%s (%d left).", n.does(e.Seat, "lose"), e.Lost, woundCauses[e.Cause], e.Life)
}

func (n Narrator) healed(e bang.Healed) string {
	switch {
	case e.Cause == bang.ByBeer:
		return n.beers(e, 1)
	case e.Cause == bang.BySid:
		return sentence("%s %s (%s).", n.does(e.Roller, "heal"), n.object(e.Roller, e.Seat), lifeAfter(e))
	case e.Gained == 0:
		return ""
	case e.Cause == bang.BySuzy:
		return sentence("%s %d life for a turn without shots (now %d).", n.does(e.Seat, "gain"), e.Gained, e.Life)
	}
	return sentence("%s %d life from the fallen (now %d).", n.does(e.Seat, "gain"), e.Gained, e.Life)
}

func (n Narrator) beers(last bang.Healed, given int) string {
	what := faces(dice.Beer, given)
	if last.Gained > 1 {
		what += " at double strength"
	}
	if last.Seat == last.Roller {
		return sentence("%s %s (%s).", n.does(last.Roller, "drink"), what, lifeAfter(last))
	}
	return sentence("%s %s %s (%s).", n.does(last.Roller, "give"), n.Name(last.Seat), what, lifeAfter(last))
}

func lifeAfter(e bang.Healed) string {
	if e.Gained == 0 {
		return "already at full life"
	}
	return fmt.Sprintf("now %d life", e.Life)
}

func (n Narrator) passed(e bang.Passed) string {
	switch e.Ask {
	case bang.AskSlab:
		return sentence("%s no shot.", n.does(e.Seat, "double"))
	case bang.AskBart:
		return sentence("%s the wound, not an arrow.", n.does(e.Seat, "take"))
	}
	return sentence("%s no arrow back.", n.does(e.Seat, "send"))
}
