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
	if len(view.Legal()) < 2 || move.Seat() == bang.NoSeat {
		return ""
	}
	atSheriff, healing := move.Seat() == view.Sheriff, move.Verb() == bang.VerbHeal
	switch {
	case view.Role == roles.Deputy && atSheriff && view.Ask == bang.AskShoot:
		return "a Deputy aims at the Sheriff"
	case view.Role == roles.Outlaw && atSheriff && healing:
		return "an Outlaw heals the Sheriff"
	case healing && view.Players[view.Seat].Hurt() && !view.Players[move.Seat()].Hurt():
		return "a hurt bot wastes a Beer"
	}
	return ""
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
	for _, level := range []ai.Level{ai.Normal, ai.Hard} {
		t.Run(string(level), func(t *testing.T) {
			t.Parallel()
			bots := bottest.Everyone(ai.New(level))
			for seed := range bottest.Games(240, 10_000) {
				bottest.Play(t, tableSize(seed), seed, bots, func(c *bottest.Choice) {
					if folly := folly(&c.View, c.Move); folly != "" || regicide(c) {
						t.Errorf("seed %d, step %d: %q is senseless. %s", seed, c.Session.Step(), c.Move, folly)
					}
				})
			}
		})
	}
}

func TestSwappingSecretRolesChangesNoBeliefOrMove(t *testing.T) {
	for _, level := range append(ai.Levels(), ai.Styles()...) {
		player, twinPlayer := ai.New(level), ai.New(level)
		for seed := range uint64(6) {
			bottest.Play(t, tableSize(seed), seed, bottest.Everyone(player), func(c *bottest.Choice) {
				if c.Session.Step()%9 != 0 {
					return
				}
				view, memory := bottest.Asked(bangtest.Redeal(t, c.Session, c.View.Seat))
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

// timed is a bot that notes how long each real choice takes.
type timed struct {
	ai.Bot
	times []time.Duration
}

func (b *timed) Choose(view *bang.View, memory *ai.Memory, key ai.Key) bang.Move {
	start := time.Now()
	move := b.Bot.Choose(view, memory, key)
	if view.Ask != bang.AskRoll {
		b.times = append(b.times, time.Since(start))
	}
	return move
}

func BenchmarkHardDecisionAtEightPlayers(b *testing.B) {
	bot := &timed{Bot: ai.New(ai.Hard)}
	for seed := uint64(0); b.Loop(); seed++ {
		bottest.Play(b, 8, seed, bottest.Everyone(bot), func(*bottest.Choice) {})
	}
	slices.Sort(bot.times)
	b.ReportMetric(bot.times[len(bot.times)*99/100].Seconds()*1000, "p99-ms")
}
