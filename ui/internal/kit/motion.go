package kit

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
)

// Motion runs one screen's animations. The shell skips them at a click on anything that takes no
// clicks itself; a screen calls [Motion.Skip] from its own controls and keys.
type Motion struct {
	scheduler Scheduler
	settings  *Settings
	running   []*Animation
}

// NewMotion returns a Motion that obeys settings.
func NewMotion(scheduler Scheduler, settings *Settings) *Motion {
	return &Motion{scheduler: scheduler, settings: settings}
}

// Enabled reports whether both the person and the system want things to move.
func (m *Motion) Enabled() bool {
	return MotionSetting.Get(m.settings) && fyne.CurrentApp().Settings().ShowAnimations()
}

// Play calls frame with a progress from 0 to 1 over length, and then done. Either may be nil. With
// no motion or no length, the only frame is the last. The first frame is drawn at once, but done is
// never called from inside Play.
func (m *Motion) Play(length time.Duration, frame func(progress float32), done func()) *Animation {
	a := &Animation{motion: m, frame: frame, done: done}
	m.running = append(m.running, a)
	if length <= 0 || !m.Enabled() {
		a.draw(1)
		a.cancel = m.scheduler.After(0, a.Finish)
		return a
	}
	a.draw(0)
	a.cancel = m.scheduler.Animate(length, func(progress float32) {
		if progress < 1 {
			a.draw(progress)
		} else {
			a.Finish()
		}
	})
	return a
}

// Busy reports whether anything is moving.
func (m *Motion) Busy() bool { return len(m.running) > 0 }

// Skip finishes whatever is moving now, and reports whether anything was.
func (m *Motion) Skip() bool {
	busy := m.Busy()
	for _, a := range slices.Clone(m.running) {
		a.Finish()
	}
	return busy
}

// Stop drops whatever is moving, as when a new game replaces the old.
func (m *Motion) Stop() {
	for _, a := range slices.Clone(m.running) {
		a.Stop()
	}
}

// Animation is one movement. Its methods do nothing on nil, or once it has ended.
type Animation struct {
	motion *Motion
	frame  func(float32)
	done   func()
	cancel Cancel
}

// Running reports whether the animation has yet to end.
func (a *Animation) Running() bool { return a != nil && slices.Contains(a.motion.running, a) }

// Finish jumps to the last frame and calls done.
func (a *Animation) Finish() {
	if !a.Running() {
		return
	}
	a.Stop()
	a.draw(1)
	if a.done != nil {
		a.done()
	}
}

// Stop leaves things where they are, and does not call done.
func (a *Animation) Stop() {
	if a.Running() {
		a.cancel.Stop()
		a.motion.running = slices.DeleteFunc(a.motion.running, func(other *Animation) bool { return other == a })
	}
}

func (a *Animation) draw(progress float32) {
	if a.frame != nil {
		a.frame(progress)
	}
	if progress == 1 {
		a.frame = nil
	}
}

// Lerp returns the number that is progress of the way from a to b.
func Lerp(a, b, progress float32) float32 { return a + (b-a)*progress }

// Between returns the point that is progress of the way from a to b.
func Between(a, b fyne.Position, progress float32) fyne.Position {
	return fyne.NewPos(Lerp(a.X, b.X, progress), Lerp(a.Y, b.Y, progress))
}

// Span returns how far progress is through the part of a movement from start to end, from 0 to 1.
func Span(progress, start, end float32) float32 { return min(max((progress-start)/(end-start), 0), 1) }

// EaseOut bends progress so that a movement starts fast and settles.
func EaseOut(progress float32) float32 {
	left := 1 - progress
	return 1 - left*left*left
}

// EaseInOut bends progress so that a movement starts and ends gently.
func EaseInOut(progress float32) float32 { return progress * progress * (3 - 2*progress) }
