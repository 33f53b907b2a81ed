package engine

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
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
}

type seatState struct {
	Role      *string `json:"role"`
	Character string  `json:"character"`
	Life      int8    `json:"life"`
	Max       int8    `json:"max"`
	Arrows    int8    `json:"arrows"`
}

// stateOf takes a view and nothing else, so a reply can hold no more than the view does.
func stateOf(view *bang.View) state {
	s := state{
		OK: true, Turn: view.Roller, Seat: view.Asked, Ask: view.Ask.String(),
		Legal: []string{}, Dice: []string{}, Rerolls: view.Rerolls, Pile: view.Pile,
	}
	for _, move := range view.Legal() {
		s.Legal = append(s.Legal, move.String())
	}
	for _, face := range view.Dice {
		if face != dice.None {
			s.Dice = append(s.Dice, face.String())
		}
	}
	for seat := range view.Seats().Each() {
		s.Seats = append(s.Seats, seatStateOf(view, seat))
	}
	switch view.Ask {
	case bang.AskRoll:
		s.Throwing = slices.Collect(view.Throwing.Each())
	case bang.AskShoot:
		s.Face, s.Hits = view.Shot().Face.String(), view.Shot().Hits
	case bang.Over:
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
