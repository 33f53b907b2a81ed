package present

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// RoleCard tells a player who they are. It is a secret: show it only to them.
type RoleCard struct {
	Role roles.Role
	// Title introduces Name, which is the role's.
	Title, Name, Picture, Goal string

	Character, Ability, Portrait string
	// Sheriff says who the Sheriff is or, with three players, whom to go for and who hunts them.
	Sheriff string
	// SeenAs says what the others make of the player. It is "" if the role is no secret.
	SeenAs string
}

// RoleCard returns the card of a seat that holds a role, or nil for [bang.NoSeat].
func (p Presenter) RoleCard(seat bang.Seat, role roles.Role) *RoleCard {
	if seat == bang.NoSeat {
		return nil
	}
	view := &p.game.View
	character := view.Players[seat].Character
	card := &RoleCard{
		Role: role, Title: p.lang.Say("table.your-role"), Name: p.words.Role(role), Picture: RolePicture(role),
		Goal: p.words.Goal(role, view.Size()), Character: p.words.Character(seat), Ability: p.words.Ability(character),
		Portrait: Portrait(character), Sheriff: p.sheriffLine(seat),
	}
	switch side := view.SideOf(seat, role); {
	case side == role.Side():
	case side == roles.Law:
		card.Goal = p.lang.Say("table.ghost-joins-law")
	default:
		card.Goal = p.lang.Say("table.ghost-joins-outlaws")
	}
	if view.Players[seat].Role == roles.Secret && !p.over() {
		card.SeenAs = p.seenAs(seat)
	}
	return card
}

func (p Presenter) sheriffLine(seat bang.Seat) string {
	view := &p.game.View
	switch {
	case view.ThreeWay():
		target, hunter := p.targetAndHunter(seat)
		return p.lang.Say("table.target-and-hunter", lang.Parts{"Target": p.words.Name(target), "Hunter": p.words.Name(hunter)})
	case view.Sheriff == seat:
		return p.lang.Say("table.sheriff-is-you")
	}
	return p.lang.Say("table.sheriff-is", lang.Parts{"Name": p.words.FullName(view.Sheriff)})
}

// targetAndHunter is for a table of three, where no role is secret.
func (p Presenter) targetAndHunter(seat bang.Seat) (target, hunter bang.Seat) {
	view := &p.game.View
	target, hunter = view.Seats().After(seat), view.Seats().Before(seat)
	if view.Players[target].Role != view.Players[seat].Role.Quarry() {
		return hunter, target
	}
	return target, hunter
}

// The others have made up their minds about a role once its chance is clearOdds, and is clearLead
// more than the cards alone would give.
const clearOdds, clearLead = 0.6, 0.1

// seenAs goes by what an onlooker could work out from the player's moves.
func (p Presenter) seenAs(seat bang.Seat) string {
	onlooker := &bang.View{Table: p.game.View.Table, Seat: bang.NoSeat}
	odds, before := p.game.Memory.Belief(onlooker).Odds(seat), new(ai.Memory).Belief(onlooker).Odds(seat)
	for _, role := range roles.All() {
		if odds[role] >= max(clearOdds, min(before[role]+clearLead, 1)) {
			return p.lang.Say(lang.Key("table.seen-as-" + role.String()))
		}
	}
	return p.lang.Say("table.seen-as-unclear")
}

// RoleCount is how many living players hold a role.
type RoleCount struct {
	Role           roles.Role
	Picture, Words string
	Count          int
}

func (p Presenter) inPlay() []RoleCount {
	var counts []RoleCount
	dealt, alive := roles.Deck(p.game.View.Size()), p.game.View.InPlay()
	for _, role := range roles.All() {
		if dealt[role] > 0 {
			counts = append(counts, RoleCount{role, RolePicture(role), p.words.RoleCount(role, alive[role]), int(alive[role])})
		}
	}
	return counts
}
