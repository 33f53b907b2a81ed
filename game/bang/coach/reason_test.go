package coach_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
)

// reasonCases holds a position for each cause, and the same position with that cause taken away.
// Where only the seats or only the moves differ, the other is left empty.
var reasonCases = []struct {
	cause                coach.Cause
	seat                 bang.Seat
	seats, moves         string
	better, worse        string
	seatsAfter, movesNow string
}{
	{coach.GatlingHitsFriend, 0, "S1 O1 *D O1 R1", "roll G G G D D", "reroll 0 1 2", "stay", "S1:paul-regret O1 *D O1 R1", ""},
	{coach.TakesOut, 1, "*D3 R1 O3", "roll 1 G D D D", "shoot 1", "shoot 2", "*D3 R3 O1", ""},
	{coach.Enemy, 0, "S3 *O D O R", "roll 1 G D D D", "shoot 0", "shoot 2", "S3 *D O O R", ""},
	{coach.Friend, 0, "S4 *D O O R", "roll 1 G D D D", "shoot 2", "shoot 0", "S4 *O D O R", ""},
	{coach.ShowsRole, 0, "S *O D O R", "roll 1 G D D D", "shoot 2", "shoot 0", "", "roll 1 1 D D D, shoot 0"},
	{coach.Weakest, 1, "*S O3 D0 O R0", "roll 1 G D D D", "shoot 1", "shoot 3", "*S O D0 O3 R0", ""},
	{coach.AlreadyOut, 1, "*S O1 D0 O2 R0", "roll 1 1 D D D, shoot 1", "shoot 3", "shoot 1", "*S O2 D0 O3 R0", ""},
	{coach.NeedsLife, 0, "*S2 O O R", "roll B B B 1 1", "stay", "reroll 0 1 2", "*S O O R", ""},
	{coach.FullLife, 0, "*S O O R", "roll B B B 1 1", "reroll 0 1 2", "stay", "*S2 O O R", ""},
	{coach.AttackIsNear, 0, "*S3/2 O/2 O/2 R/2", "roll 1 2 G 1 2", "stay", "reroll 2", "*S3 O O R", ""},
	{coach.AttackHurtsEnemy, 0, "S/8 O0 O0 *R", "roll 1 1 1 1 1", "reroll 0 1 2", "stay", "S O0 O0 *R", ""},
	{coach.ChiefProtects, 0, "+chief *S4/3 O/2 O/1 R/1", "roll A 1 1 1 1", "take chief", "take plain", "+chief *S4/1 O/6 O R", ""},
	{coach.ChiefCountsDouble, 1, "+chief *S4/1 O/6 O R", "roll A 1 1 1 1", "take plain", "take chief", "+chief *S4/3 O/2 O/1 R/1", ""},
	{coach.DynamiteIsNear, 0, "*S1 O O R", "roll D D 1 B G", "stay", "reroll 4", "", "roll 2 2 1 B G"},
	{coach.GatlingReturnsArrows, 2, "S3 O *D4/4 O R", "roll G G G 1 1", "stay", "reroll 0 1 2", "S3 O/4 *D4 O R", ""},
	{coach.GatlingHitsEnemies, bang.NoSeat, "*S O O R", "roll G G G 1 1", "stay", "reroll 0 1 2", "", "roll G B A 1 1"},
	{coach.ShotHitsEnemy, 0, "S5 *O O0 R0", "roll 1 1 B B B", "reroll 2 3 4", "reroll 0 1 2 3 4", "", "roll G B B B B"},
	{coach.ShotHitsFriend, 0, "S5 O *D O0 R", "roll 2 2 1 1 D", "reroll 0 1", "stay", "S5 D *O O0 R", ""},
	{coach.BetterTarget, 0, "S *O D O R", "roll 2 1 1 1 1", "reroll 0", "stay", "", "roll 1 1 1 1 1"},
	{coach.GatlingIsFar, bang.NoSeat, "*S O O R", "roll G 1 1 1 2", "reroll 0", "stay", "", "roll G G G 1 2"},
	{coach.IdleDie, bang.NoSeat, "*S O O R", "roll A 1 1 1 2", "reroll 0", "stay", "", "roll 1 1 1 1 2"},
	{coach.Ability, 1, "*S3/4 O4/2:el-gringo D0 O5/2 R0", "roll 1 G D D D", "shoot 3", "shoot 1", "*S3/4 O4/2 D0 O5/2 R0", ""},
	{coach.Strongest, 0, "S *R O3 O0", "roll 1 G D D D", "shoot 0", "shoot 2", "S3 *R O O0", ""},
	{coach.HealthyEnough, 0, "*S7:slab-the-killer O3 O0 R0", "roll B 1 D G G, stay", "double 1", "pass", "*S1:slab-the-killer O3 O0 R0", ""},
	{coach.HoldsArrows, 1, "*O S8/5:bart-cassidy O R", "roll 1 G D D D, shoot 1", "pass", "arrow", "*O S8:bart-cassidy O R", ""},
	{coach.AttackIsFar, bang.NoSeat, "*O S4/3:bart-cassidy O R", "roll 1 G D D D, shoot 1", "arrow", "pass", "*O S4/3:bart-cassidy O/4 R", ""},
	{
		coach.GreaterDanger, 3, "S6 *R O O", healsSheriff + "roll D D G G A, stay, " + shootsSheriff + "roll 1 G D D D", "shoot 3", "shoot 1",
		"", shootsSheriff + "roll D D G G A, stay, " + healsSheriff + "roll 1 G D D D",
	},
}

// Whole turns of a neighbour of the Sheriff, which make a Renegade or an Outlaw the likelier role.
const (
	healsSheriff  = "roll B B D D G, stay, heal 0, heal 0, "
	shootsSheriff = "roll 1 1 D D G, stay, shoot 0, shoot 0, "
)

func TestEveryCauseHasACase(t *testing.T) {
	var tested, all []coach.Cause
	for _, row := range reasonCases {
		tested = append(tested, row.cause)
	}
	for cause := coach.NoOneCause + 1; cause <= coach.Ability; cause++ {
		all = append(all, cause)
	}
	assert.ElementsMatch(t, all, tested)
}

func move(t *testing.T, text string) bang.Move {
	t.Helper()
	parsed, err := bang.ParseMove(text)
	require.NoError(t, err)
	return parsed
}

// lead is how much more chance the evaluator gives to one move than to another.
func lead(session *bang.Session, better, worse bang.Move) (lead float64) {
	for _, choice := range ai.NewEvaluator().Rank(bottest.Asked(session)) {
		switch choice.Move {
		case better:
			lead += choice.Chance
		case worse:
			lead -= choice.Chance
		}
	}
	return lead
}

func TestAdviceChangesWhenItsCauseIsTakenAway(t *testing.T) {
	for _, row := range reasonCases {
		better, worse := move(t, row.better), move(t, row.worse)
		session := bangtest.Session(t, row.seats, row.moves)
		assert.Positive(t, lead(session, better, worse), "%v", row)

		view, memory := bottest.Asked(session)
		why := coach.New().Why(view, memory, better, worse)
		assert.Equal(t, []int{int(row.cause), int(row.seat)}, []int{int(why[0].Cause), int(why[0].Seat)}, "%v", row)

		without := bangtest.Session(t, cmp.Or(row.seatsAfter, row.seats), cmp.Or(row.movesNow, row.moves))
		assert.LessOrEqual(t, lead(without, better, worse), 0.0, "%v", row)
	}
}

func TestADeputyIsToldThatTheGatlingWouldHitTheSheriff(t *testing.T) {
	advice := coach.New().Hint(bottest.Asked(bangtest.Session(t, "S2 O3:vulture-sam *D O R", "roll G G G 1 A")))
	assert.Equal(t, coach.GatlingHitsFriend, advice.Why[0].Cause)
	assert.Equal(t, bang.Seat(0), advice.Why[0].Seat)
	assert.Less(t, advice.Why[0].Chance, advice.Why[0].Otherwise)
}

func TestMostMistakesHaveAReason(t *testing.T) {
	c, mistakes, explained := coach.New(), 0, 0
	for seed := range bottest.Games(6, 120) {
		session := bottest.Play(t, 3+int(seed%6), seed, bottest.Everyone(ai.New(ai.Sloppy)), ignore)
		for seat := range bang.Seat(3) {
			report, err := c.Review(t.Context(), session, seat)
			require.NoError(t, err)
			for _, decision := range report.Decisions {
				if decision.Mistake() {
					mistakes++
				}
				if decision.Why[0].Cause != coach.NoOneCause {
					explained++
					assert.NotEqual(t, decision.Best, decision.Why[0].Instead)
				}
			}
		}
	}
	t.Logf("%d of %d mistakes have a reason", explained, mistakes)
	assert.Greater(t, 4*explained, 3*mistakes)
}

func TestChancesAreComparedInProportion(t *testing.T) {
	assert.True(t, coach.AboutAsGood(0.505, 0.5))
	assert.False(t, coach.AboutAsGood(0.015, 0.01))
	assert.False(t, coach.AboutAsGood(0.99, 0.985), "the chance of losing grows by half")
	assert.True(t, coach.AboutAsGood(0.0002, 0.0001), "too small to be sure of")
}

func TestTheChartIsScaledToLowChances(t *testing.T) {
	for highest, want := range map[float64]float64{0.03: 0.05, 0.15: 0.2, 0.6: 1} {
		assert.InDelta(t, want, coach.Report{Chart: []coach.Point{{Chance: 0.01}, {Chance: highest}, {}}}.Ceiling(), 0)
	}
}

func TestHabitsPutTheCommonestMistakeFirst(t *testing.T) {
	mistake := func(cause coach.Cause, loss float64) coach.Decision {
		return coach.Decision{Loss: loss, Why: coach.Reasons{{Cause: cause}}}
	}
	assert.Equal(t, []coach.Habit{{Cause: coach.IdleDie, Times: 3, Games: 2, Loss: 0.375}, {Cause: coach.Friend, Times: 1, Games: 1, Loss: 0.5}},
		coach.Habits(
			coach.Report{Decisions: []coach.Decision{mistake(coach.Friend, 0.5), mistake(coach.IdleDie, 0.125), mistake(coach.IdleDie, 0.125)}},
			coach.Report{Decisions: []coach.Decision{mistake(coach.NoOneCause, 0.5), mistake(coach.IdleDie, 0.125)}},
		))
}
