package remote

import (
	"context"
	"errors"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/game/play"
	"saloon/internal/room"
	"saloon/internal/wire"
)

// game is one deal at a remote table. The client's lock guards it.
type game struct {
	client *Client
	heard  match.Snapshot
	// sent is the step that a move on its way answers. Steps start at 1.
	sent play.Step
	// last is its version when the next deal came.
	last match.Version
	// guesses are the roles that the person has pinned. The table never hears of them.
	guesses bang.Deal
}

// Snapshot implements [match.Table].
func (g *game) Snapshot() match.Snapshot {
	g.client.mu.Lock()
	defer g.client.mu.Unlock()
	return g.snapshot()
}

func (g *game) snapshot() match.Snapshot {
	s, state := g.heard, &g.client.state
	if g.client.game == g {
		g.last = state.Version
	}
	s.Version, s.Sending, s.Offline = g.last, g.sent == s.Step, state.Offline
	s.Guesses = g.guesses
	if state.Ended != nil {
		s.Sending, s.Offline = true, true // nobody is asked at a table that has gone
	}
	return s
}

// Play implements [match.Table].
func (g *game) Play(step play.Step, move bang.Move) error {
	c := g.client
	c.mu.Lock()
	defer c.mu.Unlock()
	now := g.snapshot()
	if step != now.Step || now.Sending {
		return play.ErrStale
	}
	if err := now.Check(move); err != nil {
		return err
	}
	c.changeLocked(func() { g.sent = step })
	c.inBackground(func() { g.send(step, move) })
	return nil
}

// send tries until the table answers. The step makes sure that the move counts only once.
func (g *game) send(step play.Step, move bang.Move) {
	c := g.client
	for c.life.Err() == nil && c.State().Step == step && c.State().Ended == nil {
		err := c.do(c.life, "move", wire.Move{Step: &step, Move: new(move.String())})
		if err == nil || errors.Is(err, room.ErrStale) {
			return // the stream brings what followed
		}
		if refusal, refused := errors.AsType[room.Refusal](err); refused && refusal != room.ErrTooFast {
			c.change(func() { g.sent = 0 })
			return
		}
		c.sleep(lastRetry / 2)
	}
}

// Claim implements [match.Table].
func (g *game) Claim(claim ai.Claim) error {
	c := g.client
	c.mu.Lock()
	defer c.mu.Unlock()
	if !g.heard.Mine.Has(claim.Speaker) {
		return match.ErrNotYourMove
	}
	if err := claim.Check(&g.heard.View.Table); err != nil {
		return err
	}
	c.inBackground(func() {
		_ = c.do(c.life, "claim", wire.Claim{About: &claim.About, Stance: claim.Stance}) // one that is lost never shows, and can be made again
	})
	return nil
}

// Pin keeps the person's guess at a seat's role. [roles.Secret] takes it off.
func (g *game) Pin(seat bang.Seat, guess roles.Role) {
	g.client.mu.Lock()
	defer g.client.mu.Unlock()
	if g.heard.View.Seats().Has(seat) {
		g.guesses[seat] = guess
	}
}

// Wait implements [match.Table].
func (g *game) Wait(ctx context.Context, seen match.Version) error {
	g.client.mu.Lock()
	current, version := g.client.game == g, g.snapshot().Version
	g.client.mu.Unlock()
	switch {
	case version != seen:
		return nil
	case !current:
		return match.ErrIdle
	}
	return g.client.Wait(ctx, seen)
}
