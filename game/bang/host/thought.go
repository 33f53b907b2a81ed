package host

import (
	"context"
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/play"
)

// Thought is the bots' work on a copy of the game. It shares nothing that the host changes, so it
// can run on any goroutine.
type Thought struct {
	from   Decision
	game   *bang.Game
	memory ai.Memory
	setup  bang.Setup
	script []bang.Move
	ahead  bool
}

// Decision is what a [Thought] came to. It can only be handed to [Host.Accept], so nobody sees a
// bot's answer while the move before it can still be taken back.
type Decision struct {
	host    *Host
	version int
	moves   []bang.Move
}

// Think returns the thought behind the next move of a bot.
func (h *Host) Think() Thought {
	return Thought{
		from: Decision{host: h, version: h.version},
		game: h.session.Game().Clone(), memory: h.past.memory, setup: h.setup, script: h.script,
	}
}

// ThinkAhead returns the thought behind every move until the person is asked again. Once the
// person is out, that skips to the end. The moves are the same as [Host.Think] gives one by one.
func (h *Host) ThinkAhead() Thought {
	thought := h.Think()
	thought.ahead = true
	return thought
}

// Run thinks, and gives up with the context's error if that is cancelled.
func (t Thought) Run(ctx context.Context) (Decision, error) {
	decision, game, person := t.from, t.game.Clone(), t.setup.Person()
	for ctx.Err() == nil && !game.Over() && game.Table().Asked != person {
		before := *game.Table()
		move, err := game.Apply(t.choose(game))
		if err != nil {
			return Decision{}, err
		}
		t.memory.Observe(&before, move)
		if decision.moves = append(decision.moves, move); !t.ahead {
			break
		}
	}
	if err := ctx.Err(); err != nil {
		return Decision{}, err
	}
	return decision, nil
}

func (t *Thought) choose(game *bang.Game) bang.Move {
	if move, ok := scripted(t.script, game.Step()); ok {
		return move
	}
	view := game.View(game.Table().Asked)
	level := levelOf(t.setup.Chairs[view.Seat].Driver)
	bot := bots[level].Get().(ai.Bot)
	defer bots[level].Put(bot)
	return bot.Choose(&view, &t.memory, ai.KeyFor(t.setup.Seed, game.Step()))
}

// bots lends out bots by level. A cancelled thought may still be using one when the next begins.
var bots = func() map[ai.Level]*sync.Pool {
	pools := map[ai.Level]*sync.Pool{}
	for _, level := range ai.Levels() {
		pools[level] = &sync.Pool{New: func() any { return ai.New(level) }}
	}
	return pools
}()

// Accept plays a decision and tells what happened. It refuses with [play.ErrStale] one that was
// made for another game, or before the last move, undo or resignation.
func (h *Host) Accept(decision Decision) ([]bang.Event, error) {
	if decision.host != h || decision.version != h.version {
		return nil, play.ErrStale
	}
	var happened []bang.Event
	for _, move := range decision.moves {
		events, err := h.apply(move)
		if err != nil {
			return happened, err
		}
		happened = append(happened, events...)
	}
	return happened, nil
}

// PlayBots thinks ahead and accepts in one call, for a caller that can wait.
func (h *Host) PlayBots(ctx context.Context) ([]bang.Event, error) {
	decision, err := h.ThinkAhead().Run(ctx)
	if err != nil {
		return nil, err
	}
	return h.Accept(decision)
}
