package study

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/internal/belief"
	"saloon/game/bang/internal/search"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/bang/roles"
)

// Ranker values every move of the seat of view, as a strong player in that seat would.
type Ranker func(view *bang.View) []search.Choice

// Sight is one move, with all that was public before it.
type Sight struct {
	Table   *bang.Table
	Grudges *yardstick.Grudges
	Tracks  *belief.Tracks
	Move    bang.Move
}

// clue is the chance of one move, for each method and role.
type clue [methods]belief.Odds

// How far a player misjudges a move, in log-odds of winning.
const (
	slightly = 0.07
	widely   = 0.3
)

// clueOf weighs a move. With no ranker it skips the search, and the methods that search tell nothing of roles.
func clueOf(s Sight, rank Ranker) (c clue) {
	var room [64]bang.Move
	anyMove := 1 / float64(len(s.Table.AppendLegal(room[:0])))
	thumb := belief.ThumbShares(s.Table, s.Grudges, s.Move)
	motive, aimed := s.Tracks.Motives(s.Table, s.Move)
	blind := 0.3*max(thumb[roles.Sheriff], thumb[roles.Deputy], thumb[roles.Outlaw], thumb[roles.Renegade]) + 0.7*anyMove
	for _, role := range roles.All() {
		for m := range c {
			c[m][role] = blind
		}
		c[byThumb][role] = 0.98*thumb[role] + 0.02*anyMove
		c[sloppyThumb][role] = 0.78*thumb[role] + 0.22*anyMove
		if aimed {
			c[byMotive][role] = motive[role]
		}
	}
	if rank != nil {
		c.addSearch(s, rank, anyMove)
	}
	return c
}

func (c *clue) addSearch(s Sight, rank Ranker, anyMove float64) {
	view, inPlay := bang.View{Table: *s.Table, Seat: s.Table.Asked}, s.Table.InPlay()
	for _, view.Role = range roles.All() {
		if inPlay[view.Role] == 0 || !belief.MayHold(s.Table, view.Seat, view.Role) {
			continue
		}
		choices, best := rank(&view), 0.0
		if search.Best(choices).Move == s.Move {
			best = 1
		}
		near := softChance(choices, s.Move, slightly)
		far := 0.8*softChance(choices, s.Move, widely) + 0.2*anyMove
		c[bestMove][view.Role] = 0.99*best + 0.01*far
		c[usuallyBest][view.Role] = 0.6*best + 0.3*near + 0.1*far
		c[roughlyBest][view.Role] = 0.97*near + 0.03*far
	}
	if inPlay[roles.Deputy] == 0 {
		// With no Deputy to pass for, the Renegade is the friendliest mask.
		for _, m := range [...]method{bestMove, usuallyBest, roughlyBest} {
			c[m][roles.Deputy] = c[m][roles.Renegade]
		}
	}
}

// softChance returns the chance that a player who misjudges each sensible move by about blur picks move.
func softChance(choices []search.Choice, move bang.Move, blur float64) float64 {
	top, total, picked := search.Best(choices).LogOdds(), 0.0, 0.0
	for _, choice := range choices {
		if !choice.Sensible {
			continue
		}
		weight := math.Exp((choice.LogOdds() - top) / blur)
		if total += weight; choice.Move == move {
			picked = weight
		}
	}
	return picked / total
}
