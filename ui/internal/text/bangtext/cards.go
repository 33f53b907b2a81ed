package bangtext

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// CharacterName returns a character's name, such as "Slab the Killer".
func (n Narrator) CharacterName(id characters.ID) string {
	return n.p.Say(keyOf("bang.character-", id))
}

// Ability says what a character can do, in at most 75 letters of English.
func (n Narrator) Ability(id characters.ID) string { return n.p.Say(keyOf("bang.ability-", id)) }

// Role returns a role's name, such as "Sheriff", or "Secret".
func (n Narrator) Role(role roles.Role) string { return n.p.Say(keyOf("bang.role-", role)) }

// RoleCount counts the cards of one role, as in "2 Outlaws" and "0 Deputies".
func (n Narrator) RoleCount(role roles.Role, cards int8) string {
	return n.p.Count(keyOf("bang.count-", role), int(cards))
}

// Roles lists role cards, as in "1 Sheriff, 2 Outlaws and 1 Renegade".
func (n Narrator) Roles(tally roles.Tally) string {
	var items []string
	for _, role := range roles.All() {
		if tally[role] > 0 {
			items = append(items, n.RoleCount(role, tally[role]))
		}
	}
	return n.p.And(items)
}

// Goal says how a role wins at a table of that size.
func (n Narrator) Goal(role roles.Role, players int) string {
	switch {
	case players == roles.MinPlayers && role.Quarry() != roles.Secret:
		return n.p.Say(keyOf("bang.goal-of-three-", role))
	case role.Side() == roles.Law && roles.Deck(players)[roles.Renegade] > 1:
		return n.p.Say(keyOf("bang.goal-of-eight-", role))
	}
	return n.p.Say(keyOf("bang.goal-", role))
}

// Identity tells a seat who it is, as in "You are Lucky Duke, an Outlaw."
func (n Narrator) Identity(view *bang.View) string {
	return n.p.Say(keyOf("bang.you-are-", view.Role), lang.Parts{"Character": n.Character(view.Seat)})
}

// Level returns a level's name, such as "Hard".
func (n Narrator) Level(level ai.Level) string { return n.p.Say("bang.level-" + lang.Key(level)) }

// AboutLevel says in a line how bots of that level play.
func (n Narrator) AboutLevel(level ai.Level) string {
	return n.p.Say("bang.about-level-" + lang.Key(level))
}
