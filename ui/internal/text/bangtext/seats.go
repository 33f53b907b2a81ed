package bangtext

import (
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// Seat describes a player in a line: who, the role if view knows it, life and arrows.
func (n Narrator) Seat(view *bang.View, seat bang.Seat) string {
	var facts []string
	if role := view.RoleOf(seat); role != roles.Secret {
		facts = append(facts, n.Role(role))
	}
	parts := lang.Parts{"Name": n.FullName(seat), "Facts": strings.Join(append(facts, n.health(view, seat)...), ", ")}
	if seat != n.you {
		return n.p.Say("bang.seat", parts)
	}
	parts["Name"] = n.Character(seat)
	return n.p.Say("bang.seat-you", parts)
}

func (n Narrator) health(view *bang.View, seat bang.Seat) []string {
	player := view.Players[seat]
	if player.Ghost {
		return []string{n.p.Say("bang-saloon.fact-ghost")}
	}
	if player.Life == 0 {
		return []string{n.p.Say("bang.fact-out")}
	}
	facts := []string{n.p.Say("bang.fact-life", lang.Parts{"Life": n.number(player.Life), "Most": n.number(player.MaxLife)})}
	if player.Arrows > 0 {
		facts = append(facts, n.p.Count("bang.fact-arrows", int(player.Arrows)))
	}
	if player.Chief {
		facts = append(facts, n.p.Say("bang-saloon.fact-chief"))
	}
	if player.Haunted != 0 && !view.Over() {
		facts = append(facts, n.Haunting(player.Haunted))
	}
	if aimed := view.Aimed[seat]; aimed > 0 && !view.Over() {
		facts = append(facts, n.p.Count("bang.fact-wounds", int(aimed)))
	}
	return facts
}

// Hits counts the wounds aimed at a seat.
func (n Narrator) Hits(aimed int8) string { return n.p.Count("bang.hits", int(aimed)) }

// SeatReading fits the odds of a secret role on a seat's card: the two likeliest roles, or the
// person's own guess and the odds of that. With no odds it says only that the role is secret.
func (n Narrator) SeatReading(odds ai.Odds, guess roles.Role) string {
	all := likeliest(odds)
	switch known := odds[all[0]] > 0; {
	case guess != roles.Secret && known:
		return n.p.Say("bang.my-guess", lang.Parts{"Role": n.roleChance(odds, guess)})
	case guess != roles.Secret:
		return n.p.Say("bang.my-guess", lang.Parts{"Role": n.Role(guess)})
	case !known:
		return n.p.Say("bang.secret-role")
	case odds[all[1]] == 0:
		return n.roleChance(odds, all[0])
	}
	return n.roleChance(odds, all[0]) + ", " + n.roleChance(odds, all[1])
}

func (n Narrator) roleChance(odds ai.Odds, role roles.Role) string {
	return n.p.Say("bang.role-chance", lang.Parts{"Role": n.Role(role), "Chance": n.Percent(odds[role])})
}
