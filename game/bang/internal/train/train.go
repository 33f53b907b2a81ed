// Package train learns the value network by self-play, with TD(λ) (Sutton, 1988).
//
// It first watches millions of cheap games between simple bots. Then the search plays, with the net
// as it stands; those games are dear, so each is kept and studied several times.
package train

import (
	"cmp"
	"errors"
	"math"
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/internal/search"
	"saloon/game/bang/internal/value"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
)

// Phase is one stretch of training.
type Phase struct {
	Games int
	// Sizes is the tables to draw from evenly.
	Sizes []int
	// AllSearch is one in how many games has a searcher in every seat; the rest have one. With 0,
	// nobody searches.
	AllSearch int
	// Reviews is how many kept games are studied again for each new one.
	Reviews int
	// Lambda is how far a result is passed back along a game, from 0 to 1.
	Lambda float32
	// The learning rate falls evenly, on a log scale, from FirstRate to LastRate.
	FirstRate, LastRate float64
}

const (
	// batch is the number of games played between two rounds of learning.
	batch = 500
	// kept is the most games held for review.
	kept = 50_000
	// deals is fewer than the bots weigh in play: speed is worth more here.
	deals = 3
	// seedSpace keeps the games of training apart from those of any simulation.
	seedSpace = 0x747261696e
)

// Trainer teaches one net. The result depends on the seed and the phases, and not on Workers.
type Trainer struct {
	Net     *value.Net
	Seed    uint64
	Workers int
	// Progress, if set, hears the number of games played after each batch.
	Progress func(games int)

	played int
}

// Run trains for one phase.
func (t *Trainer) Run(phase Phase) error {
	players := make([]player, max(t.Workers, 1))
	room := batch
	for i := range players {
		players[i].phase = &phase
	}
	if phase.AllSearch > 0 {
		room = min(kept, phase.Games+batch) / batch * batch
		for i := range players {
			players[i].searcher, players[i].referee = search.New(t.Net, deals), search.New(t.Net, deals)
		}
	}
	episodes := make([]episode, room)
	draws := chance.At(t.Seed, uint64(t.played))
	for done := 0; done < phase.Games; done += batch {
		fresh := episodes[done%room:][:batch]
		if err := t.play(fresh, players); err != nil {
			return err
		}
		centre(fresh)
		rate := float32(phase.FirstRate * math.Pow(phase.LastRate/phase.FirstRate, float64(done)/float64(phase.Games)))
		for i := range fresh {
			t.study(&fresh[i], phase.Lambda, rate)
			for range phase.Reviews {
				t.study(&episodes[draws.IntN(min(done+batch, room))], phase.Lambda, rate)
			}
		}
		if t.Progress != nil {
			t.Progress(t.played)
		}
	}
	return nil
}

func (t *Trainer) play(episodes []episode, players []player) error {
	var workers sync.WaitGroup
	faults := make([]error, len(players))
	for w := range players {
		workers.Go(func() {
			for i := w; i < len(episodes) && faults[w] == nil; i += len(players) {
				faults[w] = players[w].play(&episodes[i], chance.Key(chance.Key(t.Seed, seedSpace), uint64(t.played+i)))
			}
		})
	}
	workers.Wait()
	t.played += len(episodes)
	return errors.Join(faults...)
}

// learners is whose chances are learnt from a game: one seat for each side, and each player who wins
// alone. Where any seat searched, only those count: nobody else ever asks.
func learners(m *value.Moment) (seats bang.Seats) {
	var taken [roles.Renegades + 1]bool
	for seat := range cmp.Or(m.Skilled, m.Table.Seats()).Each() {
		if side := m.Deal[seat].Side(); !taken[side] || side == roles.Renegades {
			taken[side], seats = true, seats.With(seat)
		}
	}
	return seats
}

// study walks a game backwards for each of its learners.
func (t *Trainer) study(e *episode, lambda, rate float32) {
	for seat := range learners(&e.turns[0].Moment).Each() {
		target := e.result(seat)
		for i := len(e.turns) - 1; i >= 0; i-- {
			if e.turns[i].posed {
				target = t.Net.Chance(&e.turns[i].Moment, seat)
				continue
			}
			target -= e.turns[i].luck * e.turns[i].stakes[seat]
			estimate := t.Net.Learn(&e.turns[i].Moment, seat, target, rate)
			target = lambda*target + (1-lambda)*estimate
		}
	}
}
