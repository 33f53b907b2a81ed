package playing

import (
	"context"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/host"
	"saloon/ui/internal/bang/table"
)

// thought is all the slow work that one position needs.
type thought struct {
	adviser   *host.Adviser
	suspicion [bang.MaxSeats]ai.Odds
	// usual is the move for Enter, if the person is asked.
	usual bang.Move
	// decision is the bots' answer, if one of them is asked.
	decision host.Decision
	err      error
}

// think starts on the position as it now stands, and drops any earlier thought.
func (g *Game) think() {
	g.task.Stop()
	if g.thought = nil; g.host.Over() {
		g.thought = &thought{}
		return
	}
	t, bots, botsMove := &thought{adviser: g.host.Adviser()}, g.host.Think(), g.host.BotsMove()
	if g.animator.Tempo == (table.Tempo{}) {
		bots = g.host.ThinkAhead()
	}
	g.task = g.Env.Scheduler.Go(func(ctx context.Context) func() {
		t.suspicion = t.adviser.Suspicion()
		if botsMove {
			t.decision, t.err = bots.Run(ctx)
		} else {
			t.usual, _ = t.adviser.Default() // the person is asked, so there is one
		}
		return func() {
			g.thought = t
			g.proceed()
		}
	})
}
