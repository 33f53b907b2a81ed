package kittest

import (
	"context"
	"slices"
	"time"

	"saloon/ui/internal/kit"
)

// frames is how many frames an animation gets, whatever its length.
const frames = 3

// Scheduler is a [kit.Scheduler] whose time passes only when a test says so. Background work runs
// on the test's own goroutine when its turn comes, and its result comes back one step later.
type Scheduler struct {
	now   time.Time
	queue []*task
	// finished brings back the results of work on other goroutines. It is nil until Detach.
	finished chan func()
	life     context.Context
}

type task struct {
	due time.Time
	do  func()
}

// NewScheduler returns a scheduler with nothing to do.
func NewScheduler() *Scheduler { return &Scheduler{now: time.Date(2025, 1, 1, 12, 0, 0, 0, time.UTC)} }

// Now implements [kit.Scheduler].
func (s *Scheduler) Now() time.Time { return s.now }

// After implements [kit.Scheduler].
func (s *Scheduler) After(delay time.Duration, do func()) kit.Cancel {
	added := &task{s.now.Add(max(delay, 0)), do}
	place := len(s.queue)
	for place > 0 && s.queue[place-1].due.After(added.due) {
		place--
	}
	s.queue = slices.Insert(s.queue, place, added)
	return func() { s.queue = slices.DeleteFunc(s.queue, func(t *task) bool { return t == added }) }
}

// Go implements [kit.Scheduler].
func (s *Scheduler) Go(work func(context.Context) func()) kit.Cancel {
	if s.finished != nil {
		return s.goDetached(work)
	}
	ctx, cancel := context.WithCancel(context.Background())
	var pending kit.Cancel
	pending = s.After(0, func() {
		if done := work(ctx); done != nil {
			pending = s.After(0, done)
		}
	})
	return func() {
		cancel()
		pending()
	}
}

// Animate implements [kit.Scheduler].
func (s *Scheduler) Animate(length time.Duration, frame func(float32)) kit.Cancel {
	var cancels []kit.Cancel
	for i := 1; i <= frames; i++ {
		cancels = append(cancels, s.After(length*time.Duration(i)/frames, func() { frame(float32(i) / frames) }))
	}
	return func() {
		for _, cancel := range cancels {
			cancel()
		}
	}
}

// Pending returns how many callbacks are waiting.
func (s *Scheduler) Pending() int { return len(s.queue) }

// Step moves time on to the next callback and calls it. It reports false if there is none.
func (s *Scheduler) Step() bool {
	if len(s.queue) == 0 {
		return false
	}
	next := s.queue[0]
	s.queue, s.now = slices.Delete(s.queue, 0, 1), next.due
	next.do()
	return true
}

// Advance lets span pass, calling all that falls due. Advance(0) finishes background work.
func (s *Scheduler) Advance(span time.Duration) {
	end := s.now.Add(span)
	for len(s.queue) > 0 && !s.queue[0].due.After(end) {
		s.Step()
	}
	s.now = end
}

// Until steps until done holds. It reports false if nothing is left to do, or an hour passes, first.
func (s *Scheduler) Until(done func() bool) bool {
	for end := s.now.Add(time.Hour); !done(); {
		if s.now.After(end) || !s.Step() {
			return false
		}
	}
	return true
}

// Settle steps until nothing is left to do. With a clock that ticks for ever it reports false.
func (s *Scheduler) Settle() bool { return s.Until(func() bool { return len(s.queue) == 0 }) }
