package ai_test

import (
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

// surprise is a log-loss being summed: the mean surprise at a secret role, in nats.
type surprise struct{ total, guesses float64 }

func (s *surprise) add(belief ai.Belief, view *bang.View, setup bang.Setup) {
	for seat, chair := range setup.Chairs {
		if seat := bang.Seat(seat); view.RoleOf(seat) == roles.Secret {
			s.total -= math.Log(belief.Odds(seat)[chair.Role])
			s.guesses++
		}
	}
}

func (s surprise) mean() float64 { return s.total / s.guesses }

// The study's figures were set with Brawler and Timid out of sight.
func TestExpertsBeliefBeatsKnowingNothingAmongEveryStyle(t *testing.T) {
	for style, share := range map[ai.Level]float64{
		ai.Easy: 0.5, ai.Normal: 0.6, ai.Hard: 0.4, ai.Sloppy: 0.6, ai.Bluffer: 0.75, ai.Sleeper: 0.97, ai.Brawler: 0.85, ai.Timid: 0.6,
	} {
		var expert, hard, nothing surprise
		for seed := range bottest.Games(25, 400) {
			memory := ai.MemoryFor(ai.New(ai.Expert))
			bottest.Play(t, 5, seed, bottest.Everyone(ai.New(style)), func(c *bottest.Choice) {
				if setup := c.Session.Game().Setup(); c.View.Ask == bang.AskRoll && c.View.Dice == (dice.Hand{}) {
					expert.add(memory.ExpertBelief(&c.View), &c.View, setup)
					hard.add(memory.Belief(&c.View), &c.View, setup)
					nothing.add(new(ai.Memory).Belief(&c.View), &c.View, setup)
				}
				memory.Observe(&c.View.Table, c.Move)
			})
		}
		t.Logf("among %s: expert %.3f, hard %.3f, knowing nothing %.3f", style, expert.mean(), hard.mean(), nothing.mean())
		assert.Less(t, expert.mean(), share*nothing.mean(), style)
	}
}

// afterTwoRounds returns the Sheriff's log-loss at a table of that level, by each of our three beliefs.
func afterTwoRounds(t *testing.T, level ai.Level) (tracks, study, insiders float64) {
	var losses [3]surprise
	bot := ai.New(level)
	for seed := range bottest.Games(30, 300) {
		game, memory, insider := bangtest.Dealt(t, 5, seed).Game(), ai.MemoryFor(ai.New(ai.Expert)), new(ai.Insider)
		table, rounds := game.Table(), 0
		for rounds < 2 && !table.Over() {
			view := game.View(table.Asked)
			move := bot.Choose(&view, &memory, ai.SealedKeyFor(seed, game.Step()))
			insider.Observe(&memory, table, move)
			memory.Observe(table, move)
			_, err := game.Apply(move)
			require.NoError(t, err)
			if table.Roller != view.Roller && table.Roller == table.Sheriff {
				rounds++
			}
		}
		view := game.View(table.Sheriff)
		for i, belief := range []ai.Belief{memory.Belief(&view), memory.ExpertBelief(&view), insider.Belief(&view)} {
			losses[i].add(belief, &view, game.Setup())
		}
	}
	t.Logf("at a table of %s: tracks %.3f, study %.3f, insider %.3f", level, losses[0].mean(), losses[1].mean(), losses[2].mean())
	return losses[0].mean(), losses[1].mean(), losses[2].mean()
}

func TestExpertsAreHarderToRead(t *testing.T) {
	assert.Greater(t, min3(afterTwoRounds(t, ai.Expert)), min3(afterTwoRounds(t, ai.Hard))+0.1)
}

func min3(a, b, c float64) float64 { return min(a, b, c) }

func TestExpertThrowsABeerThatItCannotUse(t *testing.T) {
	// Three Gatlings win the game whatever becomes of the other dice, and a full pile cannot run out.
	view, memory := bottest.Asked(bangtest.Session(t, "*S O1 D0 O0 R0", "roll G G G B 1"))
	require.Equal(t, bang.Stay(), ai.New(ai.Hard).Choose(view, memory, 0))
	assert.Equal(t, bang.Reroll(1<<3), ai.New(ai.Expert).Choose(view, memory, 0))
}

type wrapper struct{ ai.Bot }

func (w wrapper) Unwrap() ai.Bot { return w.Bot }

func TestMemoryKeepsAStudyOnlyForAnExpert(t *testing.T) {
	expert, plain := ai.New(ai.Expert), bangtest.Session(t, "S O D O R", "")
	assert.Equal(t, ai.Memory{}, ai.MemoryFor(ai.New(ai.Hard), wrapper{ai.New(ai.Easy)}))
	assert.Equal(t, ai.Memory{}, ai.Recall(plain, 0))
	assert.NotEqual(t, ai.Memory{}, ai.MemoryFor(expert))
	assert.Equal(t, ai.MemoryFor(expert), ai.MemoryFor(wrapper{expert}))
	assert.Equal(t, ai.MemoryFor(expert), ai.RecallFor(plain, 0, expert))

	var last ai.Memory
	session := bottest.Play(t, 5, 1, bottest.Everyone(expert), func(c *bottest.Choice) { last = c.Memory })
	assert.Equal(t, last, ai.RecallFor(session, session.Step()-1, expert), "the study is rebuilt from the moves alone")
}
