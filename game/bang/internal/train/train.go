// Package train learns the value network by self-play, with TD(λ) (Sutton, 1988).
//
// It first watches millions of cheap games between simple bots. Then the search plays, with the net
// as it stands; those games are dear, so each is kept and studied several times.
package train

import (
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
	// Searching seats bots that look ahead.
	Searching bool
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
	kept = 200_000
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
	searchers := make([]*search.Searcher, max(t.Workers, 1))
	room := batch
	if phase.Searching {
		room = min(kept, phase.Games+batch) / batch * batch
		for i := range searchers {
			searchers[i] = search.New(t.Net, deals)
		}
	}
	episodes := make([]episode, room)
	draws := chance.At(t.Seed, uint64(t.played))
	for done := 0; done < phase.Games; done += batch {
		fresh := episodes[done%room:][:batch]
		if err := t.play(fresh, searchers); err != nil {
			return err
		}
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

func (t *Trainer) play(episodes []episode, searchers []*search.Searcher) error {
	var workers sync.WaitGroup
	faults := make([]error, len(searchers))
	for w, searcher := range searchers {
		workers.Go(func() {
			for i := w; i < len(episodes) && faults[w] == nil; i += len(searchers) {
				faults[w] = episodes[i].play(chance.Key(chance.Key(t.Seed, seedSpace), uint64(t.played+i)), searcher)
			}
		})
	}
	workers.Wait()
	t.played += len(episodes)
	return errors.Join(faults...)
}

// study walks a game backwards, once for each side and for each player who wins alone.
func (t *Trainer) study(e *episode, lambda, rate float32) {
	first := &e.moments[0]
	var studied [roles.Renegades + 1]bool
	for seat := range first.Table.Seats().Each() {
		side := first.Deal[seat].Side()
		if studied[side] && side != roles.Renegades {
			continue
		}
		studied[side] = true
		t.studySeat(e, seat, lambda, rate)
	}
}

func (t *Trainer) studySeat(e *episode, seat bang.Seat, lambda, rate float32) {
	var target float32
	if e.winners.Has(seat) {
		target = 1
	}
	for i := len(e.moments) - 1; i >= 0; i-- {
		estimate := t.Net.Learn(&e.moments[i], seat, target, rate)
		target = lambda*target + (1-lambda)*estimate
	}
}
