package cazador

import (
	"time"

	"saloon/ui/internal/kit"
)

// A stopwatch adds up the time for which it runs, and ticks at each whole second of it.
type stopwatch struct {
	scheduler kit.Scheduler
	tick      func()

	banked  time.Duration
	since   time.Time
	running bool
	next    kit.Cancel
}

func (w *stopwatch) elapsed() time.Duration {
	if w.running {
		return w.banked + w.scheduler.Now().Sub(w.since)
	}
	return w.banked
}

// reset stops the watch, and sets it.
func (w *stopwatch) reset(to time.Duration) {
	w.run(false)
	w.banked = to
}

func (w *stopwatch) run(running bool) {
	if running == w.running {
		return
	}
	w.banked, w.since, w.running = w.elapsed(), w.scheduler.Now(), running
	if w.next.Stop(); running {
		w.wait()
	}
}

func (w *stopwatch) wait() {
	w.next = w.scheduler.After(time.Second-w.elapsed()%time.Second, func() {
		w.wait()
		w.tick()
	})
}
