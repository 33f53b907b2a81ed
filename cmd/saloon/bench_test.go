package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/desk"
)

const (
	starts   = 7
	idleTime = 10 * time.Second
)

// cost is what one program takes of the machine.
type cost struct {
	startups     []time.Duration
	idle, memory float64
}

func (c cost) startup() float64 {
	return slices.Sorted(slices.Values(c.startups))[len(c.startups)/2].Seconds()
}

// BenchmarkBesideAnEmptyWindow starts the two programs by turns, so that both meet the same machine.
// The table is one of eight players, waiting for the person.
func BenchmarkBesideAnEmptyWindow(b *testing.B) {
	for name, args := range map[string][]string{
		"first-screen": nil,
		"table":        {"--players", "8", "--seed", "7", "--speed", "instant"},
	} {
		b.Run(name, func(b *testing.B) {
			on := unchecked(b)
			var empty, saloon cost
			for range b.N {
				for i := range starts {
					empty.measure(b, on.Start(desk.Build(b, "./cmd/saloon/testdata/empty")), i == starts-1)
					saloon.measure(b, on.Launch(args...), i == starts-1)
				}
			}
			for unit, value := range map[string]float64{
				"ns/op": 0, "start-s": saloon.startup(), "empty-start-s": empty.startup(),
				"start-ratio": saloon.startup() / empty.startup(), "idle-%": saloon.idle, "empty-idle-%": empty.idle,
				"MB": saloon.memory, "empty-MB": empty.memory, "memory-ratio": saloon.memory / empty.memory,
			} {
				b.ReportMetric(value, unit)
			}
		})
	}
}

// BenchmarkMemoryOverAHundredGames plays BANG! in the real window with Enter, and N to deal again.
func BenchmarkMemoryOverAHundredGames(b *testing.B) {
	for range b.N {
		window := unchecked(b).Launch("--players", "5", "--seed", "1", "--speed", "instant")
		for game, last := 1, ""; game <= 100; game++ {
			last = playToTheEnd(window, last)
			if game == 1 || game%25 == 0 {
				b.ReportMetric(residentMB(b, window), fmt.Sprintf("MB-after-%03d", game))
			}
		}
		window.Quit()
	}
	b.ReportMetric(0, "ns/op")
}

// playToTheEnd presses those keys until a game other than the one at last is over, and returns its file.
// It waits for one move at a time, so that only a game that is stuck runs out of patience.
func playToTheEnd(window *desk.Window, last string) (file string) {
	for over, step := false, play.Step(-1); !over; {
		window.Until("Enter moves the game on", func() bool {
			window.Key("n", "Return")
			time.Sleep(30 * time.Millisecond) // leave the window some of the machine
			file = store.Open(window.Home).Current(record.Bang)
			saved, err := store.Load(file, bang.OpenSession)
			if file == last || err != nil || saved.Session.Step() == step {
				return false
			}
			over, step = saved.Session.Over(), saved.Session.Step()
			return true
		})
	}
	return file
}

// unchecked returns a desk on which the program runs as it does for a person.
func unchecked(t testing.TB) *desk.Desk {
	on := desk.New(t)
	on.Env = []string{"SALOON_CHECK_THREADS="}
	return on
}

func (c *cost) measure(b *testing.B, window *desk.Window, thoroughly bool) {
	c.startups = append(c.startups, window.Startup)
	if thoroughly {
		window.Still("")
		before := cpuTime(b, window)
		time.Sleep(idleTime)
		c.idle = 100 * float64(cpuTime(b, window)-before) / float64(idleTime)
		c.memory = residentMB(b, window)
	}
	window.Kill()
}

// cpuTime adds up the time that each of the program's threads has run.
func cpuTime(b *testing.B, window *desk.Window) (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", window.PID()))
	require.NoError(b, err)
	require.NotEmpty(b, threads)
	for _, thread := range threads {
		total += time.Duration(numberAfter(b, thread, ""))
	}
	return total
}

func residentMB(b *testing.B, window *desk.Window) float64 {
	return float64(numberAfter(b, fmt.Sprintf("/proc/%d/status", window.PID()), "VmRSS:")) / 1024
}

func numberAfter(b *testing.B, file, label string) (number int64) {
	content, err := os.ReadFile(file)
	require.NoError(b, err)
	_, rest, _ := strings.Cut(string(content), label)
	_, err = fmt.Sscan(rest, &number)
	require.NoError(b, err)
	return number
}
