package ai_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
)

func hardMove(t *testing.T, seats, moves string) bang.Move {
	view, memory := bottest.Asked(bangtest.Session(t, seats, moves))
	return ai.New(ai.Hard).Choose(view, memory, 0)
}

// gain is how much more one move is worth than another.
func gain(t *testing.T, seats, moves string, move, other bang.Move) float64 {
	chances := map[bang.Move]float64{}
	for _, choice := range ai.NewEvaluator().Rank(bottest.Asked(bangtest.Session(t, seats, moves))) {
		chances[choice.Move] = choice.Chance
	}
	return chances[move] - chances[other]
}

func TestSheriffSparesTheLikelyDeputyUntilTheDeputyIsShownDead(t *testing.T) {
	// Seat 4 has healed the Sheriff twice and has one life left. Seats 2 and 3 are out.
	const moves = "roll B B G D D, stay, heal 0, heal 0, roll 1 G G D D, stay"
	assert.Equal(t, bang.Shoot(1), hardMove(t, "S6 O O0 R0 *D1", moves))
	assert.Equal(t, bang.Shoot(4), hardMove(t, "S6 O D0 R0 *O1", moves))
}

func TestOutlawHealsAndSparesTheOtherOutlaw(t *testing.T) {
	// With the Deputy and the Renegade shown, seat 2 can only be the other Outlaw. With an Outlaw
	// shown in the Renegade's place, it can only be the Renegade.
	const friend, foe = "S5 *O O1 D0 R0", "S5 *O R1 D0 O0"
	const beer, shots = "roll B G G D D, stay", "roll 1 G G D D, stay"
	assert.Equal(t, bang.Heal(2), hardMove(t, friend, beer))
	assert.Equal(t, bang.Shoot(0), hardMove(t, friend, shots))

	// Out of the Sheriff's reach, it shoots the seat that has shown itself a friend of the Law.
	const history = "roll B B G D D, stay, heal 0, heal 0, roll 1 G G D D, stay"
	assert.Equal(t, bang.Shoot(1), hardMove(t, "S5 *D3 O O3 R0", history))

	// The Renegade's help against a strong Sheriff is worth less than a partner's.
	assert.Greater(t, gain(t, friend, beer, bang.Heal(2), bang.Heal(1)), gain(t, foe, beer, bang.Heal(2), bang.Heal(1)))
}

func TestRenegadeKeepsAWeakSheriffAliveUntilTheOutlawsAreGone(t *testing.T) {
	const beer, shot = "roll B G G D D, stay", "roll 1 G G D D, stay"
	const outlawLives, deputyLives = "S3 *R7 O3 D0 O0", "S3 *R7 D3 O0 O0"
	assert.Equal(t, bang.Heal(0), hardMove(t, outlawLives, beer))
	assert.Equal(t, bang.Shoot(2), hardMove(t, outlawLives, shot))

	// Sid Ketchum's gift shows what the Sheriff's life is worth by itself. A Beer for him also makes the
	// giver look like the Deputy, which is worth having even with the Outlaws gone.
	assert.Equal(t, bang.Heal(0), hardMove(t, "S3 *R7:sid-ketchum O6 D0 O0", ""))
	assert.Equal(t, bang.Heal(1), hardMove(t, "S3 *R7:sid-ketchum D6 O0 O0", ""))

	// The Deputy must fall first, and then the Sheriff.
	assert.Equal(t, bang.Shoot(2), hardMove(t, deputyLives, shot))
	const alone = "S3 *R7 D0 O0 O0"
	assert.Equal(t, bang.Heal(1), hardMove(t, alone, beer))
	assert.Zero(t, hardMove(t, alone, "roll 1 2 B G G").Dice()&0b11, "it keeps both shots")
}

func TestThreePlayersDoNotHandTheWinToTheHunter(t *testing.T) {
	// The Deputy hunts the Renegade, and is hunted by the Outlaw. The Renegade wins by shooting the Outlaw.
	assert.Equal(t, bang.Shoot(2), hardMove(t, "*D2 O8 R1", "roll 1 G G D D, stay"), "it takes its quarry")
	assert.Equal(t, bang.Heal(0), hardMove(t, "*D1 O6 R6", "roll B G G D D, stay"), "it keeps out of its hunter's reach")
	assert.Equal(t, bang.Heal(1), hardMove(t, "*D7 O1 R8", "roll B G G D D, stay"), "it denies its quarry an easy win")
}

func TestBartTakesAnArrowToLive(t *testing.T) {
	assert.Equal(t, bang.TakeArrow(), hardMove(t, "S O1:bart-cassidy D O R", "roll 1 G G D D, stay, shoot 1"))
}

func TestDeputyBreaksUpAGatlingThatWouldKillTheSheriff(t *testing.T) {
	assert.NotZero(t, hardMove(t, "S1 O *D O R", "roll G G G 1 1").Dice()&0b111)
}
