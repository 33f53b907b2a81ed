package host

import (
	"context"

	"saloon/game/bang"
	"saloon/game/bang/match"
)

// Thought is the bots' work on a copy of the game. It shares nothing that the host changes, so it
// can run on any goroutine.
type Thought struct{ thought match.Thought }

// Decision is what a [Thought] came to. It can only be handed to [Host.Accept], so nobody sees a
// bot's answer while the move before it can still be taken back.
type Decision struct{ decision match.Decision }

// Think returns the thought behind the next move of a bot.
func (h *Host) Think() Thought { return Thought{h.match.Think()} }

// ThinkAhead returns the thought behind every move until the person is asked again. Once the
// person is out, that skips to the end. The moves are the same as [Host.Think] gives one by one.
func (h *Host) ThinkAhead() Thought { return Thought{h.match.Think().Ahead()} }

// Run thinks, and gives up with the context's error if that is cancelled.
func (t Thought) Run(ctx context.Context) (Decision, error) {
	decision, err := t.thought.Run(ctx)
	return Decision{decision}, err
}

// Accept plays a decision and tells what happened. It refuses with [play.ErrStale] one that was
// made for another game, or before the last move, undo or resignation.
func (h *Host) Accept(decision Decision) ([]bang.Event, error) {
	return h.match.Accept(decision.decision)
}

// PlayBots thinks ahead and accepts in one call, for a caller that can wait.
func (h *Host) PlayBots(ctx context.Context) ([]bang.Event, error) {
	decision, err := h.ThinkAhead().Run(ctx)
	if err != nil {
		return nil, err
	}
	return h.Accept(decision)
}
