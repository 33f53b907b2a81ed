package engine

import (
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
