package bangtext

import (
	"fmt"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

var abilities = map[characters.ID]string{
	characters.Any:           "Dealt at random.",
	characters.Plain:         "No special ability.",
	characters.BartCassidy:   "May take an arrow (not the last) instead of each shot or Gatling wound.",
	characters.BlackJack:     "May reroll Dynamite, unless three or more are showing.",
	characters.CalamityJanet: "May aim a 1 as if it were a 2, and a 2 as if it were a 1.",
	characters.ElGringo:      "Whoever hurts him with shots or the Gatling takes an arrow.",
	characters.JesseJones:    "At 4 life or less, each Beer he gives himself that turn heals 2.",
	characters.Jourdonnais:   "Loses at most 1 life to an Indian attack.",
	characters.KitCarlson:    "For each Gatling die, may send any player's arrow back to the pile.",
	characters.LuckyDuke:     "May reroll three times instead of two.",
	characters.PaulRegret:    "The Gatling never hurts him.",
	characters.PedroRamirez:  "May send back one of his arrows for each life he loses.",
	characters.RoseDoolan:    "Her 1 reaches one or two places, her 2 two or three.",
	characters.SidKetchum:    "Starts his turn by giving 1 life to any player, himself included.",
	characters.SlabTheKiller: "Once a turn, may spend a Beer to make one shot cost 2 life.",
	characters.SuzyLafayette: "Gains 2 life if she ends her turn with no 1 and no 2.",
	characters.VultureSam:    "Gains 2 life whenever another player goes out.",
	characters.WillyTheKid:   "Fires the Gatling with two Gatling dice instead of three.",
}

// Ability says what a character can do, in at most 75 letters.
func Ability(id characters.ID) string { return abilities[id] }

// Role returns a role's name, such as "Sheriff", or "Secret".
func Role(role roles.Role) string { return capital(role.String()) }

// ARole returns a role's name with its article at a table of that size: "the Sheriff", "an Outlaw".
func ARole(role roles.Role, players int) string {
	switch {
	case roles.Deck(players)[role] == 1:
		return "the " + Role(role)
	case role == roles.Outlaw:
		return "an " + Role(role)
	}
	return "a " + Role(role)
}

func rolesOf(role roles.Role, n int8) string {
	if role == roles.Deputy && n != 1 {
		return fmt.Sprintf("%d Deputies", n)
	}
	return count(n, Role(role))
}

// Roles lists role cards, as in "1 Sheriff, 2 Outlaws and 1 Renegade".
func Roles(tally roles.Tally) string {
	var items []string
	for _, role := range roles.All() {
		if tally[role] > 0 {
			items = append(items, rolesOf(role, tally[role]))
		}
	}
	return list(items, "and")
}

// Goal says how a role wins at a table of that size.
func Goal(role roles.Role, players int) string {
	if players == roles.MinPlayers && role.Quarry() != roles.Secret {
		return fmt.Sprintf("Take out the %s yourself. If anyone falls another way, be the last alive.", Role(role.Quarry()))
	}
	renegades := "the Renegade"
	if roles.Deck(players)[roles.Renegade] > 1 {
		renegades = "both Renegades"
	}
	switch role {
	case roles.Sheriff:
		return "Stay alive until every Outlaw and " + renegades + " are out."
	case roles.Deputy:
		return "Keep the Sheriff alive until every Outlaw and " + renegades + " are out."
	case roles.Outlaw:
		return "Bring down the Sheriff."
	case roles.Renegade:
		return "Be the last one alive. The Sheriff must fall last."
	}
	return "Dealt at random."
}

// Identity tells a seat who it is, as in "You are Lucky Duke, an Outlaw."
func Identity(view *bang.View) string {
	return fmt.Sprintf("You are %s, %s.", For(view).Character(view.Seat), ARole(view.Role, view.Size()))
}

// Level returns a level's name, such as "Hard".
func Level(level ai.Level) string { return capital(string(level.Driver())) }

// AboutLevel says in a line how bots of that level play.
func AboutLevel(level ai.Level) string {
	switch level {
	case ai.Random:
		return "Plays any legal move. It is for measuring, not for a contest."
	case ai.Easy:
		return "Follows a few rules of thumb, and holds a grudge."
	case ai.Normal:
		return "Works out who is who and plans its turn, with the odd slip."
	}
	return "Works out who is who and weighs every throw. It never peeks."
}

// Face returns a face's name: "Arrow", "Dynamite", "1", "2", "Beer" or "Gatling".
func Face(face dice.Face) string {
	return [...]string{"blank", "Arrow", "Dynamite", "1", "2", "Beer", "Gatling"}[face]
}

// AboutFace says in a line what a face does.
func AboutFace(face dice.Face) string {
	return [...]string{
		dice.None:     "Not thrown yet.",
		dice.Arrow:    "Take an arrow at once. The pile's last one sets off the Indian attack.",
		dice.Dynamite: "Cannot be rerolled. Three cost you 1 life and end your throws.",
		dice.One:      "Shoot the next living player to your left or right.",
		dice.Two:      "Shoot the living player two places to your left or right.",
		dice.Beer:     "Give 1 life to any living player, yourself included.",
		dice.Gatling:  "With three, everyone else loses 1 life and your arrows go back.",
	}[face]
}

// Dice names the dice of hand that are in set, with like faces together: "two 1s and a Beer".
func Dice(hand dice.Hand, set dice.Set) string {
	var items []string
	for _, face := range [...]dice.Face{dice.One, dice.Two, dice.Beer, dice.Gatling, dice.Arrow, dice.Dynamite} {
		if n := (hand.Showing(face) & set).Len(); n > 0 {
			items = append(items, faces(face, n))
		}
	}
	return list(items, "and")
}

var numbers = [...]string{"no", "one", "two", "three", "four", "five"}

func faces(face dice.Face, n int) string {
	switch {
	case n == 1 && face == dice.Arrow:
		return "an Arrow"
	case n == 1:
		return "a " + Face(face)
	case face == dice.Dynamite:
		return numbers[n] + " Dynamite"
	}
	return numbers[n] + " " + Face(face) + "s"
}
