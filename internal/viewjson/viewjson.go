// Package viewjson is a seat's view of BANG! as JSON, which the engine protocol and the network share.
package viewjson

import (
	"fmt"
	"slices"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// View is a game as one seat knows it.
type View struct {
	OK       bool        `json:"ok"`
	Turn     bang.Seat   `json:"turn"`
	Seat     bang.Seat   `json:"seat"`
	Ask      string      `json:"ask"`
	Legal    []string    `json:"legal"`
	Dice     []string    `json:"dice"`
	Throwing []int       `json:"throwing,omitempty"`
	Face     string      `json:"face,omitempty"`
	Hits     int8        `json:"hits,omitempty"`
	Rerolls  int8        `json:"rerolls"`
	Pile     int8        `json:"pile"`
	Winners  []bang.Seat `json:"winners"`
	Seats    []Seat      `json:"seats"`
	*Expansion
}

// Expansion is what a game with modules adds to the state.
type Expansion struct {
	Modules []string   `json:"modules"`
	Chief   *bang.Seat `json:"chief"`
	Ghost   *bang.Seat `json:"ghost"`
	// Die is the kind of the last die, and Wound what Molly Stark is asked to take.
	Die   string `json:"die"`
	Wound int8   `json:"wound,omitempty"`
}

func expansionOf(view *bang.View) *Expansion {
	s := &Expansion{Chief: seatOrNull(view.Chief()), Ghost: seatOrNull(view.Ghost()), Die: view.Row().Special().String()}
	s.Modules = spell(view.Rules.Modules())
	if view.Ask == bang.AskMolly {
		s.Wound = view.Aimed[view.Targets().First()]
	}
	return s
}

func seatOrNull(seat bang.Seat) *bang.Seat {
	if seat == bang.NoSeat {
		return nil
	}
	return &seat
}

// spell never returns nil, which JSON would write as null.
func spell[T fmt.Stringer](items []T) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return texts
}

// Seat is what is known of one seat.
type Seat struct {
	Role      *string `json:"role"`
	Character string  `json:"character"`
	Life      int8    `json:"life"`
	Max       int8    `json:"max"`
	Arrows    int8    `json:"arrows"`
	// Haunted is nil, and so left out, in a base game.
	Haunted []string `json:"haunted,omitzero"`
}

// Of takes a view and nothing else, so its JSON can hold no more than the view does.
func Of(view *bang.View) View {
	s := View{
		OK: true, Turn: view.Roller, Seat: view.Asked, Ask: view.Ask.String(),
		Legal: spell(view.Legal()), Dice: strings.Fields(view.Row().String()), Rerolls: view.Rerolls, Pile: view.Pile,
	}
	if view.Rules != 0 {
		s.Expansion = expansionOf(view)
	}
	for seat := range view.Seats().Each() {
		s.Seats = append(s.Seats, seatOf(view, seat))
	}
	s.Throwing = slices.Collect(view.Throwing.Each())
	if view.Ask == bang.AskShoot {
		s.Face, s.Hits = view.Shot().Face.String(), view.Shot().Hits
	}
	if view.Over() {
		s.Winners = slices.AppendSeq([]bang.Seat{}, view.Outcome.Winners.Each())
	}
	return s
}

func seatOf(view *bang.View, seat bang.Seat) Seat {
	player := view.Players[seat]
	s := Seat{
		Character: player.Character.String(),
		Life:      player.Life, Max: player.MaxLife, Arrows: player.Arrows,
	}
	if view.Rules != 0 {
		s.Haunted = spell(player.Haunted.Faces())
	}
	if role := view.RoleOf(seat); role != roles.Secret {
		s.Role = new(role.String())
	}
	return s
}
