package cazador

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"saloon/game/internal/chance"
)

// A hunter chooses the next step.
type hunter func(tb testing.TB, v *View, draws *chance.Stream) Square

func byHints(tb testing.TB, v *View, _ *chance.Stream) Square {
	hint, err := v.Hint(context.Background())
	require.NoError(tb, err)
	return hint.Step
}

func atRandom(_ testing.TB, v *View, draws *chance.Stream) Square {
	for {
		if at := (Square{1 + draws.IntN(int(v.Size)), 1 + draws.IntN(int(v.Size))}); !v.At(at).Open {
			return at
		}
	}
}

// hunt plays a whole game, with a first step at random, and shows visit each position on the way.
func hunt(tb testing.TB, setup Setup, choose hunter, visit func(*Game)) Outcome {
	g, err := New(setup)
	require.NoError(tb, err)
	draws := chance.At(setup.Seed, 99)
	for next := hunter(atRandom); ; next = choose {
		_, _, err := g.Play(Step(next(tb, g.View(), &draws)))
		require.NoError(tb, err)
		if g.Over() {
			return g.Outcome()
		}
		if visit != nil {
			visit(g)
		}
	}
}

func eachSize(b *testing.B, run func(b *testing.B, size Size)) {
	for size := MinSize; size <= MaxSize; size++ {
		b.Run(fmt.Sprint(size), func(b *testing.B) { run(b, size) })
	}
}

// BenchmarkFairBoard times one board, and reports how many hard steps it needs.
func BenchmarkFairBoard(b *testing.B) {
	eachSize(b, func(b *testing.B, size Size) {
		series, err := FairBoards(size, 1)
		require.NoError(b, err)
		var boards []FairBoard
		for board := range series {
			if boards = append(boards, board); len(boards) == b.N {
				break
			}
		}
		b.StopTimer()
		hard := 0
		for _, board := range boards {
			hard += board.HardSteps()
		}
		b.ReportMetric(float64(hard)/float64(b.N), "hard-steps")
	})
}

// BenchmarkHintsWin follows hints over one fair board an iteration, and fails at any wound.
func BenchmarkHintsWin(b *testing.B) {
	eachSize(b, func(b *testing.B, size Size) {
		for seed := uint64(0); b.Loop(); seed++ {
			require.Equal(b, WonUnhurt, hunt(b, Setup{Size: size, Fair: true, Seed: seed}, byHints, nil))
		}
	})
}

// BenchmarkAdvice times a hint and the odds at every position of one 16×16 hunt an iteration.
func BenchmarkAdvice(b *testing.B) {
	for _, style := range []struct {
		name   string
		fair   bool
		choose hunter
	}{{"fair", true, byHints}, {"classic", false, byHints}, {"scattered", false, atRandom}} {
		b.Run(style.name, func(b *testing.B) {
			var hints, odds []time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				hunt(b, Setup{Size: MaxSize, Fair: style.fair, Seed: seed}, style.choose, func(g *Game) {
					v, start := g.View(), time.Now()
					_, errHint := v.Hint(b.Context())
					between := time.Now()
					_, errOdds := v.Odds(b.Context())
					hints, odds = append(hints, between.Sub(start)), append(odds, time.Since(between))
					require.NoError(b, errHint)
					require.NoError(b, errOdds)
				})
			}
			reportTail(b, "hint", hints)
			reportTail(b, "odds", odds)
		})
	}
}

func reportTail(b *testing.B, name string, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, name+"-p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, name+"-max-ms")
}
