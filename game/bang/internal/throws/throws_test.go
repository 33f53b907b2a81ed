package throws_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/throws"
)

// payoff is uneven on purpose, so that no simple rule plays it well.
func payoff(final dice.Tally, arrows, acts int) float32 {
	score := 3*int(final[dice.One]) + int(final[dice.Beer]*final[dice.Beer]) + 9*int(final[dice.Gatling]/3) - 2*int(final[dice.Dynamite])
	return float32(50+score+int(final[dice.Two])-3*min(arrows, throws.MaxArrows)-5*min(acts, throws.MaxActs)) / 128
}

// situation is the dice, with any blank ones still to land, and what has happened on the way.
type situation struct {
	faces                 [dice.Most]dice.Face
	arrows, acts, rerolls int
}

// brute is expectimax over each die by itself, straight from the rules.
type brute struct {
	row          dice.Row
	dynamiteFree bool
	known        map[situation]float32
}

func (b brute) throw(s situation, again dice.Set) float32 {
	for die := range again.Each() {
		s.faces[die] = dice.None
	}
	s.rerolls--
	return b.worth(s)
}

func (b brute) worth(s situation) (worth float32) {
	slices.Sort(s.faces[:b.row.Len()-1])
	if known, ok := b.known[s]; ok {
		return known
	}
	defer func() { b.known[s] = worth }()
	die := slices.Index(s.faces[:b.row.Len()], dice.None)
	if die < 0 {
		return b.best(s)
	}
	for _, face := range b.row.Die(die).Faces() {
		next := s
		next.faces[die] = face
		if face == dice.Arrow {
			next.arrows = min(next.arrows+1, throws.MaxArrows)
		}
		if face == dice.Bullet || face == dice.BrokenArrow {
			next.acts++
		}
		worth += b.worth(next) / dice.Sides
	}
	return worth
}

func (b brute) best(s situation) float32 {
	row := b.row.Row(dice.Hand(s.faces[:dice.Count]), s.faces[dice.Count])
	best := payoff(row.Symbols(), s.arrows, s.acts)
	if s.rerolls == 0 || row.Showing(dice.Dynamite).Len() >= bang.DynamiteLimit {
		return best
	}
	for again := dice.Set(1); again <= row.All(); again++ {
		if b.dynamiteFree || again&row.Showing(dice.Dynamite) == 0 {
			best = max(best, b.throw(s, again))
		}
	}
	return best
}

func solved(table *bang.Table) (*throws.Solver, brute, situation) {
	solver := new(throws.Solver)
	solver.SolveActs(table, func(final dice.Tally, acts int, worth *throws.Worth) {
		for arrows := range worth {
			worth[arrows] = payoff(final, arrows, acts)
		}
	})
	now := situation{rerolls: int(table.Rerolls)}
	copy(now.faces[:], table.Row().Faces())
	return solver, brute{table.Row(), table.Traits(table.Roller).RerollsDynamite, map[situation]float32{}}, now
}

func TestSolverEqualsBruteForce(t *testing.T) {
	for _, c := range []struct{ seats, moves string }{
		{"S O O R", "roll A D G 1 B"},
		{"S:black-jack O O R", "roll D D G G B"},
		{"S:lucky-duke O O R", "roll D D 2 A G"},
		{"+dice S O O R", "die loudmouth, roll A D G 1 X"},
		{"+dice S O O R", "die coward, roll A B G 1 D"},
		{"+dice S:black-jack O O R", "die coward, roll D B G 1 D"},
		{"+dice S:lucky-duke O O R", "die loudmouth, roll D D G 1 22"},
		{"+all S:jose-delgado O O R", "die loudmouth, roll D B G 1 2 GG"},
		{"+ghost S *O0 D O R", "roll B 1"},
	} {
		table := bangtest.Session(t, c.seats, c.moves).Game().Table()
		solver, b, now := solved(table)
		for _, move := range table.Legal() {
			want := payoff(table.Row().Symbols(), 0, 0)
			if move != bang.Stay() {
				want = b.throw(now, move.Dice())
			}
			assert.InDelta(t, want, solver.Again(move.Dice()), 1e-5, "%v: %v", c, move)
		}
	}
}

func TestFirstThrowCountsTheHaunting(t *testing.T) {
	table := *bangtest.Session(t, "+dice,ghost S *O0 D O R", "roll A A, stay, haunt 2 A, die coward").Game().Table()
	table.Rerolls = 2
	solver, b, now := solved(&table)
	now.faces[0], now.faces[1], now.arrows = dice.Arrow, dice.Arrow, 2
	assert.InDelta(t, b.throw(now, table.Throwing), solver.First(), 1e-5)
}

func TestOddsOfAThrow(t *testing.T) {
	for _, c := range []struct {
		seats, moves string
		thrown       dice.Set
		want         throws.Odds
	}{
		{"S O/8 O R", "roll D D G G B", dice.SetOf(4), throws.Odds{Attack: 1. / 6, Dynamite: 1. / 6, Gatling: 1. / 6}},
		{"+chief S O/8 O R", "roll D G G B B", dice.SetOf(3, 4), throws.Odds{Attack: 1. / 36, Dynamite: 1. / 36, Gatling: 11. / 36}},
		{"+dice S O O R", "die loudmouth, roll D D G B 11", dice.SetOf(3, 4), throws.Odds{Dynamite: 11. / 36, Gatling: 1. / 6, Bullet: 1. / 6}},
		{"+dice S O O R", "die coward, roll B B G G 1", dice.SetOf(4), throws.Odds{}},
		{"+characters S:bill-noface O/7 O R", "roll A B B B B", dice.SetOf(4), throws.Odds{Attack: 1. / 6}},
		{"+ghost S *O0 D O R", "roll D D, haunt 2 D", dice.SetOf(2, 3, 4), throws.Odds{Dynamite: 91. / 216, Gatling: 1. / 216}},
		{"+ghost S *O0 D/8 O R", "", dice.SetOf(0, 1), throws.Odds{}},
	} {
		got := throws.OddsOf(bangtest.Session(t, c.seats, c.moves).Game().Table(), c.thrown)
		assert.InDeltaSlice(t,
			[]float64{c.want.Attack, c.want.Dynamite, c.want.Gatling, c.want.Bullet},
			[]float64{got.Attack, got.Dynamite, got.Gatling, got.Bullet}, 1e-12, c.seats)
	}
}
