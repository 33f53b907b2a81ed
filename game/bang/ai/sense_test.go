package ai_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
	"saloon/game/bang/roles"
	"saloon/game/bang/sim"
)

func tableSize(seed uint64) int { return roles.MinPlayers + int(seed%6) }

// folly names what is senseless about a move that had an alternative.
func folly(view *bang.View, move bang.Move) string {
	target := move.Seat()
	if len(view.Legal()) < 2 || target == bang.NoSeat {
		return ""
	}
	atSheriff, verb := target == view.Sheriff, move.Verb()
	helping := verb == bang.VerbHeal || verb == bang.VerbDiscard || verb == bang.VerbShield
	switch {
	case view.Role == roles.Deputy && atSheriff && (verb == bang.VerbShoot || verb == bang.VerbGive):
		return "a Deputy harms the Sheriff"
	case view.Role == roles.Outlaw && atSheriff && helping:
		return "an Outlaw helps the Sheriff"
	case verb == bang.VerbHeal && target != view.Seat && !view.Players[target].Hurt():
		return "a Beer goes to somebody else at full life"
	case verb == bang.VerbHeal && view.Alive.Len() == 2 && target != view.Seat:
		return "a Beer goes to the last enemy"
	}
	return ""
}

// The random level makes every folly, so a check that has gone blind shows here.
func TestFollyCatchesARandomPlayer(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(40) {
		bottest.Play(t, 5, seed, bottest.Everyone(ai.New(ai.Random)), func(c *bottest.Choice) {
			seen[folly(&c.View, c.Move)] = true
			seen["regicide"] = seen["regicide"] || regicide(c)
		})
	}
	assert.Len(t, seen, 6)
	assert.True(t, seen["regicide"])
}

// regicide reports whether a Renegade's move ends with its own volley killing the Sheriff, and a loss,
// when another move would not have.
func regicide(c *bottest.Choice) bool {
	loses := func(move bang.Move) bool {
		_, events, _ := c.Session.Game().Clone().Play(move)
		return slices.ContainsFunc(events, func(event bang.Event) bool {
			fallen, ok := event.(bang.Eliminated)
			return ok && fallen.Role == roles.Sheriff && fallen.Cause.IsVolley()
		}) && !events[len(events)-1].(bang.Ended).Outcome.Winners.Has(c.View.Seat)
	}
	if c.View.Role != roles.Renegade || c.View.Seat != c.View.Roller || c.View.Ask == bang.AskRoll || !loses(c.Move) {
		return false
	}
	return slices.ContainsFunc(c.View.Legal(), func(move bang.Move) bool {
		return !loses(move) && move.Verb() != bang.VerbPass && move.Verb() != bang.VerbDiscard
	})
}

func TestGoodSense(t *testing.T) {
	for level, games := range map[ai.Level]uint64{
		ai.Normal: bottest.Games(96, 2000), ai.Hard: bottest.Games(96, 2000), ai.Expert: bottest.Games(24, 300),
	} {
		t.Run(string(level), func(t *testing.T) {
			t.Parallel()
			bots, rules := bottest.Everyone(ai.New(level)), bangtest.AllRules()
			for seed := range games {
				// Three games in four are base games.
				var modules bang.Rules
				if seed%4 == 3 {
					modules = rules[len(rules)-1-int(seed/4)%len(rules)]
				}
				bottest.Finish(t, bangtest.DealtWith(t, modules, tableSize(seed+seed/12), seed), bots, func(c *bottest.Choice) {
					if folly := folly(&c.View, c.Move); folly != "" || regicide(c) {
						t.Errorf("seed %d, step %d: %q is senseless. %s", seed, c.Session.Step(), c.Move, folly)
					}
				})
			}
		})
	}
}

func TestSwappingSecretRolesChangesNoBeliefOrMove(t *testing.T) {
	for _, level := range append(ai.AllLevels(), ai.Styles()...) {
		player, twinPlayer := ai.New(level), ai.New(level)
		for seed := range uint64(6) {
			bottest.Play(t, tableSize(seed), seed, bottest.Everyone(player), func(c *bottest.Choice) {
				if c.Session.Step()%9 != 0 || level == ai.Expert && c.Session.Step() > 45 {
					return
				}
				twin := bangtest.Redeal(t, c.Session, c.View.Seat)
				view, memory := new(twin.Game().View(c.View.Seat)), new(ai.RecallFor(twin, twin.Step(), twinPlayer))
				require.Equal(t, c.Memory.Belief(&c.View), memory.Belief(view))
				require.Equal(t, c.Move, twinPlayer.Choose(view, memory, ai.KeyFor(seed, c.Session.Step())), "%v", level)
			})
		}
	}
}

func TestLevelsRankAgainstTheYardstick(t *testing.T) {
	edge := func(level ai.Level) float64 {
		result, err := sim.Run(t.Context(), sim.Config{Players: 5, Games: 2500, Level: ai.Easy, Hero: level, Seed: 1})
		require.NoError(t, err)
		return 100 * result.Edge().Estimate().Mean
	}
	// The standard error is about one point.
	assert.Less(t, edge(ai.Random), -5.0)
	assert.InDelta(t, 8, edge(ai.Normal), 3.5)
	assert.Greater(t, edge(ai.Hard), 13.0)
}

func TestParseLevel(t *testing.T) {
	level, err := ai.ParseLevel("HARD")
	require.NoError(t, err)
	assert.Equal(t, bang.Driver("hard"), level.Driver())
	_, err = ai.ParseLevel("bluffer")
	assert.ErrorContains(t, err, "use random, easy, normal, hard or expert")
}

// A decision's time includes taking in the move before it, which for an expert is most of the work.
func BenchmarkDecisionAtEightPlayers(b *testing.B) {
	for _, level := range []ai.Level{ai.Hard, ai.Expert} {
		b.Run(string(level), func(b *testing.B) {
			var times []time.Duration
			bots := bottest.Everyone(ai.New(level))
			for seed := uint64(0); b.Loop(); seed++ {
				last := time.Now()
				bottest.Play(b, 8, seed, bots, func(c *bottest.Choice) {
					if c.View.Ask != bang.AskRoll {
						times, last = append(times, time.Since(last)), time.Now()
					}
				})
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
