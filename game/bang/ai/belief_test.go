package ai_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
	"saloon/game/bang/roles"
)

func sheriffsOdds(session *bang.Session, suspect bang.Seat) ai.Odds {
	view, memory := session.Game().View(0), ai.Recall(session, session.Step())
	return memory.Belief(&view).Odds(suspect)
}

func TestBeliefStartsFromTheDeck(t *testing.T) {
	session := bangtest.Session(t, "S O D O R", "")
	assert.Equal(t, ai.Odds{roles.Sheriff: 1}, sheriffsOdds(session, 0))
	odds := sheriffsOdds(session, 3)
	assert.InDeltaSlice(t, []float64{0, 0, 0.25, 0.5, 0.25}, odds[:], 1e-9)
}

func TestForcedShotIsNoEvidence(t *testing.T) {
	session := bangtest.Session(t, "S O *D O0 R", "roll 2 G D D D")
	before := sheriffsOdds(session, 2)
	bangtest.Play(t, session, "shoot 0")
	assert.Equal(t, before, sheriffsOdds(session, 2))
}

func TestBeliefRecoversFromAMisclick(t *testing.T) {
	session := bangtest.Session(t, "S5 O O R *D", "roll 1 G G D D, stay, shoot 0")
	require.Greater(t, sheriffsOdds(session, 4)[roles.Outlaw], 0.85)

	// The others each drink their own Beer, which tells little. Then seat 4 plays one loyal turn.
	bangtest.Play(t, session, "roll D D D B B, heal 0, heal 0, roll D D D B G, heal 1, roll D D D B G, heal 2, roll D D D B G, heal 3")
	bangtest.Play(t, session, "roll 1 B B D D, stay, shoot 3, heal 0, heal 0")
	assert.Greater(t, sheriffsOdds(session, 4)[roles.Deputy], 0.6)
	assert.Less(t, sheriffsOdds(session, 4)[roles.Outlaw], 0.15)
}

// logLoss is the mean surprise, in nats, of each seat at each secret role as its turn begins: with
// its belief, and knowing nothing but the roles shown.
func logLoss(t *testing.T, style ai.Level) (informed, ignorant float64) {
	var guesses float64
	bots := bottest.Everyone(ai.New(style))
	for seed := range bottest.Games(400, 4000) {
		bottest.Play(t, 5, seed, bots, func(c *bottest.Choice) {
			if c.View.Ask != bang.AskRoll || c.View.Dice != (dice.Hand{}) {
				return
			}
			belief, prior := c.Memory.Belief(&c.View), new(ai.Memory).Belief(&c.View)
			for seat, chair := range c.Session.Game().Setup().Chairs {
				if seat := bang.Seat(seat); c.View.RoleOf(seat) == roles.Secret {
					informed -= math.Log(belief.Odds(seat)[chair.Role])
					ignorant -= math.Log(prior.Odds(seat)[chair.Role])
					guesses++
				}
			}
		})
	}
	t.Logf("among %s: log-loss %.3f, knowing nothing %.3f", style, informed/guesses, ignorant/guesses)
	return informed / guesses, ignorant / guesses
}

func TestBeliefIsWellUnderKnowingNothing(t *testing.T) {
	for style, share := range map[ai.Level]float64{ai.Easy: 0.6, ai.Bluffer: 0.8, ai.Sloppy: 0.8, ai.Brawler: 0.8, ai.Timid: 0.8, ai.Hard: 0.8} {
		informed, ignorant := logLoss(t, style)
		assert.Less(t, informed, share*ignorant, "%v", style)
	}
}

// At a table of sleepers the early evidence points the wrong way, so the most to ask is little harm.
func TestBeliefIsNotWreckedBySleepers(t *testing.T) {
	informed, ignorant := logLoss(t, ai.Sleeper)
	assert.Less(t, informed, 1.15*ignorant)
}

func ExampleBot() {
	setup, _ := bang.Shuffle(5, 7)
	game, _ := bang.NewGame(setup)
	bot, memory := ai.New(ai.Hard), ai.Memory{}
	for !game.Over() {
		view := game.View(game.Table().Asked)
		move := bot.Choose(&view, &memory, ai.KeyFor(setup.Seed, game.Step()))
		memory.Observe(&view.Table, move)
		if _, err := game.Apply(move); err != nil {
			fmt.Println(err)
			return
		}
	}
	fmt.Println(game.Table().Outcome.Side, "won after", game.Step(), "moves")
	// Output: law won after 145 moves
}
