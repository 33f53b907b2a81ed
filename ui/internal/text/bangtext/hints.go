package bangtext

import (
	"cmp"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// NothingToAsk answers a wish for a hint before there is a choice.
func (n Narrator) NothingToAsk() string { return n.p.Say("coach.nothing-to-ask") }

// HintsOff answers a wish for a hint while hints are switched off.
func (n Narrator) HintsOff() string { return n.p.Say("coach.hints-off") }

// Hint gives the best move with its reasons, and then the next best. suspicion is each seat's odds.
func (n Narrator) Hint(view *bang.View, advice coach.Advice, suspicion [bang.MaxSeats]ai.Odds) string {
	best, next := advice.Best, advice.Next
	move := n.p.Say("coach.hint-move", lang.Parts{"Move": n.Move(view, best.Move)})
	if best.Wins {
		return paragraph(move, n.p.Say("coach.wins"))
	}
	why := cmp.Or(n.hintReasons(view, advice), n.likelyRole(view, best.Move.Seat(), suspicion))
	better, worse := n.Chances(best.Chance, next.Chance)
	switch {
	case best.Loses:
		return paragraph(move, n.p.Say("coach.loses"))
	case !advice.HasNext:
		return paragraph(move, why, n.p.Say("coach.chance", lang.Parts{"Chance": better}))
	}
	key := lang.Key("coach.next-best")
	if coach.AboutAsGood(best.Chance, next.Chance) {
		key = "coach.next-as-good"
	}
	return paragraph(move, why, n.p.Say("coach.chance", lang.Parts{"Chance": better}),
		n.p.Say(key, lang.Parts{"Move": n.action(&view.Table, next.Move), "Chance": worse}))
}

// hintReasons names the move that a reason speaks against, where it would else bring in a player
// whom neither the best move nor the next best is about.
func (n Narrator) hintReasons(view *bang.View, advice coach.Advice) string {
	var sentences []string
	named := []bang.Seat{bang.NoSeat, advice.Best.Move.Seat(), advice.Next.Move.Seat()}
	for _, r := range advice.Why {
		if r.Cause != coach.NoOneCause && r.Seat == r.Instead.Seat() && !slices.Contains(named, r.Seat) {
			named = append(named, r.Seat)
			sentences = append(sentences, n.p.Say("coach.hint-worse", lang.Parts{"Move": n.action(&view.Table, r.Instead)}))
		}
		sentences = append(sentences, n.reason(view, r))
	}
	return paragraph(sentences...)
}

// Chances spells two chances with as many decimals as it takes to compare them: more near 0% and
// 100%, and more for two that differ and would look the same.
func (n Narrator) Chances(better, worse float64) (string, string) {
	const mostDigits = 2
	digits := 0
	if better < 0.095 || better > 0.985 {
		digits = 1
	}
	alike := func() bool { return n.p.PercentTo(better, digits) == n.p.PercentTo(worse, digits) }
	for digits < mostDigits && (better < 0.00095 || alike() && !coach.AboutAsGood(better, worse)) {
		digits++
	}
	if digits == 0 || better == 1 {
		return n.Percent(better), n.Percent(worse)
	}
	return n.p.PercentTo(min(better, 0.999), digits), n.p.PercentTo(min(worse, 0.999), digits)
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

// Odds gives a throw's odds in a short line.
func (n Narrator) Odds(odds coach.Odds) string {
	key := lang.Key("coach.odds")
	if odds.Bullet > 0 {
		key = "coach.odds-with-bullet"
	}
	return n.p.Say(key, lang.Parts{
		"Bullet": n.Percent(odds.Bullet),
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
