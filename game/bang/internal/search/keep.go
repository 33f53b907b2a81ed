package search

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/throws"
)

// nearAttack is the size of pile from which an attack is likely enough to play out every hand after
// it as well as before.
const nearAttack = 3

// forecast is what each final hand is worth, for each number of arrows taken on the way to it.
//
// A thorough search plays out every hand for every number of arrows, which gains about a fifth of a point
// a game. Any other plays them out with no more arrows, and again just after a near attack. Other arrows
// then shift the odds of every hand as they shift those of a blank one.
type forecast struct {
	// room holds the stage for each number of arrows that gets one of its own.
	room [throws.MaxArrows + 1]stage
	// stages and shifts say, for each number of arrows, where hands are played out and by how much
	// the odds then shift. A nil stage means that the turn ended, at that chance.
	stages [throws.MaxArrows + 1]*stage
	shifts throws.Worth
	// shiftsFired is for hands that fire the Gatling, which sends the arrows back.
	shiftsFired throws.Worth
	arrowsLeft  int

	// actShifts is the shift for each number of the special die's Bullets or Broken Arrows. From
	// fatalActs on the roller is out, at fatalChance.
	special     dice.Die
	actShifts   [throws.MaxActs + 1]float32
	fatalActs   int
	fatalChance float32
	// withoutActs is the worth of the hand that is being valued.
	withoutActs throws.Worth
}

// stage is a position that final hands are played out from, and their results so far.
type stage struct {
	line   line
	toHeal bang.Seats
	// chances is by the [effect] of a hand. It holds the chance plus 1, so that 0 is "not yet".
	chances [2][symbols][symbols][symbols][symbols]float32
}

// symbols is how many counts of one symbol there are: from none to six dice with one double.
const symbols = dice.Most + 2

// solveThrows values every way of keeping the dice.
func (s *Searcher) solveThrows(root *line) {
	if root.Players[root.Roller].Ghost {
		hauntings := s.weighHauntings(root)
		s.solver.Solve(&root.Table, hauntings.payoff)
		return
	}
	s.makeForecast(root)
	s.solveForecast(root)
}

func (s *Searcher) makeForecast(root *line) {
	s.hasty = true
	f := &s.forecast
	f.arrowsLeft = root.ArrowsLeft()
	from := &f.room[0]
	s.setStage(from, root)
	blank := s.blank(root)
	arrows, fired := *root, float32(1)
	for k := range f.stages {
		if k > 0 && (f.stages[k-1] == nil || !arrows.SupposeArrows(1)) {
			f.stages[k], f.shifts[k] = nil, s.judge.Chance(&arrows.Table, &arrows.grudges)
			continue
		}
		chance := s.blank(&arrows)
		if s.thorough && k > 0 || k == f.arrowsLeft && k <= nearAttack {
			from, blank = &f.room[k], chance
			s.setStage(from, &arrows)
		}
		if k == f.arrowsLeft {
			fired = odds(chance) / odds(blank)
		}
		f.stages[k], f.shifts[k], f.shiftsFired[k] = from, odds(chance)/odds(blank), fired
	}
}

func (s *Searcher) solveForecast(root *line) {
	if root.Rules == 0 {
		s.solver.Solve(&root.Table, s.payoff)
		return
	}
	s.setActs(root)
	s.solver.SolveActs(&root.Table, s.payoffWithModules)
}

func (s *Searcher) payoff(final dice.Tally, worth *throws.Worth) {
	f := &s.forecast
	final = effect(&s.me.Table, final)
	shifts := &f.shifts
	if int(final[dice.Gatling]) >= s.me.GatlingNeeds() {
		shifts = &f.shiftsFired
	}
	var from *stage
	var chance float32
	for k, stage := range f.stages {
		if stage == nil {
			worth[k] = f.shifts[k]
			continue
		}
		if stage != from {
			from, chance = stage, s.playHand(stage, final)
		}
		worth[k] = shifted(chance, shifts[k])
	}
}

// shifted returns the chance whose odds are shift times those of chance.
func shifted(chance, shift float32) float32 { return chance * shift / (1 - chance + chance*shift) }

// effect strips a final hand of the dice that do nothing, so that hands which end alike are played once.
func effect(table *bang.Table, final dice.Tally) dice.Tally {
	final[dice.Arrow] = 0
	final[dice.Dynamite] = min(final[dice.Dynamite]/bang.DynamiteLimit, 1) * bang.DynamiteLimit
	if needs := int8(table.GatlingNeeds()); !table.Traits(table.Roller).DiscardsPerGatling {
		final[dice.Gatling] = min(final[dice.Gatling]/needs, 1) * needs
	}
	return final
}

func (s *Searcher) playHand(from *stage, final dice.Tally) float32 {
	known := &from.chances[final[dice.Dynamite]/bang.DynamiteLimit][final[dice.Gatling]][final[dice.One]][final[dice.Two]][final[dice.Beer]]
	if *known == 0 {
		next := from.line
		next.SupposeSymbols(final)
		s.toHeal = from.toHeal
		*known = 1 + s.finish(&next)
	}
	return *known - 1
}

// blank is the chance of winning if the dice did nothing more.
func (s *Searcher) blank(from *line) float32 {
	next := *from
	next.SupposeFinal(dice.Hand{})
	return s.finish(&next)
}

// setStage also shortlists who may get Beer: the roller, and whoever else it would help most to heal.
func (s *Searcher) setStage(st *stage, from *line) {
	*st = stage{line: *from, toHeal: bang.SeatsOf(from.Roller)}
	beer := *from
	beer.SupposeFinal(dice.Hand{dice.Beer})
	best := s.blank(from)
	for seat := range sensibleToHeal(&beer.Table, s.me.Role).Without(from.Roller).Each() {
		if chance := s.try(&beer, bang.Heal(seat)); chance > best {
			best, st.toHeal = chance, bang.SeatsOf(from.Roller, seat)
		}
	}
}

// odds keeps clear of 0 and of infinity, so that any two can be divided.
func odds(chance float32) float32 { return (chance + 1e-4) / (1 - chance + 1e-4) }
