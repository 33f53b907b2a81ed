package kit

import (
	"context"
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// Cancel makes sure that a callback is not called from now on. It may be called more than once.
type Cancel func()

// Stop cancels, and does nothing on a nil Cancel.
func (c Cancel) Stop() {
	if c != nil {
		c()
	}
}

// Scheduler is a screen's only way to wait or to leave the UI thread. Callbacks come on the UI
// thread, and never from inside the call that asked for them.
type Scheduler interface {
	// Now returns the time.
	Now() time.Time
	// After calls do once delay has passed.
	After(delay time.Duration, do func()) Cancel
	// Go runs work off the UI thread, and then the function that it returns, if any, back on it.
	Go(work func(ctx context.Context) (done func())) Cancel
	// Animate calls frame once a frame for length, with a progress that ends at exactly 1. Screens
	// animate through [Motion], which respects the settings.
	Animate(length time.Duration, frame func(progress float32)) Cancel
}

// NewScheduler returns the scheduler of a real window, and a function that silences it for good.
// That function waits for a callback in progress, and so must not be called from one.
func NewScheduler() (scheduler Scheduler, halt func()) {
	life, end := context.WithCancel(context.Background())
	s := liveScheduler{life, &sync.Mutex{}}
	return s, func() {
		end()
		s.calling.Lock()
		defer s.calling.Unlock()
	}
}

type liveScheduler struct {
	life context.Context
	// calling is held during a callback. Once Fyne's loop has ended, it runs each on the goroutine
	// that asked.
	calling *sync.Mutex
}

func (liveScheduler) Now() time.Time { return time.Now() }

func (s liveScheduler) After(delay time.Duration, do func()) Cancel {
	ctx, cancel := context.WithCancel(s.life)
	timer := time.AfterFunc(delay, func() { s.comeBack(ctx, cancel, do) })
	return func() {
		timer.Stop()
		cancel()
	}
}

func (s liveScheduler) Go(work func(context.Context) func()) Cancel {
	ctx, cancel := context.WithCancel(s.life)
	go func() { s.comeBack(ctx, cancel, work(ctx)) }()
	return Cancel(cancel)
}

// comeBack calls do on the UI thread. It looks at ctx again there, where cancelling happens.
func (s liveScheduler) comeBack(ctx context.Context, release context.CancelFunc, do func()) {
	if do == nil || ctx.Err() != nil {
		release()
		return
	}
	fyne.Do(func() {
		s.calling.Lock()
		defer s.calling.Unlock()
		defer release()
		if ctx.Err() == nil {
			do()
			AskForFrame()
		}
	})
}

func (s liveScheduler) Animate(length time.Duration, frame func(float32)) Cancel {
	stopped := false
	animation := &fyne.Animation{Duration: length, Curve: fyne.AnimationLinear, Tick: func(progress float32) {
		if !stopped && s.life.Err() == nil {
			stopped = progress >= 1
			frame(min(progress, 1))
			AskForFrame()
		}
	}}
	animation.Start()
	// Fyne's runner must not be changed from inside a tick, so a cancelled animation runs out unseen.
	return func() { stopped = true }
}
