package engine

import (
	"fmt"
	"slices"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
)

type refusal struct {
	OK    bool   `json:"ok"`
	Error string `json:"error"`
}

type advice struct {
	OK   bool   `json:"ok"`
	Move string `json:"move"`
}

type state struct {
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
	Seats    []seatState `json:"seats"`
	*moduleState
}

// moduleState is what a game with modules adds to the state.
type moduleState struct {
	Modules []string   `json:"modules"`
	Chief   *bang.Seat `json:"chief"`
	Ghost   *bang.Seat `json:"ghost"`
	// Die is the kind of the last die, and Wound what Molly Stark is asked to take.
	Die   string `json:"die"`
	Wound int8   `json:"wound,omitempty"`
}

func moduleStateOf(view *bang.View) *moduleState {
	s := &moduleState{Chief: seatOrNull(view.Chief()), Ghost: seatOrNull(view.Ghost()), Die: view.Row().Special().String()}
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

type seatState struct {
	Role      *string `json:"role"`
	Character string  `json:"character"`
	Life      int8    `json:"life"`
	Max       int8    `json:"max"`
	Arrows    int8    `json:"arrows"`
	// Haunted is nil, and so left out, in a base game.
	Haunted []string `json:"haunted,omitzero"`
}

// stateOf takes a view and nothing else, so a reply can hold no more than the view does.
func stateOf(view *bang.View) state {
	s := state{
		OK: true, Turn: view.Roller, Seat: view.Asked, Ask: view.Ask.String(),
		Legal: spell(view.Legal()), Dice: strings.Fields(view.Row().String()), Rerolls: view.Rerolls, Pile: view.Pile,
	}
	if view.Rules != 0 {
		s.moduleState = moduleStateOf(view)
	}
	for seat := range view.Seats().Each() {
		s.Seats = append(s.Seats, seatStateOf(view, seat))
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

func seatStateOf(view *bang.View, seat bang.Seat) seatState {
	player := view.Players[seat]
	s := seatState{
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

type beliefs struct {
	OK    bool       `json:"ok"`
	Roles []roleOdds `json:"roles"`
}

type roleOdds struct {
	Sheriff  float64 `json:"sheriff"`
	Deputy   float64 `json:"deputy"`
	Outlaw   float64 `json:"outlaw"`
	Renegade float64 `json:"renegade"`
}

func beliefOf(view *bang.View, memory *ai.Memory) beliefs {
	belief, reply := memory.Belief(view), beliefs{OK: true}
	for seat := range view.Seats().Each() {
		odds := belief.Odds(seat)
		reply.Roles = append(reply.Roles, roleOdds{odds[roles.Sheriff], odds[roles.Deputy], odds[roles.Outlaw], odds[roles.Renegade]})
	}
	return reply
}
