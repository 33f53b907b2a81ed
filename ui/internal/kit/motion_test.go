package kit_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// film notes what an animation was told.
type film struct {
	frames []float32
	ends   int
}

func (f *film) play(motion *kit.Motion) *kit.Animation {
	return motion.Play(time.Second, func(p float32) { f.frames = append(f.frames, p) }, func() { f.ends++ })
}

func TestAnAnimationRunsFromZeroToOne(t *testing.T) {
	world, seen := kittest.New(t), &film{}
	seen.play(world.Env.Motion)
	assert.True(t, world.Env.Motion.Busy())
	world.Clock.Settle()
	assert.InDeltaSlice(t, []float32{0, 0.33, 0.67, 1}, seen.frames, 0.01)
	assert.Equal(t, 1, seen.ends)
	assert.False(t, world.Env.Motion.Busy())
}

func TestSkipJumpsToTheEndOnce(t *testing.T) {
	world, seen := kittest.New(t), &film{}
	animation := seen.play(world.Env.Motion)
	assert.True(t, world.Env.Motion.Skip())
	assert.False(t, world.Env.Motion.Skip())
	animation.Finish()
	world.Clock.Settle()
	assert.Equal(t, &film{[]float32{0, 1}, 1}, seen)
}

func TestAStoppedAnimationNeverEnds(t *testing.T) {
	world, seen := kittest.New(t), &film{}
	seen.play(world.Env.Motion)
	world.Env.Motion.Stop()
	world.Clock.Settle()
	assert.Equal(t, &film{[]float32{0}, 0}, seen)
}

func TestWithNoMotionOnlyTheLastFrameIsDrawn(t *testing.T) {
	world, seen := kittest.New(t), &film{}
	kit.MotionSetting.Set(world.Env.Settings, false)
	seen.play(world.Env.Motion)
	assert.Zero(t, seen.ends, "done is not called from inside Play")
	world.Clock.Advance(0)
	assert.Equal(t, &film{[]float32{1}, 1}, seen)
}

func TestCurvesKeepTheirEnds(t *testing.T) {
	for _, curve := range []func(float32) float32{kit.EaseOut, kit.EaseInOut} {
		assert.InDelta(t, 0, curve(0), 0)
		assert.InDelta(t, 1, curve(1), 0)
		assert.Less(t, curve(0.4), curve(0.6))
	}
}

func TestLiveSchedulerDropsCancelledWork(t *testing.T) {
	kittest.New(t)
	scheduler, halt := kit.NewScheduler()
	t.Cleanup(halt)
	results := make(chan string, 4)
	report := func(name string) func() { return func() { results <- name } }

	stopped := make(chan struct{})
	scheduler.Go(func(ctx context.Context) func() {
		defer close(stopped)
		<-ctx.Done()
		return report("cancelled work")
	})()
	<-stopped
	scheduler.After(time.Hour, report("cancelled timer"))()

	scheduler.Go(func(context.Context) func() { return report("work") })
	assert.Equal(t, "work", <-results)
	scheduler.After(time.Millisecond, report("timer"))
	assert.Equal(t, "timer", <-results)
	assert.Empty(t, results)
}
