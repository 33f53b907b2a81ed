package regulars_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
)

func TestDriversNameALevelAndARegular(t *testing.T) {
	for driver, want := range map[bang.Driver]regulars.Player{
		"hard":          {Level: ai.Hard},
		"Expert Dusty":  {Level: ai.Expert, Regular: regulars.Dusty},
		"easy stranger": {Level: ai.Easy},
		"bluffer":       {Level: ai.Bluffer},
		"person":        {},
		"genius dusty":  {},
		"":              {},
	} {
		player, ok := regulars.PlayerOf(driver)
		assert.Equal(t, want, player, driver)
		assert.Equal(t, want.Level != "", ok, driver)
	}
	_, err := regulars.Parse("bob")
	assert.ErrorContains(t, err, `"bob" is not a regular: use one of dusty, hattie`)
}

func TestARegularsSeatSurvivesARecord(t *testing.T) {
	setup, player := bangtest.Setup(t, "S O D O R"), regulars.Player{Level: ai.Hard, Regular: regulars.Nell}
	setup.Chairs[2].Driver = player.Driver()
	game, err := bang.NewGame(setup)
	require.NoError(t, err)
	read, err := bang.ParseSetup(game.Fields())
	require.NoError(t, err)
	again, _ := regulars.PlayerOf(read.Chairs[2].Driver)
	assert.Equal(t, player, again)
}

func TestOnlyTheOldLevelsGetTheKeyThatLeadsToTheSeed(t *testing.T) {
	assert.Equal(t, ai.KeyFor(7, 3), regulars.Player{Level: ai.Normal}.Key(7, 3))
	assert.Equal(t, ai.SealedKeyFor(7, 3), regulars.Player{Level: ai.Expert}.Key(7, 3))
	assert.Equal(t, ai.SealedKeyFor(7, 3), regulars.Player{Level: ai.Easy, Regular: regulars.Colt}.Key(7, 3))
}

func TestFillSeatsTheWantedAndNobodyTwice(t *testing.T) {
	met := map[regulars.ID]bool{}
	for key := range ai.Key(50) {
		seated := regulars.Fill([]regulars.ID{regulars.Amos, "stranger", regulars.Amos, regulars.Lupe}, 4, key)
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(seated))), 4)
		assert.Subset(t, seated, []regulars.ID{regulars.Amos, regulars.Lupe})
		for _, id := range seated {
			met[id] = true
		}
	}
	assert.Len(t, met, len(regulars.All()))
	assert.Equal(t, []regulars.ID{regulars.Nell}, regulars.Fill([]regulars.ID{regulars.Nell, regulars.Colt}, 1, 1))
}

// habits gives, for each regular, what a watcher would count in a move.
var habits = map[regulars.ID]func(c *bottest.Choice, move bang.Move) int{
	regulars.Dusty: func(c *bottest.Choice, move bang.Move) int {
		odds, telling := c.Memory.Explain(&c.View.Table, move)
		return count(telling && move.Seat() != bang.NoSeat && odds[c.View.Role] < 0.8*slices.Max(odds[:]))
	},
	regulars.Hattie: func(c *bottest.Choice, move bang.Move) int {
		strong := !c.View.ThreeWay() && c.View.Players[c.View.Sheriff].Life > 5
		return count(strong && c.View.Ask == bang.AskKeep && kept(c, move, dice.One, dice.Two) < 2)
	},
	regulars.Gideon: func(c *bottest.Choice, move bang.Move) int {
		if move.Verb() != bang.VerbShoot {
			return 0
		}
		return c.Memory.Shots(move.Seat(), c.View.Seat)
	},
	regulars.Pearl: func(c *bottest.Choice, move bang.Move) int { return kept(c, move, dice.Gatling) },
	regulars.Amos:  func(_ *bottest.Choice, move bang.Move) int { return count(move == bang.Stay()) },
	regulars.Nell: func(c *bottest.Choice, move bang.Move) int {
		return count(move.Verb() == bang.VerbShoot && lifeRank(c, move.Seat()) < 0)
	},
	regulars.Mabel: func(c *bottest.Choice, move bang.Move) int {
		return count(move.Verb() == bang.VerbHeal && move.Seat() != c.View.Seat)
	},
	regulars.Colt: func(c *bottest.Choice, move bang.Move) int { return kept(c, move, dice.One, dice.Two) },
	regulars.Winslow: func(c *bottest.Choice, move bang.Move) int {
		return count(move.Verb() == bang.VerbShoot && lifeRank(c, move.Seat()) > 0)
	},
	regulars.Lupe: func(_ *bottest.Choice, move bang.Move) int { return move.Dice().Len() },
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func kept(c *bottest.Choice, move bang.Move, faces ...dice.Face) (n int) {
	for _, face := range faces {
		n += count(c.View.Ask == bang.AskKeep) * (c.View.Dice.Showing(face) &^ move.Dice()).Len()
	}
	return n
}

// lifeRank is above 0 if seat has more life than the other targets have on average, and below 0 if less.
func lifeRank(c *bottest.Choice, seat bang.Seat) (rank int) {
	for other := range c.View.Targets().Each() {
		rank += int(c.View.Players[seat].Life - c.View.Players[other].Life)
	}
	return rank
}

func TestEachMannerShowsAndStaysWithinItsBudget(t *testing.T) {
	plain, judge := ai.New(ai.Hard), ai.NewEvaluator()
	logOdds := func(chance float64) float64 { return math.Log((chance + 1e-6) / (1 - chance + 1e-6)) }
	for _, id := range regulars.All() {
		own, usual, lost, games := 0, 0, 0.0, bottest.Games(4, 20)
		bot := regulars.Player{Level: ai.Hard, Regular: id}.Bot()
		for seed := range games {
			bottest.Play(t, 5, seed, bottest.Everyone(bot), func(c *bottest.Choice) {
				move := plain.Choose(&c.View, &c.Memory, 0)
				own, usual = own+habits[id](c, c.Move), usual+habits[id](c, move)
				if move == c.Move {
					return
				}
				choices := judge.Rank(&c.View, &c.Memory)
				played := choices[slices.IndexFunc(choices, func(choice ai.Choice) bool { return choice.Move == c.Move })]
				lost += choices[0].Chance - played.Chance
				require.True(t, played.Sensible, "%s plays %v", id, c.Move)
				require.LessOrEqual(t, logOdds(choices[0].Chance)-logOdds(played.Chance), 0.4, "%s plays %v", id, c.Move)
			})
		}
		t.Logf("%s shows its habit %d times, where hard would %d times, for %.1f points a game", id, own, usual, 100*lost/float64(5*games))
		assert.Greater(t, float64(own), 1.1*float64(usual), id)
	}
}

func TestEveryRegularFinishesAGameAtEveryLevel(t *testing.T) {
	for i, level := range ai.AllLevels() {
		var bots []ai.Bot
		for _, id := range regulars.Fill(nil, bang.MaxSeats, ai.Key(i)) {
			bots = append(bots, regulars.Player{Level: level, Regular: id}.Bot())
		}
		for _, rules := range []bang.Rules{0, bang.RulesOf(bang.Modules()...)} {
			session := bangtest.DealtWith(t, rules, roles.MaxPlayers-i, 1)
			bottest.Finish(t, session, func(seat bang.Seat) ai.Bot { return bots[seat] }, func(*bottest.Choice) {})
			lines, _ := listen(session, regulars.NewTalk(drivers(regulars.All()...), 1))
			assert.NotEmpty(t, lines)
		}
	}
}

func ExamplePlayerOf() {
	player, _ := regulars.PlayerOf("hard dusty")
	fmt.Println(player.Level, player.Regular)
	// Output: hard dusty
}
