package bangtext

import (
	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// causeIDs spells each cause in the catalogue's keys.
var causeIDs = map[coach.Cause]lang.Key{
	coach.TakesOut:             "takes-out",
	coach.Enemy:                "enemy",
	coach.Friend:               "friend",
	coach.GreaterDanger:        "greater-danger",
	coach.ShowsRole:            "shows-role",
	coach.Weakest:              "weakest",
	coach.Strongest:            "strongest",
	coach.AlreadyOut:           "already-out",
	coach.NeedsLife:            "needs-life",
	coach.FullLife:             "full-life",
	coach.HealthyEnough:        "healthy-enough",
	coach.HoldsArrows:          "holds-arrows",
	coach.AttackIsNear:         "attack-is-near",
	coach.AttackIsFar:          "attack-is-far",
	coach.AttackHurtsEnemy:     "attack-hurts-enemy",
	coach.ChiefProtects:        "chief-protects",
	coach.ChiefCountsDouble:    "chief-counts-double",
	coach.DynamiteIsNear:       "dynamite-is-near",
	coach.GatlingHitsFriend:    "gatling-hits-friend",
	coach.GatlingHitsEnemies:   "gatling-hits-enemies",
	coach.GatlingReturnsArrows: "gatling-returns-arrows",
	coach.GatlingIsFar:         "gatling-is-far",
	coach.ShotHitsEnemy:        "shot-hits-enemy",
	coach.ShotHitsFriend:       "shot-hits-friend",
	coach.BetterTarget:         "better-target",
	coach.IdleDie:              "idle-die",
	coach.Ability:              "ability",
}

// sure is the chance from which a reason states a thing as a fact.
const sure = 0.995

// Reasons says why a move is the better one for view's seat, in the game's own terms.
func (n Narrator) Reasons(view *bang.View, reasons coach.Reasons) string {
	return paragraph(n.reason(view, reasons[0]), n.reason(view, reasons[1]))
}

func (n Narrator) reason(view *bang.View, r coach.Reason) string {
	if r.Cause == coach.NoOneCause {
		return ""
	}
	// Every entry may use any of these parts.
	parts := lang.Parts{"Chance": n.Percent(r.Chance), "Otherwise": n.Percent(r.Otherwise), "Role": n.Role(r.Role)}
	if r.Face != dice.None {
		parts["Face"] = n.Face(r.Face)
	}
	var player bang.Player
	if r.Seat != bang.NoSeat {
		player = view.Players[r.Seat]
		parts["Name"], parts["Life"], parts["Ability"] = n.Name(r.Seat), n.number(player.Life), n.Ability(player.Character)
	}
	key := "coach-why." + causeIDs[r.Cause] + variant(view, r)
	switch r.Cause {
	case coach.AttackIsNear, coach.AttackHurtsEnemy:
		return n.p.Count(key, r.Life, parts)
	case coach.HoldsArrows, coach.GatlingReturnsArrows, coach.ChiefCountsDouble:
		return n.p.Count(key, int(player.Arrows), parts)
	case coach.AttackIsFar:
		return n.p.Count(key, view.ArrowsLeft(), parts)
	case coach.NeedsLife:
		return paragraph(n.p.Say(key, parts), n.attackOnTop(player, r))
	default:
		return n.p.Say(key, parts)
	}
}

// variant returns the end of the key that suits whom a reason is about, and how sure it is.
func variant(view *bang.View, r coach.Reason) lang.Key {
	var whom lang.Key
	switch {
	case r.Seat == view.Seat:
		whom = "-you"
	case r.Seat == view.Sheriff && r.Seat != bang.NoSeat:
		whom = "-sheriff"
	}
	switch r.Cause {
	case coach.TakesOut:
		if view.Ask != bang.AskKeep {
			return "-now"
		}
	case coach.Enemy, coach.Friend:
		return sideVariant(view, r)
	case coach.NeedsLife:
		return beerVariant(view, r) + whom
	case coach.GatlingHitsFriend, coach.ShotHitsEnemy, coach.ShotHitsFriend, coach.BetterTarget:
		return whom
	case coach.FullLife, coach.HoldsArrows, coach.AttackIsNear, coach.Ability:
		if r.Seat == view.Seat {
			return whom
		}
	default:
	}
	return ""
}

func sideVariant(view *bang.View, r coach.Reason) lang.Key {
	switch {
	case view.ThreeWay():
		return "-of-three"
	case r.Seat == view.Sheriff && view.Role == roles.Renegade && r.Cause == coach.Friend:
		return "-for-now"
	case r.Seat == view.Sheriff:
		return "-sheriff"
	case r.Chance >= sure:
		return "-surely"
	}
	return ""
}

func beerVariant(view *bang.View, r coach.Reason) lang.Key {
	switch {
	case r.Face == dice.Beer:
		return "-keep"
	case view.Ask == bang.AskKeep:
		return "-throw"
	}
	return ""
}

// attackOnTop adds the danger of an attack to that of low life.
func (n Narrator) attackOnTop(player bang.Player, r coach.Reason) string {
	const worthSaying = 0.15
	if player.Arrows == 0 || r.Chance < worthSaying {
		return ""
	}
	return n.p.Say("coach-why.attack-on-top", lang.Parts{"Chance": n.Percent(r.Chance)})
}

// Habit names the kind of mistake that a player makes most. games is how many were reviewed.
func (n Narrator) Habit(habits []coach.Habit, games int) string {
	if len(habits) == 0 {
		return n.p.Count("coach-why.no-habit", games)
	}
	return paragraph(
		n.p.Count("coach-why.commonest", games, lang.Parts{"Mistake": n.p.Say("coach-why.habit-" + causeIDs[habits[0].Cause])}),
		n.p.Count("coach-why.habit-times", habits[0].Times, lang.Parts{"Points": n.points(habits[0].Loss)}),
	)
}

// Habits is [Narrator.Habit] followed by the next commonest kinds, a line each.
func (n Narrator) Habits(habits []coach.Habit, games int) []string {
	const most = 5
	lines := []string{n.Habit(habits, games)}
	if len(habits) > 1 {
		lines = append(lines, n.p.Say("coach-why.other-habits"))
		for _, habit := range habits[1:min(len(habits), most)] {
			lines = append(lines, "  "+n.p.Count("coach-why.other-habit", habit.Times, lang.Parts{
				"Mistake": n.p.Say("coach-why.habit-" + causeIDs[habit.Cause]), "Points": n.points(habit.Loss),
			}))
		}
	}
	return lines
}
