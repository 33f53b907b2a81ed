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

// Tell tells events as briefly as it can: arrows taken in a row make one sentence, and so do shots
// aimed in a row.
func (n Narrator) Tell(events []bang.Event) []string {
	var lines []string
	for len(events) > 0 {
		line, told := n.Event(events[0]), 1
		if taken := leading[bang.ArrowTaken](events); len(taken) > 1 && taken[0].Cause == bang.ByDice {
			line, told = n.arrowsTaken(taken[len(taken)-1], len(taken)), len(taken)
		} else if aimed := leading[bang.Aimed](events); len(aimed) > 1 {
			line, told = n.volley(aimed), len(aimed)
		}
		if events = events[told:]; line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// leading returns the events of one kind that events starts with.
func leading[E bang.Event](events []bang.Event) []E {
	var run []E
	for _, event := range events {
		e, ok := event.(E)
		if !ok {
			break
		}
		run = append(run, e)
	}
	return run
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

func (n Narrator) volley(aimed []bang.Aimed) string {
	var items []string
	for len(aimed) > 0 {
		first, alike := aimed[0], 1
		for alike < len(aimed) && aimed[alike] == first {
			alike++
		}
		what := shot(first.Shot)
		if alike > 1 {
			what = faces(first.Shot.Face, alike)
		}
		if items = append(items, what+" at "+n.Name(first.Target)); alike == len(aimed) {
			return sentence("%s %s.", n.does(first.Roller, "aim"), list(items, "and"))
		}
		aimed = aimed[alike:]
	}
	return ""
}

func (n Narrator) thrown(e bang.Thrown) string {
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

func (n Narrator) wounded(e bang.Wounded) string {
	cause := map[bang.Cause]string{bang.ByAttack: " to the attack", bang.ByDynamite: " to the Dynamite"}[e.Cause]
	return sentence("%s %d life%s (%d left).", n.does(e.Seat, "lose"), e.Lost, cause, e.Life)
}

func (n Narrator) healed(e bang.Healed) string {
	result := fmt.Sprintf("(now %d life)", e.Life)
	switch e.Gained {
	case 0:
		result = "(already at full life)"
	case 2:
		result = fmt.Sprintf("that heals 2 (now %d life)", e.Life)
	}
	switch {
	case e.Cause == bang.ByBeer && e.Seat == e.Roller:
		return sentence("%s a Beer %s.", n.does(e.Roller, "drink"), result)
	case e.Cause == bang.ByBeer:
		return sentence("%s %s a Beer %s.", n.does(e.Roller, "give"), n.Name(e.Seat), result)
	case e.Cause == bang.BySid:
		return sentence("%s %s %s.", n.does(e.Roller, "heal"), n.object(e.Roller, e.Seat), result)
	case e.Gained == 0:
		return ""
	case e.Cause == bang.BySuzy:
		return sentence("%s %d life for a turn without shots (now %d).", n.does(e.Seat, "gain"), e.Gained, e.Life)
	}
	return sentence("%s %d life from the fallen (now %d).", n.does(e.Seat, "gain"), e.Gained, e.Life)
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
