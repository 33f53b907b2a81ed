package bang

import (
	"runtime"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/ai"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// rounds plays a game of five by Enter, and times each wait in which all four bots had a turn.
func rounds(t testing.TB, speed kit.Speed, seed uint64) (waits []time.Duration) {
	p := dealt(t, speed, host.Options{Players: 5, Role: roles.Sheriff, Seed: seed})
	for p.scene().View.Alive.Len() == 5 && !p.over() {
		p.Key(fyne.KeyReturn)
		p.Clock.Until(func() bool { return p.scene().View.Roller != p.now().View.Seat })
		if began := p.Clock.Now(); p.scene().View.Roller != p.now().View.Seat {
			p.Clock.Until(func() bool { return p.scene().View.Roller == p.now().View.Seat })
			waits = append(waits, p.Clock.Now().Sub(began))
		}
		p.wait()
	}
	return waits
}

func TestARoundOfFourBotsIsBrisk(t *testing.T) {
	for speed, limit := range map[kit.Speed]time.Duration{kit.Normal: 20 * time.Second, kit.Fast: 6 * time.Second} {
		var waits []time.Duration
		for seed := uint64(1); len(waits) < 4; seed++ { // how many rounds a game has depends on the play
			require.Less(t, seed, uint64(10))
			waits = append(waits, rounds(t, speed, seed)...)
		}
		for _, wait := range waits {
			assert.Less(t, wait, limit, speed)
		}
		assert.Greater(t, waits[0], limit/3, "slow enough to follow")
	}
}

func TestWithNoMotionTurnsAreStillToldStepByStep(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll D D G G B, stay")
	kit.MotionSetting.Set(p.Env.Settings, false)
	p.click("seat 0")
	began, told := p.Clock.Now(), map[string]bool{}
	for p.Clock.Step() {
		told[p.scene().Prompt] = true
		require.Zero(t, p.scene().Airborne)
		require.Empty(t, kittest.Find[*kit.Picture](p.screen.table.Effects.Object))
	}
	assert.Greater(t, len(told), 12)
	assert.Greater(t, p.Clock.Now().Sub(began), 8*time.Second)
}

func TestGamesLeaveNoWidgetsBehind(t *testing.T) {
	p := dealt(t, kit.Instant, host.Options{Players: 4, Seed: 1})
	count := func() int {
		p.enterOut()
		p.screen.deal(host.Options{Players: 4, Level: ai.Easy, Seed: 1})
		p.begin()
		return len(kittest.Find[fyne.CanvasObject](p.Window.Content()))
	}
	first := count()
	assert.Equal(t, first, count())
	assert.Zero(t, p.Clock.Pending())
}

// BenchmarkRound reports how long the person waits for four bots, on the screen's own clock.
func BenchmarkRound(b *testing.B) {
	for _, speed := range []kit.Speed{kit.Normal, kit.Fast} {
		b.Run(string(speed), func(b *testing.B) {
			var total, longest time.Duration
			count := 0
			for seed := uint64(0); b.Loop(); seed++ {
				for _, wait := range rounds(b, speed, seed) {
					total, longest, count = total+wait, max(longest, wait), count+1
				}
			}
			b.ReportMetric(total.Seconds()/float64(count), "s/round")
			b.ReportMetric(longest.Seconds(), "s/longest")
		})
	}
}

// BenchmarkHundredGames reports how much the live heap grows from the 10th game to the 100th.
func BenchmarkHundredGames(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	for b.Loop() {
		p := sitDown(b, kit.Launch{Speed: kit.Fast})
		var warm float64
		for game := range 100 {
			p.screen.deal(host.Options{Players: roles.MinPlayers + game%6, Level: ai.Easy, Seed: uint64(game)})
			p.begin()
			p.enterOut()
			if p.Cues = nil; game == 9 {
				warm = heap()
			}
		}
		b.ReportMetric(warm, "MB-after-10")
		b.ReportMetric(heap(), "MB-after-100")
		runtime.KeepAlive(p)
	}
}
