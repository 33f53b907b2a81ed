// Package search values every choice that a seat has, by playing out the rest of the turn on the real
// rules and asking the value network about what is left.
package search

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/internal/belief"
	"saloon/game/bang/internal/throws"
	"saloon/game/bang/internal/value"
	"saloon/game/bang/internal/yardstick"
)

// Knowledge is all that a seat may reason from.
type Knowledge struct {
	View    *bang.View
	Grudges *yardstick.Grudges
	// Evidence and Claims are what was done and what was said. Claims may be nil.
	Evidence belief.Evidence
	Claims   *belief.Claims
	// Skilled is the seats that are expected to play well.
	Skilled bang.Seats
}

// Choice is a legal move and the chance of winning after it.
type Choice struct {
	Move   bang.Move
	Chance float32
	// Sensible is false for a move that a bot never makes: see [Sensible].
	Sensible bool
}

// LogOdds returns the chance as a log of odds. It stays finite at a sure win and a sure loss.
func (c Choice) LogOdds() float64 { return math.Log(float64(odds(c.Chance))) }

// Searcher holds the room for one search at a time.
type Searcher struct {
	judge *value.Judge
	deals int
	// thorough plays every hand out for every number of arrows: see [forecast].
	thorough bool
	belief   belief.Belief
	guesses  []belief.Guess
	solver   throws.Solver
	choices  []Choice
	moves    []bang.Move

	// me is the seat that is choosing, and roller whose turn is being played out.
	me     bang.View
	roller bang.Seat
	// hasty makes a playout try only the likeliest lines, and toHeal is who may get its Beer.
	hasty    bool
	toHeal   bang.Seats
	forecast forecast
	trial    line
}

// New returns a searcher that weighs up to that many deals of the roles, at most [value.MaxGuesses].
func New(net *value.Net, deals int) *Searcher {
	return &Searcher{judge: value.NewJudge(net), deals: deals}
}

// NewThorough is [New] for a searcher that takes three times as long over its dice, to weigh arrows exactly.
func NewThorough(net *value.Net, deals int) *Searcher {
	s := New(net, deals)
	s.thorough = true
	return s
}

// Rank values every legal move of the seat asked. The list is good until the next call.
func (s *Searcher) Rank(k Knowledge) []Choice {
	root := s.begin(k)
	var hauntings hauntings
	switch root.Ask {
	case bang.AskKeep:
		s.solveThrows(&root)
	case bang.AskDie:
		s.makeForecast(&root)
	case bang.AskHaunt:
		hauntings = s.weighHauntings(&root)
	case bang.AskSid, bang.AskRoll, bang.AskSlab, bang.AskShoot, bang.AskBart, bang.AskPedro, bang.AskBeer, bang.AskKit,
		bang.AskTake, bang.AskElena, bang.AskBroken, bang.AskMolly, bang.Over:
		// Each move is played out below, with nothing to prepare.
	}
	s.choices = s.choices[:0]
	s.moves = root.AppendLegal(s.moves[:0])
	for _, move := range s.moves {
		choice := Choice{Move: move, Sensible: Sensible(k.View, move)}
		switch {
		case root.Ask == bang.AskKeep:
			choice.Chance = s.solver.Again(move.Dice())
		case move.Verb() == bang.VerbDie:
			choice.Chance = s.tryDie(&root, move)
		case move.Verb() == bang.VerbHaunt:
			choice.Chance = hauntings.worth(move.Seat(), move.Face(), root.Dice.Tally())
		default:
			choice.Chance = s.try(&root, move)
		}
		s.choices = append(s.choices, choice)
	}
	return s.choices
}

// Chance returns the seat's chance of winning as the game stands. Dice that are still to be thrown or
// kept count as a turn just begun.
func (s *Searcher) Chance(k Knowledge) float32 {
	root := s.begin(k)
	return s.finish(&root)
}

// Best returns the sensible choice with the highest chance, the earliest on a tie.
func Best(choices []Choice) Choice {
	best := Choice{Chance: -1}
	for _, choice := range choices {
		if choice.Sensible && choice.Chance > best.Chance {
			best = choice
		}
	}
	return best
}

// begin returns the position to search from. Its secret roles are left blank, so that a playout goes
// on for as long as it could under any deal; the judge then ends it deal by deal.
func (s *Searcher) begin(k Knowledge) line {
	s.me, s.roller, s.hasty = *k.View, k.View.Roller, false
	s.belief.Form(k.View, k.Evidence, k.Claims)
	s.guesses = s.belief.Sample(s.guesses[:0], s.deals)
	s.judge.Begin(&k.View.Table, k.View.Seat, s.guesses, k.Skilled)

	var known bang.Deal
	for seat := range k.View.Seats().Each() {
		known[seat] = k.View.RoleOf(seat)
	}
	return line{Position: k.View.Suppose(known), grudges: *k.Grudges}
}
