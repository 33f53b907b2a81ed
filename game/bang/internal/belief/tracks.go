// Package belief works out who is who from what everybody has done.
//
// A player knows only the table and their own role, so a free choice is evidence about that one
// player's role and no other. [Tracks] keeps that evidence seat by seat. A [Belief] multiplies the
// tracks out over every deal that fits what one seat knows, which is exact for the model.
package belief

import (
	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// forgetting is the share of a track that each new choice washes out. It is what lets a belief
// recover from a bluff or a misclick.
const forgetting = 0.05

// hidden is the roles that can be secret.
var hidden = [...]roles.Role{roles.Deputy, roles.Outlaw, roles.Renegade}

// Odds is a weight for each [roles.Role].
type Odds [roles.Renegade + 1]float64

// Tracks is how well each role explains each seat's choices so far. It is public knowledge, and its
// zero value knows nothing.
type Tracks struct {
	// lean is each role's share of the explanation, less an even third.
	lean [bang.MaxSeats][len(hidden)]float32
}

// Observe takes in a move, with the table as it stood before it.
func (t *Tracks) Observe(table *bang.Table, move bang.Move) {
	likelihood, telling := t.Explain(table, move)
	if !telling {
		return
	}
	fit := t.fit(table.Asked)
	for _, role := range hidden {
		fit[role] *= likelihood[role]
	}
	fit.normalise()
	for i, role := range hidden {
		t.lean[table.Asked][i] = float32((fit[role] - 1.0/3) * (1 - forgetting))
	}
}

// fit returns how well each role explains what seat has done.
func (t *Tracks) fit(seat bang.Seat) (fit Odds) {
	for i, role := range hidden {
		fit[role] = 1.0/3 + float64(t.lean[seat][i])
	}
	return fit
}

// look is a quick guess at seat's role as an onlooker would make it, one seat at a time.
func (t *Tracks) look(seat bang.Seat, inPlay roles.Tally) Odds {
	look := t.fit(seat)
	for _, role := range hidden {
		look[role] *= float64(inPlay[role])
	}
	look.normalise()
	return look
}

func (o *Odds) normalise() {
	total := 0.0
	for _, weight := range o {
		total += weight
	}
	if total == 0 {
		return
	}
	for role := range o {
		o[role] /= total
	}
}
