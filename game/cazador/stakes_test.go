package cazador

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/cazador/internal/grid"
	"saloon/game/cazador/internal/solver"
	"saloon/game/internal/chance"
	"saloon/game/play"
	"saloon/game/record"
)

func started(t *testing.T, setup Setup, steps ...Square) *Session {
	t.Helper()
	s, err := NewSession(setup)
	require.NoError(t, err)
	stepOn(t, s, steps...)
	return s
}

func stepOn(t *testing.T, s *Session, steps ...Square) {
	t.Helper()
	for _, at := range steps {
		_, err := s.Play(s.Step(), Step(at))
		require.NoError(t, err)
	}
}

func hiding(s *Session, kind solver.Kind) []Square {
	return squaresOf(s.Game().board.animals[kind].Minus(s.Game().open))
}

func reopened(t *testing.T, s *Session) *Session {
	t.Helper()
	rec, err := record.Parse(s.Record().Text())
	require.NoError(t, err)
	again, err := OpenSession(rec)
	require.NoError(t, err)
	return again
}

// winsByOneClue hunts from the middle as a beginner does, reading one clue at a time.
func winsByOneClue(t *testing.T, setup Setup) bool {
	s := started(t, setup, Square{5, 5})
	known := [2]map[Square]bool{{}, {}} // whether a square holds each kind, where that is known
	for progress := true; progress && !s.Over(); {
		progress = false
		v, predators := ViewOf(s), 0
		for at := range v.Size.Squares() {
			if spot := v.At(at); spot.Open {
				known[solver.Prey][at], known[solver.Predator][at] = spot.Animal.IsPrey(), spot.Animal.IsPredator()
			}
			if known[solver.Predator][at] {
				predators++
			}
		}
		for at := range v.Size.Squares() {
			if is, sure := known[solver.Predator][at]; sure && !is && !s.Over() && s.Game().closed(at) {
				stepOn(t, s, at)
				progress = true
			}
			progress = v.At(at).IsClue() && readClue(v, at, known) || progress
		}
		if predators == v.Size.Animals() {
			return true
		}
	}
	return s.Game().Outcome() == WonUnhurt
}

// readClue notes what one clue proves, and reports whether that is news.
func readClue(v *View, clue Square, known [2]map[Square]bool) (news bool) {
	for kind, need := range [2]int{solver.Prey: v.At(clue).Clue.Prey, solver.Predator: v.At(clue).Clue.Predators} {
		var doubtful []Square
		for _, at := range v.Size.Around(clue) {
			if is, sure := known[kind][at]; !sure {
				doubtful = append(doubtful, at)
			} else if is {
				need--
			}
		}
		for _, at := range doubtful {
			if need == 0 {
				known[kind][at], news = false, true
			} else if need == len(doubtful) {
				known[kind][at], known[1-kind][at], news = true, false, true
			}
		}
	}
	return news
}

// The judges see only the view: a beginner, and the hints, which count layouts only as a last resort.
func TestEachDifficultyIsSolvedWithNoGuessByItsOwnReasoning(t *testing.T) {
	for size := MinSize; size <= MaxSize; size++ {
		for difficulty := Easy; difficulty <= Hard; difficulty++ {
			for seed := range uint64(6) {
				setup, counted := Setup{Size: size, Fair: true, Difficulty: difficulty, Mode: OneBite, Seed: seed}, false
				outcome := hunt(t, setup, func(_ testing.TB, v *View, _ *chance.Stream) Square {
					hint, err := v.Hint(t.Context())
					require.NoError(t, err)
					require.True(t, hint.Safe(), "%+v", setup)
					counted = counted || hint.Reason == Contradiction || hint.Reason == Totals
					return hint.Step
				}, nil)
				require.Equal(t, WonUnhurt, outcome)
				require.Equal(t, difficulty == Hard, counted, "%+v", setup)
				require.Equal(t, difficulty == Easy, winsByOneClue(t, setup), "%+v", setup)
			}
		}
	}
}

func TestOneBiteEndsTheHuntAndLeavesTheBoardAsItIs(t *testing.T) {
	standard, oneBite := started(t, Setup{Size: 9, Seed: 3}), started(t, Setup{Size: 9, Seed: 3, Mode: OneBite})
	assert.Equal(t, standard.Game().board, oneBite.Game().board)
	stepOn(t, standard, hiding(standard, solver.Predator)[0])
	stepOn(t, oneBite, hiding(oneBite, solver.Predator)[0])
	assert.Equal(t, Hunting, standard.Game().Outcome())
	assert.Equal(t, Lost, reopened(t, oneBite).Game().Outcome())
}

func TestOnlyANewKindOfHuntNeedsTheNewRecordFormat(t *testing.T) {
	for setup, version := range map[Setup]int{
		{Size: 9}: 1, {Size: 9, Fair: true}: 1, {Size: 9, Mode: OneBite}: 2, {Size: 9, Fair: true, Difficulty: Hard}: 2,
	} {
		s := started(t, setup, Square{5, 5})
		assert.Contains(t, string(s.Record().Text()), fmt.Sprintf("saloon record %d;", version))
		assert.Equal(t, setup, reopened(t, s).Game().Setup())
	}
	for _, setup := range []Setup{{Size: 9, Difficulty: Easy}, {Size: 9, Mode: 7}, {Size: 9, Fair: true, Difficulty: 7}} {
		_, err := New(setup)
		require.Error(t, err)
	}
	rec := started(t, Setup{Size: 9}).Record()
	rec.Setup.Set(keyMode, "two-bites")
	_, err := OpenSession(rec)
	assert.ErrorContains(t, err, `standard, one-bite, not "two-bites"`)
}

func TestAGradeHasAStarForUnhurtUnaidedAndQuick(t *testing.T) {
	setup := Setup{Size: 9, Fair: true, Difficulty: Easy}
	for name, c := range map[string]struct {
		do   func(*Session)
		want Grade
	}{
		"perfect": {func(*Session) {}, Grade{true, true, true, true}},
		"bitten":  {func(s *Session) { stepOn(t, s, hiding(s, solver.Predator)[0]) }, Grade{true, false, true, true}},
		"hint":    {(*Session).CountHint, Grade{true, true, false, true}},
		"odds":    {NoteOdds, Grade{true, true, false, true}},
		"slow":    {func(s *Session) { SetPlayed(s, 81*time.Second) }, Grade{true, true, true, false}},
	} {
		s := started(t, setup, Square{5, 5})
		SetPlayed(s, 80900*time.Millisecond)
		c.do(s)
		assert.Zero(t, GradeOf(s).Stars(), name)
		stepOn(t, s, hiding(s, solver.Prey)...)
		assert.Equal(t, c.want, GradeOf(reopened(t, s)), name)
	}
	assert.Equal(t, 2, Grade{true, true, false, true}.Stars())
}

func TestAMomentKeepsTheClockAndTheMarksOfItsStep(t *testing.T) {
	s := started(t, Setup{Size: 9, Seed: 3})
	prey, predator := hiding(s, solver.Prey), hiding(s, solver.Predator)[0]
	marked := []Mark{NoMark, PredatorMark, PredatorMark, NoMark, PreyMark}
	for i, mark := range marked {
		SetMark(s, predator, mark)
		stepOn(t, s, prey[i])
		NoteStep(s, time.Duration(i+1)*time.Second)
	}
	_, err := Practice(s, 2)
	require.ErrorIs(t, err, ErrStillOpen)
	s.Resign()
	s = reopened(t, s)
	for i, mark := range marked {
		fork, err := Practice(s, play.Step(i+1))
		require.NoError(t, err)
		for _, session := range []*Session{s, fork} {
			played, marks := Moment(session, play.Step(i+1))
			assert.Equal(t, time.Duration(i+1)*time.Second, played)
			assert.Equal(t, mark, marks.At(predator), "step %d", i+1)
		}
	}
}

func TestABiteIsBlamedOnWhatTheCluesShowed(t *testing.T) {
	blames := map[Blame]int{}
	for seed := range uint64(12) {
		hunt(t, Setup{Size: 9, Seed: seed}, byHints, func(g *Game) {
			v := g.View()
			for _, at := range squaresOf(g.board.animals[solver.Predator].Minus(g.open))[:min(2, v.Score.PredatorsLeft)] {
				bite, err := v.Explain(t.Context(), at)
				require.NoError(t, err)
				blames[bite.Blame]++
				require.Equal(t, bite.Blame == Unlucky, bite.Risk < 1 && !bite.Better.Safe())
				if bite.Blame != Certain {
					continue
				}
				p := v.position() // the clues named, with no others, must prove it
				p.Clues = grid.Set{}
				for _, clue := range bite.Clues {
					p.Clues = p.Clues.With(clue.cell())
				}
				odds, err := p.Odds(t.Context(), p.Given())
				require.NoError(t, err)
				require.InDelta(t, 1, odds[at.cell()][solver.Predator], 0)
			}
		})
	}
	assert.Len(t, blames, 3)
}

func TestACodeGivesTheSameBoardAndCatchesASlip(t *testing.T) {
	for _, setup := range []Setup{
		{Size: 9}, {Size: 16, Seed: math.MaxUint64, Mode: OneBite}, {Size: 12, Fair: true, Difficulty: Hard, Seed: 1<<30 - 1},
	} {
		s := started(t, setup, Square{9, 2})
		code, ok := CodeOf(s)
		require.True(t, ok)
		spelt := code.String()
		read, err := ParseCode(" “" + strings.ToLower(strings.ReplaceAll(spelt, "0", "O")) + "”\n")
		require.NoError(t, err)
		friend, err := read.Start()
		require.NoError(t, err)
		assert.Equal(t, s.Game().board, friend.Game().board)
		assert.Equal(t, setup, friend.Game().Setup())
		for i := range spelt {
			for _, slip := range codeLetters {
				if _, err := ParseCode(spelt[:i] + string(slip) + spelt[i+1:]); spelt[i] != '-' && rune(spelt[i]) != slip {
					require.ErrorIs(t, err, errCode)
				}
			}
		}
	}
	assert.Len(t, Code{Setup: Setup{Size: 16, Seed: NewSeed()}}.String(), len("12345-67890"))
}

func TestABoardThatItsSeedDoesNotGiveHasNoCode(t *testing.T) {
	rec := started(t, Setup{Size: 9, Seed: 1}).Record()
	rec.Setup.Set(keySeed, "2")
	edited, err := OpenSession(rec)
	require.NoError(t, err)
	for _, s := range []*Session{edited, started(t, Setup{Size: 9, Fair: true})} {
		_, ok := CodeOf(s)
		assert.False(t, ok)
	}
}

func TestASketchShowsNoSecretUntilTheHuntIsOver(t *testing.T) {
	s := started(t, Setup{Size: 9, Fair: true}, Square{1, 1})
	assert.Regexp(t, `^\.[.#]{8}(/[.#]{9}){8}$`, ViewOf(s).Sketch())
	s.Resign()
	assert.Equal(t, 8, strings.Count(ViewOf(s).Sketch(), "-"))
}

// Codes are passed around and daily hunts are shared, so these must hold in every later release.
func TestACodeKeepsItsBoardForGood(t *testing.T) {
	var got []string
	for difficulty := BySize; difficulty <= Hard; difficulty++ {
		code := Code{Setup{Size: 12, Fair: true, Difficulty: difficulty, Mode: OneBite, Seed: 123456789}, Square{3, 4}}
		s, err := code.Start()
		require.NoError(t, err)
		got = append(got, fmt.Sprintf("%v %08x", code, crc32.ChecksumIEEE([]byte(s.Game().board.String()))))
	}
	assert.Equal(t, "BA6N8-KQN39 3c447f71, VA6N8-KQN3S aefd0c7a, BB6N8-KQN3E 082a764a, VB6N8-KQN3Y da9ac195", strings.Join(got, ", "))
}

func TestASampleOfFormatTwoOpensWhole(t *testing.T) {
	rec, err := record.ReadFile("testdata/one-bite-v2.saloon")
	require.NoError(t, err)
	s, err := OpenSession(rec)
	require.NoError(t, err)
	assert.Equal(t, Setup{Size: 9, Hunter: "Ana", Fair: true, Seed: 7, Difficulty: Hard, Mode: OneBite}, s.Game().Setup())
	assert.Equal(t, Lost, s.Game().Outcome())
}

func FuzzParseCode(f *testing.F) {
	f.Add(Code{Setup{Size: 12, Fair: true, Seed: 7}, Square{3, 4}}.String())
	f.Add("zzzzz-zzzzz-zzzzz-zzzzz")
	f.Fuzz(func(t *testing.T, text string) {
		if code, err := ParseCode(text); err == nil {
			again, err := ParseCode(code.String())
			require.NoError(t, err)
			require.Equal(t, code, again)
			_, err = code.Start()
			require.NoError(t, err)
		}
	})
}

// BenchmarkDifficulty reports the 99th percentile of the time to make a board. Each board takes the
// best of three tries, which leaves out the pauses of a busy machine.
func BenchmarkDifficulty(b *testing.B) {
	for difficulty := Easy; difficulty <= Hard; difficulty++ {
		b.Run(difficulty.String(), func(b *testing.B) {
			eachSize(b, func(b *testing.B, size Size) {
				var times []time.Duration
				for seed := uint64(0); b.Loop(); seed++ {
					draws, best := chance.At(seed, 1), time.Hour
					first := Square{1 + draws.IntN(int(size)), 1 + draws.IntN(int(size))}
					for range 3 {
						start := time.Now()
						fairBoard(Setup{Size: size, Difficulty: difficulty, Seed: seed}, first)
						best = min(best, time.Since(start))
					}
					times = append(times, best)
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			})
		})
	}
}
