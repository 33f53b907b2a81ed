// Package throws finds the best way to throw the dice, given what each final hand is worth.
//
// The order of the plain dice does not matter, so five make only 252 hands, and 462 counting those with
// dice still in the cup. Expectation runs down that lattice by adding one die at a time, and the best
// choice runs up it by taking one away. A special die has one such lattice for each of its sides, and
// one for when it is in the cup.
package throws

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/dice"
)

const (
	// MaxArrows is the most further arrows that are told apart. More count as that many.
	MaxArrows = 5
	// MaxActs is the same for further Bullets or Broken Arrows.
	MaxActs = 3
)

// Worth is a chance, from 0 to 1, for each number of further arrows taken on the way.
type Worth [MaxArrows + 1]float32

// Payoff fills in the worth of final dice that show those symbols, after that many more acts of the
// special die: Bullets of the Loudmouth, or Broken Arrows of the Coward.
type Payoff func(final dice.Tally, acts int, worth *Worth)

// Solver holds the answer for one roller. Its zero value is ready for [Solver.Solve].
type Solver struct {
	row     dice.Row
	haunted bang.Haunting
	plain   plainDice
	// shown is by the number of acts, then by the special die's side. Without one it has one entry.
	shown []shown
	// inCup is, by the number of acts, the worth of keeping a bag and throwing the special die too.
	inCup []layer
}

// shown is the worths while the special die shows one face and is kept.
type shown struct {
	face dice.Face
	// final is the worth of staying, and thrown that of keeping a bag and throwing the other plain dice.
	final, thrown layer
}

// Solve is [Solver.SolveActs] for a payoff that no Bullet or Broken Arrow changes.
func (s *Solver) Solve(table *bang.Table, payoff func(final dice.Tally, worth *Worth)) {
	s.solve(table, 0, func(final dice.Tally, _ int, worth *Worth) { payoff(final, worth) })
}

// SolveActs works out every choice of the roller at table, who must be about to keep dice or to make the
// turn's first throw, with [bang.Table.Rerolls] throws to go in all. It calls payoff for each final hand
// that can still come up, with each number of acts in turn from 0.
func (s *Solver) SolveActs(table *bang.Table, payoff Payoff) {
	s.solve(table, min(int(table.Rerolls), MaxActs), payoff)
}

func (s *Solver) solve(table *bang.Table, mostActs int, payoff Payoff) {
	s.prepare(table, mostActs)
	all, sides := lattice(), min(len(s.shown), dice.Sides)
	for first := range sides {
		for i := s.plain.full; i < s.plain.end; i++ {
			final := all[i].tally
			if final[dice.Dynamite] < s.plain.locked {
				continue
			}
			final.Add(s.shown[first].face)
			final[dice.None] = 0
			for n := first; n < len(s.shown); n += dice.Sides {
				payoff(final, n/dice.Sides, &s.shown[n].final[i])
				s.shown[n].thrown[i] = s.shown[n].final[i]
			}
		}
	}
	// Working back from the last throw: one with n throws before it can follow at most n acts.
	before := int(table.Rerolls) - 1
	for s.expect(before); before > 0; s.expect(before) {
		s.choose(before)
		before--
	}
}

func (s *Solver) prepare(table *bang.Table, mostActs int) {
	s.row, s.haunted = table.Row(), table.Players[table.Roller].Haunted
	count, sides, cups := s.row.Len(), 1, 0
	if s.row.Special() != dice.Plain {
		count, sides, cups = count-1, dice.Sides*(mostActs+1), mostActs+1
	}
	s.plain = plainDice{
		full: firstOfSize[count], end: firstOfSize[count+1], explodeAt: bang.DynamiteLimit,
		locked:       int8(((1<<count - 1) &^ table.Rerollable()).Len()),
		dynamiteFree: table.Traits(table.Roller).RerollsDynamite,
	}
	s.shown, s.inCup = slices.Grow(s.shown[:0], sides)[:sides], slices.Grow(s.inCup[:0], cups)[:cups]
	for n := range s.shown {
		if s.shown[n].face = dice.None; cups > 0 {
			s.shown[n].face = s.row.Special().Side(n % dice.Sides)
		}
	}
}

// sides returns the entries of shown for that number of acts.
func (s *Solver) sides(acts int) []shown {
	acts = min(acts, len(s.inCup)-1)
	return s.shown[acts*dice.Sides:][:dice.Sides]
}

// upTo returns the entries of shown for that many acts or fewer.
func (s *Solver) upTo(acts int) []shown { return s.shown[:min(len(s.shown), (acts+1)*dice.Sides)] }

func (s *Solver) expect(mostActs int) {
	for n := range s.upTo(mostActs + 1) {
		s.shown[n].thrown.expect(s.plain)
	}
	for acts := range min(len(s.inCup), mostActs+1) {
		cup := s.inCup[acts][:s.plain.end]
		clear(cup)
		for n := range dice.Sides {
			side := &s.sides(acts)[n]
			arrows := times(side.face, dice.Arrow)
			if side.face == dice.Bullet || side.face == dice.BrokenArrow {
				side = &s.sides(acts + 1)[n]
			}
			for i := range cup {
				cup[i].addSide(&side.thrown[i], arrows)
			}
		}
	}
}

func (s *Solver) choose(mostActs int) {
	for n := range s.upTo(mostActs) {
		side, plain := &s.shown[n], s.plain
		var again *layer
		if side.face != dice.None && (side.face != dice.Dynamite || plain.dynamiteFree) {
			again = &s.inCup[n/dice.Sides]
		}
		if side.face == dice.Dynamite {
			plain.explodeAt--
		}
		side.thrown.choose(plain, &side.final, again)
	}
}

// Again returns the value of throwing those dice again, and playing on at best. With none it is the
// value of staying.
func (s *Solver) Again(again dice.Set) float32 {
	all, kept, side := lattice(), int16(0), &s.shown[0]
	for die := range (s.row.All() &^ again).Each() {
		if face := s.row.Face(die); s.row.Die(die) == dice.Plain {
			kept = all[kept].with[face]
		} else {
			side = &s.shown[slices.IndexFunc(s.shown, func(side shown) bool { return side.face == face })]
		}
	}
	switch {
	case again == 0:
		return side.final[kept][0]
	case len(s.inCup) > 0 && again.Has(s.row.Len()-1):
		return s.inCup[0][kept][0]
	}
	return side.thrown[kept][0]
}

// First returns the value of the turn's first throw, with any haunting, and of playing on at best.
func (s *Solver) First() float32 {
	all, kept, arrows := lattice(), int16(0), 0
	for range s.haunted.Len() {
		kept = all[kept].with[s.haunted.Face()]
	}
	if s.haunted.Face() == dice.Arrow {
		arrows = s.haunted.Len()
	}
	if len(s.inCup) > 0 {
		return s.inCup[0][kept][arrows]
	}
	return s.shown[0].thrown[kept][arrows]
}
