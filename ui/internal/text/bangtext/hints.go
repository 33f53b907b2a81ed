package bangtext

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// worthSaying is the least chance that a hint gives as a reason.
const worthSaying = 0.05

// NothingToAsk answers a wish for a hint before there is a choice.
func (n Narrator) NothingToAsk() string { return n.p.Say("coach.nothing-to-ask") }

// HintsOff answers a wish for a hint while hints are switched off.
func (n Narrator) HintsOff() string { return n.p.Say("coach.hints-off") }

// Hint gives the best move with its reason, and then the next best. suspicion is each seat's odds.
func (n Narrator) Hint(view *bang.View, advice coach.Advice, suspicion [bang.MaxSeats]ai.Odds) string {
	best := advice.Best
	said := []string{
		n.p.Say("coach.hint-move", lang.Parts{"Move": n.Move(view, best.Move)}),
		n.likelyRole(view, best.Move.Seat(), suspicion),
	}
	if finish := best.Finish; finish.Seat != bang.NoSeat && finish.Chance >= worthSaying {
		said = append(said, n.p.Say("coach.may-finish", lang.Parts{"Chance": n.Percent(finish.Chance), "Target": n.Name(finish.Seat)}))
	}
	said = append(said, n.winning(best))
	if advice.HasNext {
		said = append(said, n.p.Say("coach.next-best", lang.Parts{
			"Move": n.action(&view.Table, advice.Next.Move), "Chance": n.Percent(advice.Next.Chance),
		}))
	}
	return paragraph(said...)
}

// likelyRole says who another seat seems to be, while that is a secret.
func (n Narrator) likelyRole(view *bang.View, seat bang.Seat, suspicion [bang.MaxSeats]ai.Odds) string {
	if seat == bang.NoSeat || view.RoleOf(seat) != roles.Secret {
		return ""
	}
	role, name := likeliest(suspicion[seat])[0], n.Name(seat)
	switch chance := suspicion[seat][role]; {
	case chance >= 1:
		return n.p.Say(keyOf("coach.must-be-", role), lang.Parts{"Name": name})
	case chance > 0.5:
		return n.p.Say(keyOf("coach.probably-", role), lang.Parts{"Name": name, "Chance": n.Percent(chance)})
	}
	return n.p.Say("coach.role-unclear", lang.Parts{"Name": name})
}

func (n Narrator) winning(option coach.Option) string {
	switch {
	case option.Wins:
		return n.p.Say("coach.wins")
	case option.Loses:
		return n.p.Say("coach.loses")
	}
	return n.p.Say("coach.chance", lang.Parts{"Chance": n.Percent(option.Chance)})
}

// Odds gives a throw's odds in a short line.
func (n Narrator) Odds(odds coach.Odds) string {
	return n.p.Say("coach.odds", lang.Parts{
		"Attack": n.Percent(odds.Attack), "Dynamite": n.Percent(odds.Dynamite), "Gatling": n.Percent(odds.Gatling),
	})
}

// OddsOf is [Narrator.Odds] with the dice that they are for.
func (n Narrator) OddsOf(view *bang.View, thrown dice.Set, odds coach.Odds) string {
	if thrown == view.Row().All() || view.Dice == (dice.Hand{}) {
		return n.p.Say("coach.odds-of-all", lang.Parts{"Odds": n.Odds(odds)})
	}
	return n.p.Say("coach.odds-of", lang.Parts{"Dice": n.Dice(view.Row(), thrown), "Odds": n.Odds(odds)})
}

// Warning says that move loses the game within this turn, and how where that is plain.
func (n Narrator) Warning(view *bang.View, move bang.Move) string {
	if view.Sheriff != bang.NoSeat && view.Sheriff != view.Seat {
		gatling := int(view.Row().Symbols()[dice.Gatling]) >= view.GatlingNeeds() && !view.Traits(view.Sheriff).GatlingProof
		switch {
		case move == bang.Shoot(view.Sheriff):
			return n.p.Say("coach.warning-shot")
		case move == bang.Stay() && gatling && view.Players[view.Sheriff].Life == 1:
			return n.p.Say("coach.warning-gatling")
		}
	}
	return n.p.Say("coach.warning", lang.Parts{"Move": n.action(&view.Table, move)})
}
