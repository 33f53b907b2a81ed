// Package gametest holds the one playout test that every game passes.
//
// A game's own tests describe it as a [Subject] and call [Run]. Seeded games are then played at
// random, and checked for all that saving, undo and replay rely on.
package gametest

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"saloon/game/play"
	"saloon/game/record"
)

// maxMoves is more than any game takes, so a playout that reaches it is stuck.
const maxMoves = 20_000

// Subject is a game to be tested.
type Subject[G play.Game[G, M, E], M play.Move, E any] struct {
	// New starts a game. The same seed gives the same game.
	New func(seed uint64) *play.Session[G, M, E]
	// Open is the game's OpenSession.
	Open func(record.Record) (*play.Session[G, M, E], error)
	// Legal picks a legal move, with chance left unsettled, using only the position and random.
	Legal func(game G, random *rand.Rand) M
	// Illegal lists some moves that the position must refuse.
	Illegal func(game G) []M
	// State returns all that matters of a position, to be compared. If nil, it is the game itself.
	State func(game G) any
}

// Run plays the games of seeds 1 to games, each as a subtest. The first is also cut at every byte.
func Run[G play.Game[G, M, E], M play.Move, E any](t *testing.T, subject Subject[G, M, E], games int) {
	t.Helper()
	if subject.State == nil {
		subject.State = func(game G) any { return game }
	}
	for seed := range uint64(games) {
		t.Run(fmt.Sprint("seed ", seed+1), func(t *testing.T) {
			p := playout[G, M, E]{Subject: subject, t: t, seed: seed + 1}
			p.playToEnd()
			p.cutAtEveryMove()
			p.undoAndPlayAgain()
			if seed == 0 {
				p.cutAtEveryByte()
			}
		})
	}
}

// playout is one seeded game, played to its end.
type playout[G play.Game[G, M, E], M play.Move, E any] struct {
	Subject[G, M, E]
	t     *testing.T
	seed  uint64
	whole *play.Session[G, M, E]
	asked []M // the moves as they were made, before chance was settled
}

func (p *playout[G, M, E]) playToEnd() {
	random := rand.New(rand.NewPCG(p.seed, 0))
	// The twin is never cloned or refused a move, so it shows what those must leave unchanged.
	twin := p.New(p.seed)
	p.whole = p.New(p.seed)
	for !p.whole.Over() {
		require.Less(p.t, len(p.asked), maxMoves, "the game never ends")
		game := p.whole.Game()
		move := p.Legal(game, random)
		p.refuseIllegalMoves()
		p.requireSame(twin.Game(), game, "an illegal move changed the game")

		clone := game.Clone()
		settled, events, err := clone.Play(move)
		require.NoError(p.t, err, "move %d, %v", len(p.asked)+1, move)
		p.requireSame(twin.Game(), game, "playing on a clone changed the original")
		p.requireSpelling(settled)

		require.Equal(p.t, events, p.play(p.whole, move), "a clone had other events")
		p.requireSame(clone, p.whole.Game(), "a clone played differently")
		p.play(twin, move)
		p.asked = append(p.asked, move)
	}
	require.NotEmpty(p.t, p.asked, "the game was over before it began")
	_, _, err := p.whole.Game().Clone().Play(p.asked[len(p.asked)-1])
	require.Error(p.t, err, "a finished game took a move")
}

func (p *playout[G, M, E]) refuseIllegalMoves() {
	step := p.whole.Step()
	for _, move := range p.Illegal(p.whole.Game()) {
		_, err := p.whole.Play(step, move)
		require.Error(p.t, err, "move %d, %v, should be illegal", step+1, move)
	}
}

func (p *playout[G, M, E]) play(session *play.Session[G, M, E], move M) []E {
	events, err := session.Play(session.Step(), move)
	require.NoError(p.t, err, "move %d, %v", session.Step()+1, move)
	return events
}

func (p *playout[G, M, E]) requireSame(want, got G, fault string) {
	require.Equal(p.t, p.State(want), p.State(got), fault)
}
