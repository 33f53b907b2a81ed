package bang_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/roles"
)

func TestRulings(t *testing.T) {
	for _, c := range []struct{ rule, seats, moves, want string }{
		{"El Gringo gives an arrow as he goes out", "S O1:el-gringo D O R", "roll 1 G G D D, stay, shoot 1", "S/1 O0 *D O R"},
		{"El Gringo gives one for the shots and one for the Gatling", "S O:el-gringo D O R", "roll 1 G G G D, stay, shoot 1", "S/1 *O5:el-gringo D7 O7 R7"},
		{"El Gringo gives none for his own Dynamite", "S *O:el-gringo D O R", "roll D D D G G", "S O6:el-gringo *D O R"},
		{"El Gringo's arrow can put the roller out before the Beer", "S/7 O:el-gringo *D1/1 O R", "roll 1 B B D D, stay, shoot 1", "S3 O6:el-gringo D0 *O R"},
		{"Bart chooses point by point", "S O:bart-cassidy D O R", "roll 1 1 G D D, stay, shoot 1, shoot 1, pass, arrow", "S *O7/1 D O R"},
		{"Bart may dodge the Gatling", "S O:bart-cassidy D O R", "roll G G G D D, stay, arrow", "S *O/1 D7 O7 R7"},
		{"Bart may not dodge Dynamite", "S *O:bart-cassidy D O R", "roll D D D G G", "S O7 *D O R"},
		{"Pedro discards for Dynamite, and the dice go on", "S *O/2:pedro-ramirez D O R", "roll D D D B G, discard 1, heal 1", "S O/1 *D O R"},
		{"Pedro's pass ends his asks", "S O/3:pedro-ramirez D O R", "roll 1 1 G D D, stay, shoot 1, shoot 1, pass", "S *O6/3 D O R"},
		{"Pedro takes an attack in full", "S/4 O/4:pedro-ramirez D O R", "roll A G G D D, stay", "S5 *O4 D O R"},
		{"Kit discards before his Gatling fires", "S/1:kit-carlson O/2 D O R", "roll G G G D D, stay, discard 1, pass", "S9:kit-carlson *O7/1 D7 O7 R7"},
		{"Vulture Sam gains nothing when he goes out too", "S O1:vulture-sam D O R1", "roll G G G D D, stay", "S O0 *D7 O7 R0"},
		{"Jesse at five heals one a Beer", "S *O5:jesse-jones D O R", "roll B B G D D, stay, heal 1, heal 1", "S O7 *D O R"},
		{"Jesse heals others one", "S5 *O2:jesse-jones D O R", "roll B G G D D, stay, heal 0", "S6 O2 *D O R"},
		{"Slab may pass, and keep the Beer", "S5:slab-the-killer O D O R", "roll 2 B G D D, stay, pass, shoot 2, heal 0", "S6 *O D7 O R"},
		{"Slab's doubled shot is aimed first", "S:slab-the-killer O D O R", "roll 1 2 B D D, stay, double 2, shoot 3, shoot 1", "S *O7 D O6 R"},
		{"Suzy gains nothing with a shot", "S5:suzy-lafayette O D O R", "roll 1 G G D D, stay, shoot 1", "S5 *O7 D O R"},
		{"Dynamite that puts the roller out ends the turn", "S *O1 D O R", "roll D D D 1 1", "S O0 *D O R"},
	} {
		t.Run(c.rule, func(t *testing.T) {
			got, want := bangtest.Session(t, c.seats, c.moves).Game().Table(), bangtest.Session(t, c.want, "").Game().Table()
			for seat := range want.Seats().Each() {
				assert.Equal(t, want.Players[seat].Life, got.Players[seat].Life, "life of seat %d", seat)
				assert.Equal(t, want.Players[seat].Arrows, got.Players[seat].Arrows, "arrows of seat %d", seat)
			}
			assert.Equal(t, want.Roller, got.Roller)
			assert.Equal(t, bang.AskRoll, got.Ask)
		})
	}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		rule, seats, moves string
		want               bang.Outcome
	}{
		{"of two Renegades only the last alive wins", "S1 *R O0 O0 O0 D0 D0 R0", "roll 1 G G D D, stay, shoot 0",
			bang.Outcome{Winners: bang.SeatsOf(1), Side: roles.Renegades, Reason: bang.RenegadeAlone}},
		{"two Renegades left hand it to the Outlaws", "S1 *R O0 O0 O0 D0 D0 R", "roll 1 G G D D, stay, shoot 0",
			bang.Outcome{Winners: bang.SeatsOf(2, 3, 4), Side: roles.Outlaws, Reason: bang.SheriffFell}},
		{"the Sheriff is tested first", "S1 *D O1 O0 R0", "roll G G G D D, stay",
			bang.Outcome{Winners: bang.SeatsOf(2, 3), Side: roles.Outlaws, Reason: bang.SheriffFell}},
		{"El Gringo gives no arrow once the game has ended", "S1/8 O1:el-gringo O0 R0", "roll 1 G G D D, stay, shoot 1",
			bang.Outcome{Winners: bang.SeatsOf(0), Side: roles.Law, Reason: bang.TownCleared}},
		{"three players: a Gatling that takes both is a win by quarry", "D O1 R1", "roll G G G D D, stay",
			bang.Outcome{Winners: bang.SeatsOf(0), Side: roles.Law, Reason: bang.QuarryShot}},
		{"three players: the last alive wins", "D0 O R1", "roll 1 G G D D, stay, shoot 2",
			bang.Outcome{Winners: bang.SeatsOf(1), Side: roles.Outlaws, Reason: bang.LastAlive}},
		{"three players: nobody wins when the last fall together", "D1/4 O0 R1/4", "roll A G G D D",
			bang.Outcome{Reason: bang.AllFell}},
	} {
		t.Run(c.rule, func(t *testing.T) {
			game := bangtest.Session(t, c.seats, c.moves).Game()
			assert.Equal(t, c.want, game.Table().Outcome)
			assert.Empty(t, game.Table().Legal())
			require.ErrorIs(t, game.Table().Check(bang.Roll()), bang.ErrOver)
			onlooker := game.View(bang.NoSeat)
			for seat, chair := range game.Setup().Chairs {
				assert.Equal(t, chair.Role, onlooker.RoleOf(bang.Seat(seat)), "the end shows every role")
			}
		})
	}
}

func TestRoseHitsAnyoneWithFourAlive(t *testing.T) {
	table := bangtest.Session(t, "S:rose-doolan O O R", "").Game().Table()
	assert.Equal(t, bang.SeatsOf(1, 2, 3), table.Reach(dice.One))
	assert.Equal(t, bang.SeatsOf(1, 2, 3), table.Reach(dice.Two))
}

func TestRefusalsSayWhy(t *testing.T) {
	const seats, shot = "S:kit-carlson O/2:pedro-ramirez D0 O R D O", "roll 1 G G D D, stay"
	for _, c := range []struct {
		moves string
		move  bang.Move
		want  error
	}{
		{"", bang.Stay(), bang.ErrNotAsked},
		{"", bang.Roll(dice.One), bang.ErrFaces},
		{"", bang.Roll(dice.One, dice.None, dice.One, dice.One, dice.One), bang.ErrFaces},
		{"", bang.Roll(dice.One, dice.One, dice.One, dice.One, dice.One, dice.One), bang.ErrFaces},
		{"roll 1 G G D D", bang.Reroll(dice.SetOf(0, 4)), bang.ErrLocked},
		{shot, bang.Shoot(0), bang.ErrSelf},
		{shot, bang.Shoot(2), bang.ErrSeatOut},
		{shot, bang.Shoot(3), bang.ErrOutOfReach},
		{shot, bang.Shoot(7), bang.ErrNoSuchSeat},
		{shot + ", shoot 1", bang.Discard(0), bang.ErrOthersArrow},
		{shot + ", shoot 6", bang.Discard(0), bang.ErrNoArrow},
	} {
		_, _, err := bangtest.Session(t, seats, c.moves).Game().Play(c.move)
		require.ErrorIs(t, err, c.want, "%s after %q", c.move, c.moves)
	}
	slab := bangtest.Session(t, "S:slab-the-killer O O R", "roll 1 B G D D, stay").Game()
	assert.ErrorIs(t, slab.Table().Check(bang.Double(dice.Two)), bang.ErrNotShowing)
}

func TestEventsComeInTheOrderOfTheRules(t *testing.T) {
	session := bangtest.Session(t, "S/1 O1/2 D O:el-gringo R", "roll 1 2 G D D, stay, shoot 1")
	assert.Equal(t, []bang.Event{
		bang.Aimed{Roller: 0, Target: 3, Shot: bang.Shot{Face: dice.Two, Hits: 1}},
		bang.Fired{Roller: 0, Cause: bang.ByShots, Hits: bang.Points{1: 1, 3: 1}},
		bang.Wounded{Seat: 1, Cause: bang.ByShots, Lost: 1, Life: 0},
		bang.Wounded{Seat: 3, Cause: bang.ByShots, Lost: 1, Life: 6},
		bang.Eliminated{Seat: 1, Cause: bang.ByShots, Role: roles.Outlaw},
		bang.ArrowsReturned{Seat: 1, Cause: bang.ByElimination, Count: 2, Pile: 8},
		bang.ArrowTaken{Seat: 0, Cause: bang.ByGringo, Held: 2, Pile: 7},
		bang.TurnBegan{Roller: 2},
	}, bangtest.Play(t, session, "shoot 3"))
	assert.Equal(t, roles.Tally{roles.Sheriff: 1, roles.Deputy: 1, roles.Outlaw: 1, roles.Renegade: 1}, session.Game().Table().InPlay())
}
