package sim

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// Result is what a run of games came to. It holds only counts, so the order of the games cannot matter.
type Result struct {
	Games int
	// Wins is by [roles.Side].
	Wins [roles.Renegades + 1]int
	// Edges is by the hero's [roles.Role].
	Edges [roles.Renegade + 1]Edge
	// regulars is in the order of [Config.Regulars].
	regulars [maxRegulars]Edge
}

// maxRegulars is room for every regular.
const maxRegulars = 16

// Regular returns the games of one of [Config.Regulars], by its place in that list, and the share of
// them that it won.
func (r Result) Regular(index int) (games int, won Estimate) {
	return r.regulars[index].Games, r.regulars[index].Estimate()
}

// Estimate is a share, from 0 to 1, or a difference of two, with its standard error.
type Estimate struct{ Mean, Error float64 }

// Share returns the share of the games that side won.
func (r Result) Share(side roles.Side) Estimate {
	return Edge{Games: r.Games, Gained: r.Wins[side]}.Estimate()
}

// Edge returns the hero's edge over all roles.
func (r Result) Edge() Edge {
	var all Edge
	for _, edge := range r.Edges {
		all.add(edge)
	}
	return all
}

func (r *Result) count(outcome bang.Outcome) {
	r.Games++
	r.Wins[outcome.Side]++
}

func (r *Result) add(other Result) {
	r.Games += other.Games
	for side, wins := range other.Wins {
		r.Wins[side] += wins
	}
	for role, edge := range other.Edges {
		r.Edges[role].add(edge)
	}
	for i, wins := range other.regulars {
		r.regulars[i].add(wins)
	}
}

// Edge compares the hero with the crowd's own level in the same seat of the same deals.
type Edge struct {
	Games int
	// Gained is the games that only the hero won from that seat, and Lost those that only it lost.
	Gained, Lost int
}

// Estimate returns the hero's win rate minus the crowd's in the same seat.
func (e Edge) Estimate() Estimate {
	if e.Games == 0 {
		return Estimate{}
	}
	games := float64(e.Games)
	mean := float64(e.Gained-e.Lost) / games
	return Estimate{mean, math.Sqrt((float64(e.Gained+e.Lost)/games - mean*mean) / games)}
}

func (e *Edge) count(heroWon, crowdWon bool) {
	e.Games++
	if heroWon && !crowdWon {
		e.Gained++
	} else if crowdWon && !heroWon {
		e.Lost++
	}
}

func (e *Edge) add(other Edge) {
	e.Games += other.Games
	e.Gained += other.Gained
	e.Lost += other.Lost
}
