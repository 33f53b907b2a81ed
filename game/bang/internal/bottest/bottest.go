// Package bottest plays games between bots for tests, and lets a flag turn a quick test into the full
// measurement that the docs quote.
package bottest

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/internal/bangtest"
)

var full = flag.Bool("full", false, "play as many games as the figures in the docs rest on")

// Games returns how many games a test should play: quick, or all under -full.
func Games(quick, all uint64) uint64 {
	if *full {
		return all
	}
	return quick
}

// Choice is a bot's move, shown before it is played.
type Choice struct {
	Session *bang.Session
	View    bang.View
	Memory  ai.Memory
	Move    bang.Move
}

// Everyone seats one bot in every seat.
func Everyone(bot ai.Bot) func(bang.Seat) ai.Bot { return func(bang.Seat) ai.Bot { return bot } }

// Play plays a dealt game to its end, and fails if it stalls. It shows visit every move.
func Play(t testing.TB, players int, seed uint64, bots func(bang.Seat) ai.Bot, visit func(*Choice)) *bang.Session {
	t.Helper()
	return Finish(t, bangtest.Dealt(t, players, seed), bots, visit)
}

// Finish is [Play] for a session that has no moves yet.
func Finish(t testing.TB, session *bang.Session, bots func(bang.Seat) ai.Bot, visit func(*Choice)) *bang.Session {
	t.Helper()
	const stalled = 3000
	c, players, seed := Choice{Session: session}, session.Game().Table().Size(), session.Game().Setup().Seed
	seated := []ai.Bot{ai.New(ai.Hard)} // so that visit may always form a belief
	for seat := range c.Session.Game().Table().Seats().Each() {
		seated = append(seated, bots(seat))
	}
	c.Memory = ai.MemoryFor(seated...)
	for !c.Session.Over() {
		game := c.Session.Game()
		c.View = game.View(game.Table().Asked)
		c.Move = bots(c.View.Seat).Choose(&c.View, &c.Memory, ai.KeyFor(seed, game.Step()))
		visit(&c)
		c.Memory.Observe(&c.View.Table, c.Move)
		if _, err := c.Session.Play(game.Step(), c.Move); err != nil || game.Step() > stalled {
			require.FailNow(t, "the game is stuck", "%d players, seed %d: %v", players, seed, err)
		}
	}
	return c.Session
}

// Asked returns what the seat now asked knows.
func Asked(session *bang.Session) (*bang.View, *ai.Memory) {
	view, memory := session.Game().View(session.Game().Table().Asked), ai.Recall(session, session.Step())
	return &view, &memory
}
