package match

import (
	"context"
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/regulars"
	"saloon/game/play"
)

// Thought is the bots' work on a copy of the game. It shares nothing that the match changes, so the
// match stays free while they think.
type Thought struct {
	from   Decision
	game   *bang.Game
	memory ai.Memory
	// until is the seats that no bot answers for.
	until bang.Seats
	ahead bool
}

// Decision is what a [Thought] came to. It can only be handed to [Match.Accept], so nobody sees a
// bot's answer while the move before it can still be taken back.
type Decision struct {
	match   *Match
	version Version
	moves   []bang.Move
}

// Think returns the thought behind the next move, if a bot is asked.
func (m *Match) Think() Thought {
	return Thought{
		from: Decision{match: m, version: m.version},
		game: m.session.Game().Clone(), memory: m.past.memory, until: m.people,
	}
}

// Ahead returns the thought behind every move until a person is asked. The moves are the same as
// one thought after another gives.
func (t Thought) Ahead() Thought {
	t.ahead = true
	return t
}

// StandingIn returns the thought with a bot answering for the person at seat too.
func (t Thought) StandingIn(seat bang.Seat) Thought {
	t.until = t.until.Without(seat)
	return t
}

// Run thinks, and gives up with the context's error if that is cancelled.
func (t Thought) Run(ctx context.Context) (Decision, error) {
	m, decision, game := t.from.match, t.from, t.game.Clone()
	for ctx.Err() == nil && !game.Over() && !t.until.Has(game.Table().Asked) {
		before := *game.Table()
		move, err := game.Apply(m.chance.settle(&before, m.choose(game, &t.memory)))
		if err != nil {
			return Decision{}, err
		}
		decision.moves = append(decision.moves, move)
		if !t.ahead {
			break
		}
		t.memory.Observe(&before, move)
	}
	if err := ctx.Err(); err != nil {
		return Decision{}, err
	}
	return decision, nil
}

// choose asks a bot. The bot is always one of Saloon's own, which keeps nothing between moves, so its
// key goes no further than this call.
func (m *Match) choose(game *bang.Game, memory *ai.Memory) bang.Move {
	if move, ok := m.wanted(game.Step()); ok {
		return move
	}
	view := game.View(game.Table().Asked)
	player := botFor(m.setup.Chairs[view.Seat].Driver)
	pool := poolOf(player)
	bot := pool.Get().(ai.Bot)
	defer pool.Put(bot)
	return bot.Choose(&view, memory, m.chance.botKey(player, game.Step()))
}

// botFor returns the bot that a driver names. A normal one stands in for a person, and for a bot
// that this release lacks.
func botFor(driver bang.Driver) regulars.Player {
	player, ok := regulars.PlayerOf(driver)
	if _, err := ai.ParseLevel(string(player.Level)); !ok || err != nil {
		return regulars.Player{Level: ai.Normal}
	}
	return player
}

// pools lends out bots, because they are costly to make and each serves one goroutine at a time.
var pools sync.Map

func poolOf(player regulars.Player) *sync.Pool {
	pool, ok := pools.Load(player)
	if !ok {
		pool, _ = pools.LoadOrStore(player, &sync.Pool{New: func() any { return player.Bot() }})
	}
	return pool.(*sync.Pool)
}

// Accept plays a decision and tells what happened. It refuses with [play.ErrStale] one that was
// made for another game, or before the last move, undo or resignation.
func (m *Match) Accept(decision Decision) ([]bang.Event, error) {
	if decision.match != m || decision.version != m.version {
		return nil, play.ErrStale
	}
	var happened []bang.Event
	for _, move := range decision.moves {
		events, err := m.apply(move)
		if err != nil {
			return happened, err
		}
		happened = append(happened, events...)
	}
	return happened, nil
}
