package kittest

import (
	"context"
	"testing"
	"time"

	"saloon/ui/internal/kit"
)

// patience is how long Await may really take. It is generous, for the sake of a loaded machine.
const patience = time.Minute

// Detach has background work run on goroutines of its own until the test ends, as work that waits
// for a network must. Its results come back in [Scheduler.Pump].
func (s *Scheduler) Detach(t testing.TB) { s.finished, s.life = make(chan func()), t.Context() }

func (s *Scheduler) goDetached(work func(context.Context) func()) kit.Cancel {
	ctx, cancel := context.WithCancel(s.life)
	go func() {
		done := work(ctx)
		select {
		case <-ctx.Done():
		case s.finished <- func() {
			if ctx.Err() == nil && done != nil {
				done()
			}
		}:
		}
	}()
	return kit.Cancel(cancel)
}

// Pump takes the result of some detached work if one comes within a moment, and then lets span pass.
func (s *Scheduler) Pump(span time.Duration) {
	select {
	case done := <-s.finished:
		done()
	case <-time.After(time.Millisecond):
	}
	s.Advance(span)
}

// Await pumps the worlds' clocks until done holds, and fails the test if it never does.
func Await(what string, done func() bool, worlds ...*World) {
	first := worlds[0]
	first.t.Helper()
	for end := time.Now().Add(patience); !done(); {
		if time.Now().After(end) {
			first.t.Fatalf("waited in vain until %s, with this on show:\n%s", what, first.Words())
		}
		for _, world := range worlds {
			world.Clock.Pump(100 * time.Millisecond)
		}
	}
}
