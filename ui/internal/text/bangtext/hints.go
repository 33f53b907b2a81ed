package bangtext

import (
	"fmt"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// worthSaying is the least chance that a hint gives as a reason.
const worthSaying = 0.05

// Hint gives the best move with its reason, and then the next best. suspicion is each seat's odds.
func Hint(view *bang.View, advice coach.Advice, suspicion [bang.MaxSeats]ai.Odds) string {
	best, next := advice.Best, advice.Next
	text := Move(view, best.Move) + likelyRole(view, best.Move.Seat(), suspicion) + ": "
	if gains := gains(view, best); len(gains) > 0 {
		text += list(gains, "and") + "; "
	}
	text += winning(best) + "."
	if risks := risks(best); len(risks) > 0 {
		text += fmt.Sprintf(" It risks %s.", list(risks, "and"))
	}
	if !advice.HasNext {
		return text
	}
	outlook := winning(next)
	if outlook == winning(best) {
		outlook = "about as good"
	}
	text += fmt.Sprintf(" Next best: %s (%s)", action(view, next.Move), outlook)
	if risks := risks(next); len(risks) > 0 && next.Throw != best.Throw {
		text += ", which risks " + list(risks, "and")
	}
	return text + "."
}

// likelyRole says who another seat seems to be, as in ", likely an Outlaw (80%)".
func likelyRole(view *bang.View, seat bang.Seat, suspicion [bang.MaxSeats]ai.Odds) string {
	if seat == bang.NoSeat || seat == view.Seat {
		return ""
	}
	if known := view.RoleOf(seat); known != roles.Secret {
		return ", " + ARole(known, view.Size())
	}
	role := likeliest(suspicion[seat])[0]
	switch chance, who := suspicion[seat][role], ARole(role, view.Size()); {
	case chance >= 1:
		return ", who must be " + who
	case chance > 0.5:
		return fmt.Sprintf(", likely %s (%s)", who, Percent(chance))
	}
	return ", whose role is still unclear"
}

func winning(option coach.Option) string {
	switch {
	case option.Wins:
		return "you win"
	case option.Loses:
		return "you lose"
	}
	return Percent(option.Chance) + " to win"
}

// gains lists what a move does for the player, besides the chance of winning.
func gains(view *bang.View, option coach.Option) []string {
	n, target := For(view), option.Move.Seat()
	switch option.Move.Verb() {
	case bang.VerbStay, bang.VerbReroll:
		return throwGains(n, option)
	case bang.VerbShoot:
		left := view.Players[target].Life - view.Aimed[target] - view.Shot().Hits
		switch {
		case left > 0:
			return []string{fmt.Sprintf("down to %d life", left)}
		case left+view.Shot().Hits > 0:
			return []string{"a deadly shot"}
		}
		return []string{"already doomed"}
	case bang.VerbHeal:
		if player := view.Players[target]; player.Hurt() {
			return []string{fmt.Sprintf("up from %d life", player.Life)}
		}
	case bang.VerbTakeArrow:
		return []string{"a life saved for now"}
	case bang.VerbDiscard:
		return []string{"down to " + count(view.Players[target].Arrows-1, "arrow")}
	}
	return nil
}

func throwGains(n Narrator, option coach.Option) []string {
	var gains []string
	if finish := option.Finish; finish.Seat != bang.NoSeat && finish.Chance >= worthSaying {
		gains = append(gains, fmt.Sprintf("%s to finish %s this turn", Percent(finish.Chance), n.Name(finish.Seat)))
	}
	switch gatling := option.Throw.Gatling; {
	case gatling == 1:
		gains = append(gains, "the Gatling fires")
	case gatling >= 2*worthSaying:
		gains = append(gains, Percent(gatling)+" for the Gatling")
	}
	return gains
}

func risks(option coach.Option) []string {
	var risks []string
	if attack := option.Throw.Attack; attack >= worthSaying {
		risks = append(risks, fmt.Sprintf("an attack (%s) that would cost you %d life", Percent(attack), option.AttackCost))
	}
	if dynamite := option.Throw.Dynamite; dynamite >= worthSaying {
		risks = append(risks, fmt.Sprintf("three Dynamite (%s)", Percent(dynamite)))
	}
	return risks
}

// Odds gives a throw's odds in a short line.
func Odds(odds coach.Odds) string {
	return fmt.Sprintf("Attack %s, three Dynamite %s, Gatling %s", Percent(odds.Attack), Percent(odds.Dynamite), Percent(odds.Gatling))
}

// OddsOf is [Odds] with the dice that they are for.
func OddsOf(view *bang.View, thrown dice.Set, odds coach.Odds) string {
	if thrown == dice.All {
		return fmt.Sprintf("Throwing all five. %s.", Odds(odds))
	}
	return fmt.Sprintf("Rerolling %s. %s.", Dice(view.Dice, thrown), Odds(odds))
}

// Warning says that move loses the game within this turn, and how where that is plain.
func Warning(view *bang.View, move bang.Move) string {
	const loses = "the game this turn, and another move does not."
	if view.Sheriff != bang.NoSeat && view.Sheriff != view.Seat {
		gatling := view.Dice.Count(dice.Gatling) >= view.GatlingNeeds() && !view.Traits(view.Sheriff).GatlingProof
		switch {
		case move == bang.Shoot(view.Sheriff):
			return "The Sheriff would fall. That loses you " + loses
		case move == bang.Stay() && gatling && view.Players[view.Sheriff].Life == 1:
			return "Your Gatling would take the Sheriff's last life. That loses you " + loses
		}
	}
	return fmt.Sprintf("If you %s, you lose %s", action(view, move), loses)
}
