package search

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/throws"
)

// What the search does for the Old Saloon modules. The value network never met them, so each is put in
// terms that it knows: life and arrows.

// tryDie returns the chance of winning with the die that move chooses, if the turn is played by search.
// The dice share one forecast, which must be made first.
func (s *Searcher) tryDie(from *line, move bang.Move) float32 {
	next := *from
	next.play(move)
	next.Rerolls++ // the first throw is one more, with nothing to keep
	s.solveForecast(&next)
	return s.solver.First()
}

// setActs works out how each further Bullet or Broken Arrow shifts the odds of every hand.
func (s *Searcher) setActs(root *line) {
	f := &s.forecast
	f.special, f.fatalActs = root.Row().Special(), throws.MaxActs+1
	if f.special == dice.Plain {
		return
	}
	after, before := *root, s.blank(root)
	f.actShifts[0] = 1
	for acts := 1; acts <= throws.MaxActs; acts++ {
		if f.special == dice.Coward {
			s.breakArrow(&after)
		} else if !after.SupposeBullet() {
			f.fatalActs, f.fatalChance = acts, s.judge.Chance(&after.Table, &after.grudges)
			return
		}
		f.actShifts[acts] = odds(s.blank(&after)) / odds(before)
	}
}

// breakArrow sends back whichever plain arrow it helps most to.
func (s *Searcher) breakArrow(l *line) {
	from, best := *l, float32(-1)
	for seat := range from.Holders().Each() {
		next := from
		next.Pile++
		next.Players[seat].Arrows--
		if chance := s.blank(&next); chance > best {
			*l, best = next, chance
		}
	}
}

// payoffWithModules is [Searcher.payoff] after that many Bullets or Broken Arrows, for any character.
func (s *Searcher) payoffWithModules(final dice.Tally, acts int, worth *throws.Worth) {
	f, traits := &s.forecast, s.me.Traits(s.roller)
	plain := &f.withoutActs
	if acts == 0 {
		s.payoff(final, plain)
	}
	for k := range worth {
		arrows, rest := k, acts
		if traits.TakesArrowsLast {
			arrows = min(int(final[dice.Arrow]), throws.MaxArrows)
		} else if k < f.arrowsLeft {
			// Short of an attack, an arrow that is given away or broken is as good as never taken.
			if traits.GivesThrownArrow {
				arrows = max(arrows-1, 0)
			}
			if f.special == dice.Coward {
				arrows, rest = max(arrows-acts, 0), max(acts-arrows, 0)
			}
		}
		switch {
		case rest >= f.fatalActs:
			worth[k] = f.fatalChance
		case rest == 0 || f.stages[arrows] == nil:
			worth[k] = plain[arrows]
		default:
			worth[k] = shifted(plain[arrows], f.actShifts[rest])
		}
	}
}

// hauntCosts is about how much life a haunting costs its player, for one die and for two. These are
// estimates from the rules: a face that can be thrown again is worth little.
var hauntCosts = [dice.Sides + 1][2]float32{
	dice.Arrow: {0.55, 1.1}, dice.Dynamite: {0.45, 1.2}, dice.Beer: {-0.3, -0.7},
	dice.One: {-0.15, -0.3}, dice.Two: {-0.15, -0.3}, dice.Gatling: {-0.05, -0.3},
}

// hauntings values the Ghost's choices, from what one life of each player is worth to its side.
type hauntings struct {
	alive  bang.Seats
	chance float32
	// perLife is how much that chance rises when a player has one life less.
	perLife [bang.MaxSeats]float32
}

func (s *Searcher) weighHauntings(root *line) hauntings {
	table := root.Table
	table.Roller = table.Alive.After(table.Roller)
	h := hauntings{alive: table.Alive, chance: s.judge.Chance(&table, &root.grudges)}
	for seat := range table.Alive.Each() {
		// A haunting seldom puts a player out, so one at their last life is weighed as if at two.
		player := &table.Players[seat]
		life := player.Life
		player.Life = max(life, 2)
		stronger := s.judge.Chance(&table, &root.grudges)
		player.Life--
		h.perLife[seat] = s.judge.Chance(&table, &root.grudges) - stronger
		player.Life = life
	}
	return h
}

func (h *hauntings) worth(seat bang.Seat, face dice.Face, final dice.Tally) float32 {
	return min(max(h.chance+h.perLife[seat]*hauntCosts[face][final[face]-1], 0), 1)
}

func (h *hauntings) payoff(final dice.Tally, worth *throws.Worth) {
	var best float32
	for _, face := range dice.Faces() {
		for seat := range h.alive.Each() {
			if final[face] > 0 {
				best = max(best, h.worth(seat, face, final))
			}
		}
	}
	for k := range worth {
		worth[k] = best
	}
}
