package cazador

import (
	"time"

	"saloon/ui/internal/kit"
)

// Each tick redraws the whole window, which is slow with no graphics card. So once the player has
// been still for a while, the ticks come further apart.
const (
	stillAfter = 10 * time.Second
	stillTick  = 5 * time.Second
)

// A stopwatch adds up the time for which it runs, and ticks at each whole second of it.
type stopwatch struct {
	scheduler kit.Scheduler
	tick      func()

	banked  time.Duration
	since   time.Time
	running bool
	// woken is the reading at which the player last did something.
	woken time.Duration
	next  kit.Cancel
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
	w.woken = w.banked
	if w.next.Stop(); running {
		w.wait()
	}
}

// wake says that the player has done something, and brings a slow watch up to date.
func (w *stopwatch) wake() {
	slow := w.still()
	if w.woken = w.elapsed(); slow && w.running {
		w.next.Stop()
		w.wait()
		w.tick()
	}
}

func (w *stopwatch) still() bool { return w.elapsed()-w.woken >= stillAfter }

func (w *stopwatch) wait() {
	period := time.Second
	if w.still() {
		period = stillTick
	}
	w.next = w.scheduler.After(period-w.elapsed()%period, func() {
		w.wait()
		w.tick()
	})
}
