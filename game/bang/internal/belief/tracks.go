// Package belief works out who is who from what everybody has done.
//
// A player knows only the table and their own role, so a free choice is evidence about that one
// player's role and no other. [Tracks] keeps that evidence seat by seat. A [Belief] multiplies the
// tracks out over every deal that fits what one seat knows, which is exact for the model.
package belief

import (
	"saloon/game/bang"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/bang/roles"
)

// hidden is the roles that can be secret.
var hidden = [...]roles.Role{roles.Deputy, roles.Outlaw, roles.Renegade}

// persona is one kind of player of a role: honest, or bluffing some or all of the time.
type persona struct {
	role roles.Role
	// share is how many of that role's players begin like this.
	share float64
	// bluff is how often the player acts the role of mask.
	bluff float64
	mask  roles.Role
	// unmasking is the chance of turning honest after any one choice.
	unmasking float64
	// byThumb follows rules of thumb, and so is much easier to read.
	byThumb bool
}

// personas lists the honest players first, in the order of hidden. The motives and the mix of
// bluffers are rounded from a fit to games of easy, hard, sloppy, bluffing and sleeping bots.
var personas = [...]persona{
	{role: roles.Deputy, share: 0.42},
	{role: roles.Outlaw, share: 0.52},
	{role: roles.Renegade, share: 0.56},
	{role: roles.Deputy, share: 0.28, bluff: 0.3, mask: roles.Outlaw},
	{role: roles.Outlaw, share: 0.14, bluff: 0.4, mask: roles.Deputy},
	{role: roles.Outlaw, share: 0.04, bluff: 1, mask: roles.Deputy, unmasking: 0.25},
	{role: roles.Renegade, share: 0.14, bluff: 1, mask: roles.Deputy, unmasking: 0.15},
	{role: roles.Deputy, share: 0.22, byThumb: true},
	{role: roles.Outlaw, share: 0.2, byThumb: true},
	{role: roles.Renegade, share: 0.25, byThumb: true},
	{role: roles.Deputy, share: 0.08, bluff: 0.3, mask: roles.Outlaw, byThumb: true},
	{role: roles.Outlaw, share: 0.03, bluff: 0.4, mask: roles.Deputy, byThumb: true},
	{role: roles.Outlaw, share: 0.07, bluff: 1, mask: roles.Deputy, unmasking: 0.1, byThumb: true},
	{role: roles.Renegade, share: 0.05, bluff: 1, mask: roles.Deputy, unmasking: 0.1, byThumb: true},
}

// forgetting is the share of a track that each new choice washes out. It is what lets a belief
// recover from a misclick, or from a player that no persona fits.
const forgetting = 0.04

// Odds is a weight for each [roles.Role].
type Odds [roles.Renegade + 1]float64

// Tracks is how well each persona explains each seat's choices so far. It is public knowledge, and
// its zero value knows nothing.
type Tracks struct {
	// lean is each persona's weight, less the share that it began with.
	lean  [bang.MaxSeats][len(personas)]float32
	keeps [bang.MaxSeats]keepCount
}

// Observe takes in a move, with the table and the grudges as they stood before it.
func (t *Tracks) Observe(table *bang.Table, grudges *yardstick.Grudges, move bang.Move) {
	likelihood, telling := t.Motives(table, move)
	if !telling && table.Ask != bang.AskKeep {
		return
	}
	match, fading := matchThumb(table, grudges, move), 1.0
	if !telling {
		count := &t.keeps[table.Asked]
		if count.all++; !match.any() {
			count.unusual++
		}
		if table.Players[table.Asked].Role != roles.Secret {
			return
		}
		// Kept dice tell only of a player who follows the rules of thumb, and do not age the other evidence.
		likelihood, fading = Odds{roles.Deputy: anyKeep, roles.Outlaw: anyKeep, roles.Renegade: anyKeep}, 0
	}
	thumb, lean := match.likelihood(), &t.lean[table.Asked]
	var weights [len(personas)]float64
	total := 0.0
	for i, p := range personas {
		acts := &likelihood
		if p.byThumb {
			acts = &thumb
		}
		weight := (p.share + float64(lean[i])) * ((1-p.bluff)*acts[p.role] + p.bluff*acts[p.mask])
		total += weight
		weights[i] += weight * (1 - fading*p.unmasking)
		weights[p.role-roles.Deputy] += weight * fading * p.unmasking
	}
	for i, p := range personas {
		lean[i] = float32((weights[i]/total*float64(len(hidden)) - p.share) * (1 - fading*forgetting))
	}
}

// Explain returns how well each role explains a move, and whether it is evidence at all: only a secret
// seat's free choice is.
func (t *Tracks) Explain(table *bang.Table, grudges *yardstick.Grudges, move bang.Move) (likelihood Odds, telling bool) {
	if table.Ask != bang.AskKeep {
		return t.Motives(table, move)
	}
	after := *t
	after.Observe(table, grudges, move)
	was, now := t.fit(table.Asked), after.fit(table.Asked)
	for _, role := range hidden {
		likelihood[role] = now[role] / was[role]
	}
	return likelihood, table.Players[table.Asked].Role == roles.Secret
}

// Weigh multiplies each guess by how well its roles explain the tracks of the secret seats.
func (t *Tracks) Weigh(view *bang.View, guesses []Guess) {
	for seat := range secretSeats(view).Each() {
		fit := t.fit(seat)
		for i := range guesses {
			guesses[i].Weight *= fit[guesses[i].Deal[seat]]
		}
	}
}

// fit returns how well each role explains what seat has done.
func (t *Tracks) fit(seat bang.Seat) (fit Odds) {
	for i, p := range personas {
		fit[p.role] += p.share + float64(t.lean[seat][i])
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
