package coach_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
	"saloon/game/bang/roles"
)

// bruteOdds throws every possible set of faces on the real rules.
func bruteOdds(t *testing.T, game *bang.Game, again dice.Set) (odds coach.Odds) {
	throws := int(math.Pow(dice.Sides, float64(again.Len())))
	for n := range throws {
		var faces []dice.Face
		for die := range again.Each() {
			faces, n = append(faces, game.Table().Row().Die(die).Side(n%dice.Sides)), n/dice.Sides
		}
		trial := game.Clone()
		if trial.Table().Ask == bang.AskKeep {
			_, err := trial.Apply(bang.Reroll(again))
			require.NoError(t, err)
		}
		for move := bang.Roll(faces...); move != (bang.Move{}); move = afterThrow(trial.Table()) {
			_, events, err := trial.Play(move)
			require.NoError(t, err)
			count(&odds, events, game.Table().GatlingNeeds(), 1/float64(throws))
		}
	}
	return odds
}

// afterThrow answers what a throw itself asks, and then gives no move.
func afterThrow(table *bang.Table) bang.Move {
	if table.Ask == bang.AskTake || table.Ask == bang.AskBroken {
		return table.Legal()[0]
	}
	return bang.Move{}
}

func count(odds *coach.Odds, events []bang.Event, gatlingNeeds int, share float64) {
	for _, event := range events {
		switch e := event.(type) {
		case bang.Attacked:
			odds.Attack += share
		case bang.Exploded:
			odds.Dynamite += share
		case bang.Wounded:
			if e.Cause == bang.ByBullet {
				odds.Bullet += share
			}
		case bang.Thrown:
			if int(e.Row().Symbols()[dice.Gatling]) >= gatlingNeeds {
				odds.Gatling += share
			}
		default:
		}
	}
}

func TestOddsEqualBruteForce(t *testing.T) {
	for seats, moves := range map[string]string{
		"S O/4 D/2 O R":                             "roll A G G 1 B",
		"S:black-jack O/7 D O R":                    "roll D D G 2 B",
		"S:willy-the-kid O/5 D O R":                 "roll G D 1 1 B",
		"+chief S O/4 D/4 O R":                      "roll D D G 1 B",
		"+dice,characters S:jose-delgado O/7 D O R": "die loudmouth, roll D D G 1 B GG",
		"+dice,characters S:bill-noface O/7 D O R":  "die coward, roll A D D G B, reroll 3, roll G",
		"+ghost S *O0 D O/7 R":                      "roll A A, stay, haunt 2 A",
	} {
		game := bangtest.Session(t, seats, moves).Game()
		for _, move := range game.Table().Legal() {
			again := move.Dice() | game.Table().Throwing
			if again == 0 {
				continue
			}
			want, got := bruteOdds(t, game, again), coach.ThrowOdds(game.Table(), again)
			assert.InDeltaSlice(t, []float64{want.Attack, want.Dynamite, want.Gatling, want.Bullet},
				[]float64{got.Attack, got.Dynamite, got.Gatling, got.Bullet}, 1e-9, "%s: %v", seats, move)
		}
	}
}

func TestHintGivesRealFigures(t *testing.T) {
	// On the last reroll, the Outlaw needs one more 1 from two dice, as a 2 cannot reach the Sheriff.
	session := bangtest.Session(t, "S2 *O/1 D/6 O R", "roll 1 D D B B, reroll 3 4, roll B B")
	advice := coach.New().Hint(bottest.Asked(session))
	assert.Equal(t, bang.Reroll(dice.SetOf(3, 4)), advice.Best.Move)
	assert.Equal(t, bang.Seat(0), advice.Best.Finish.Seat)
	assert.InDelta(t, 11.0/36, advice.Best.Finish.Chance, 1e-6)
	assert.InDelta(t, 1.0/36, advice.Best.Throw.Attack, 1e-9)
	assert.Equal(t, 3, advice.Best.AttackCost)
	require.True(t, advice.HasNext)
	assert.Less(t, advice.Next.Chance, advice.Best.Chance)
}

func TestHintSeesAWin(t *testing.T) {
	advice := coach.New().Hint(bottest.Asked(bangtest.Session(t, "S1 *O D O R", "roll 1 G G D D, stay")))
	assert.Equal(t, bang.Shoot(0), advice.Best.Move)
	assert.True(t, advice.Best.Wins)
	assert.Equal(t, bang.SeatsOf(0), advice.Best.Kills)
	assert.False(t, advice.Next.Wins)
}

func TestHintIsTheHardBotsMoveAndUsesNoSecret(t *testing.T) {
	c := coach.New()
	for seed := range uint64(6) {
		bottest.Play(t, 3+int(seed), seed, bottest.Everyone(ai.New(ai.Hard)), func(at *bottest.Choice) {
			if at.Session.Step()%5 != 0 {
				return
			}
			advice, twin := c.Hint(&at.View, &at.Memory), bangtest.Redeal(t, at.Session, at.View.Seat)
			require.Equal(t, at.Move, advice.Best.Move)
			require.Equal(t, advice, c.Hint(bottest.Asked(twin)))
			require.Equal(t, coach.Evidence(at.Session, at.Session.Step(), 1), coach.Evidence(twin, twin.Step(), 1))
		})
	}
}

func TestWarningIsForAnAvoidableLoss(t *testing.T) {
	for _, c := range []struct {
		why, seats, moves string
		move              bang.Move
		want              bool
	}{
		{"a Deputy's Gatling with the Sheriff at one", "S1 O *D O R", "roll G G G D 1", bang.Stay(), true},
		{"a Beer can save him first", "S1 O *D O R", "roll G G G D B", bang.Stay(), false},
		{"that Beer given to somebody else", "S1 O *D5 O R", "roll G G G D B, stay", bang.Heal(2), true},
		{"a Renegade's deadly shot too early", "S1 *R D O O", "roll 1 G G D D, stay", bang.Shoot(0), true},
		{"the same shot by an Outlaw", "S1 *O D O R", "roll 1 G G D D, stay", bang.Shoot(0), false},
		{"every move loses", "S1 O *D O R", "roll G G G D 1, stay", bang.Shoot(1), false},
		{"a Sheriff who takes the last wound", "S1:bart-cassidy *O D O R", "roll 1 G G D D, stay, shoot 0", bang.Pass(), true},
	} {
		view, memory := bottest.Asked(bangtest.Session(t, c.seats, c.moves))
		assert.Equal(t, c.want, coach.New().Fatal(view, memory, c.move), c.why)
	}
}

func TestEvidenceIsFreeChoicesOnly(t *testing.T) {
	session := bangtest.Session(t, "S5/1 *O:kit-carlson D O R", "roll 1 1 B G D, stay, shoot 0, shoot 2, heal 0, discard 0")
	assert.Equal(t, []coach.Clue{
		{Step: 1, By: 1, Deed: coach.Kept, Keeping: coach.KeptShotsAtSheriff, Target: bang.NoSeat, Suggests: roles.Deputy},
		{Step: 2, By: 1, Deed: coach.Shot, Target: 0, Suggests: roles.Outlaw},
		{Step: 3, By: 1, Deed: coach.Shot, Target: 2, SparedSheriff: true, Suggests: roles.Deputy},
		{Step: 4, By: 1, Deed: coach.Healed, Target: 0, Suggests: roles.Deputy},
	}, coach.Evidence(session, session.Step(), 1), "the Sheriff held the only arrow")
	assert.Empty(t, coach.Evidence(session, session.Step(), 2))
}

func TestKeptDiceCanBeEvidence(t *testing.T) {
	session := bangtest.Session(t, "S O *D O0 R", "roll 2 G G D D, stay")
	assert.Equal(t, []coach.Clue{{Step: 1, By: 2, Deed: coach.Kept, Keeping: coach.KeptShotsAtSheriff, Target: bang.NoSeat, Suggests: roles.Outlaw}},
		coach.Evidence(session, session.Step(), 2), "that 2 can only hit the Sheriff")
}

func BenchmarkHintAtEightPlayers(b *testing.B) {
	view, memory := bottest.Asked(bangtest.Session(b, "*S6/2:rose-doolan O5/2 D4 O6/2 R3 O7 D2 R5", "roll 1 2 B G G"))
	c := coach.New()
	for b.Loop() {
		c.Hint(view, memory)
	}
}

func ExampleThrowOdds() {
	setup, _ := bang.Shuffle(5, 1)
	game, _ := bang.NewGame(setup)
	fmt.Printf("three Dynamite from five dice: %.1f%%\n", 100*coach.ThrowOdds(game.Table(), dice.All).Dynamite)
	// Output: three Dynamite from five dice: 3.5%
}
