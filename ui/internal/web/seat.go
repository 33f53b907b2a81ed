package web

import (
	"cmp"
	"slices"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/present"
)

// seat is one player's card. A neighbour may glance at it, so it never holds a secret role, not
// even the viewer's own.
type seat struct {
	Seat bang.Seat `json:"seat"`
	// Place is how far clockwise from the viewer the seat is.
	Place    int    `json:"place"`
	Name     string `json:"name"`
	FullName string `json:"fullName"`
	// Character is "" if it would repeat Name.
	Character string `json:"character"`
	Ability   string `json:"ability"`
	Manner    string `json:"manner"`
	Portrait  string `json:"portrait"`
	Badge     string `json:"badge"`
	// Stamp lies over the portrait of a player who is out.
	Stamp string `json:"stamp"`

	Life    int `json:"life"`
	MaxLife int `json:"maxLife"`
	Arrows  int `json:"arrows"`
	// Carries pictures the Chief's Arrow and a haunting.
	Carries []string `json:"carries"`

	// Role is "" while it is a secret.
	Role        string `json:"role"`
	RoleWords   string `json:"roleWords"`
	RolePicture string `json:"rolePicture"`
	// Tag is what matters most about the seat just now, and Hit says that this is a wound on its way.
	// Heals says that a tap gives life.
	Tag   string `json:"tag"`
	Hit   bool   `json:"hit,omitempty"`
	Heals bool   `json:"heals,omitempty"`
	// Standing says in words what the card shows in pictures. Spoken is the rest of it, for a screen reader.
	Standing string `json:"standing"`
	Spoken   string `json:"spoken"`

	You    bool `json:"you,omitempty"`
	Out    bool `json:"out,omitempty"`
	Turn   bool `json:"turn,omitempty"`
	Winner bool `json:"winner,omitempty"`
	Away   bool `json:"away,omitempty"`
	Dimmed bool `json:"dimmed,omitempty"`
	// Claimable says that the viewer may accuse the player, or vouch for them.
	Claimable bool `json:"claimable,omitempty"`
	// Moves is what a tap plays: nothing, one move, or one for each die that the Ghost can pick.
	Moves []string `json:"moves"`
}

func (d drawing) seat(s present.Seat) seat {
	card := seat{
		Seat: s.Seat, Place: s.Place, Name: s.Name, FullName: d.Words().FullName(s.Seat), Ability: s.Ability, Manner: s.Manner,
		Portrait: s.Portrait, Badge: s.Badge, Life: s.Life, MaxLife: s.MaxLife, Arrows: s.Arrows, Carries: list(s.Haunted...),
		RoleWords: s.RoleWords, RolePicture: s.RolePicture, Tag: tagOf(s), Hit: s.Hits != "", Heals: s.Status == present.CanHeal,
		You: s.You, Out: s.Out, Turn: s.Turn, Winner: s.Winner, Away: s.Status == present.IsAway, Dimmed: s.Dimmed,
		Claimable: d.claimable(s.Seat), Moves: d.movesAt(s),
	}
	if s.Character != s.Name {
		card.Character = s.Character
	}
	if role := d.game.View.Players[s.Seat].Role; role != roles.Secret {
		card.Role = role.String()
	} else {
		card.RoleWords, card.RolePicture = d.lang.Say("page-parts.secret"), present.RolePicture(roles.Secret)
		if s.You {
			card.RoleWords = d.lang.Say("page-parts.you")
		}
	}
	if s.Chief {
		card.Carries = slices.Insert(card.Carries, 0, present.ChiefPicture)
	}
	switch {
	case s.Ghost:
		card.Stamp = present.GhostPicture
	case s.Out:
		card.Stamp = present.SkullPicture
	}
	card.Standing = d.standing(s)
	card.Spoken = sentences(card.FullName, s.StatusWords, card.RoleWords, s.Hits, s.Reach, s.Mark)
	return card
}

// tagOf leaves out the statuses that a card shows by its look.
func tagOf(s present.Seat) string {
	switch {
	case s.Move != (bang.Move{}):
		return cmp.Or(s.Hits, s.StatusWords)
	case s.Status == present.IsAway && !s.Out:
		return cmp.Or(s.Hits, s.Reach, s.Mark, s.StatusWords)
	}
	return cmp.Or(s.Hits, s.Reach, s.Mark)
}

func (d drawing) standing(s present.Seat) string {
	if s.Out {
		return ""
	}
	p := d.lang
	facts := []string{
		p.Say("page-parts.life", lang.Parts{"Life": p.Number(s.Life), "Most": p.Number(s.MaxLife)}),
		p.Count("page-parts.arrows", s.Arrows),
	}
	if s.Chief {
		facts = append(facts, p.Say("page-parts.chief"))
	}
	if haunting := d.game.View.Players[s.Seat].Haunted; haunting != 0 {
		facts = append(facts, p.Say("page-parts.haunted", lang.Parts{"Faces": d.Words().Haunting(haunting)}))
	}
	return strings.Join(facts, " ")
}

// sentences joins labels so that a screen reader pauses between them.
func sentences(labels ...string) string {
	said := slices.DeleteFunc(labels, func(label string) bool { return label == "" })
	return strings.Join(each(said, func(label string) string { return strings.TrimSuffix(label, ".") + "." }), " ")
}

func (d drawing) claimable(about bang.Seat) bool {
	view := &d.game.View
	return view.Seat != bang.NoSeat && ai.Claim{Speaker: view.Seat, About: about, Stance: ai.Accuses}.Check(&view.Table) == nil
}

func (d drawing) movesAt(s present.Seat) []string {
	if s.Move == (bang.Move{}) {
		return list[string]()
	}
	if !d.shown.Dice[0].Markable {
		return list(s.Move.String())
	}
	var moves []string
	for i := range d.shown.Dice {
		moves = append(moves, d.MoveAt(s.Seat, present.Choice{Marked: dice.SetOf(i)}).String())
	}
	return moves
}
