package ui

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

const frameLength = time.Second / 60

// filmed runs animations at a real frame rate, and notes whether any has drawn.
type filmed struct {
	*kittest.Scheduler
	drew  bool
	aside time.Duration
}

func (f *filmed) Animate(length time.Duration, frame func(float32)) kit.Cancel {
	start := f.Now()
	var next kit.Cancel
	var tick func()
	tick = func() {
		progress := min(1, float32(f.Now().Sub(start))/float32(length))
		if progress < 1 {
			next = f.After(frameLength, tick)
			f.drew = true
		}
		frame(progress)
	}
	next = f.After(frameLength, tick)
	return func() { next() }
}

// Go takes background work out of the frame's time, as a real window does.
func (f *filmed) Go(work func(context.Context) func()) kit.Cancel {
	return f.Scheduler.Go(func(ctx context.Context) func() {
		defer func(start time.Time) { f.aside += time.Since(start) }(time.Now())
		return work(ctx)
	})
}

// BenchmarkFrame plays each game for two minutes of its own time at normal speed. It times all that
// our code does on the UI thread in each frame of animation, with the painting of pictures.
func BenchmarkFrame(b *testing.B) {
	for _, game := range []record.Kind{record.Bang, record.Cazador, record.Dragons} {
		b.Run(string(game), func(b *testing.B) {
			var frames []time.Duration
			for range b.N {
				frames = append(frames, timeFrames(b, game)...)
			}
			slices.Sort(frames)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(frames)), "frames")
			b.ReportMetric(frames[len(frames)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(frames[len(frames)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

func timeFrames(b *testing.B, game record.Kind) (frames []time.Duration) {
	r := newRig(b, b.TempDir(), tabs())
	clock := &filmed{Scheduler: r.clock}
	r.scheduler = clock
	options := Options{Game: game, Seed: new(uint64(7))}
	if game == record.Bang {
		options.Players = new(8)
	}
	r.open(options)
	paintPictures(r.current.page)
	keys := onward[r.current.name]
	for i := range 2 * 60 * 60 {
		if i%60 == 0 && !r.current.env.Motion.Busy() {
			r.press(keys[i/60%len(keys)])
			if game == record.Dragons {
				r.press(fyne.KeyN)
			}
		}
		clock.drew, clock.aside = false, 0
		start := time.Now()
		if clock.Advance(frameLength); clock.drew {
			paintPictures(r.current.page)
			frames = append(frames, time.Since(start)-clock.aside)
		}
	}
	require.NotEmpty(b, frames, "nothing moved")
	return frames
}

// BenchmarkHeapOverAHundredGames plays BANG! with Enter, and N to deal again, and weighs what is still in
// use. It leaves out the textures, which cmd/saloon's slower benchmark includes.
func BenchmarkHeapOverAHundredGames(b *testing.B) {
	for range b.N {
		r := newRig(b, b.TempDir(), tabs())
		r.open(Options{Players: new(5), Seed: new(uint64(1)), Speed: string(kit.Instant)})
		game := r.screen().(kit.GameScreen)
		for played := 1; played <= 100; played++ {
			for presses, begun := 0, false; !begun || game.CanResign(); presses++ {
				require.Less(b, presses, 2000, "game %d is stuck:\n%s", played, r.words())
				r.press(fyne.KeyReturn)
				begun = begun || game.CanResign()
				r.clock.Advance(time.Second / 4)
			}
			r.clock.Advance(time.Minute)
			r.press(fyne.KeyN)
			if paintPictures(r.current.page); played == 1 || played%25 == 0 {
				b.ReportMetric(liveMB(), fmt.Sprintf("MB-after-%03d", played))
			}
		}
	}
	b.ReportMetric(0, "ns/op")
}

func liveMB() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc) / (1 << 20)
}
