package cazadortext

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/cazador"
	"saloon/game/play"
)

var english Words

// followHints plays a whole hunt by its hints, and shows visit each of them.
func followHints(t *testing.T, setup cazador.Setup, visit func(cazador.Hint, *cazador.View)) *cazador.Session {
	t.Helper()
	s, err := cazador.NewSession(setup)
	require.NoError(t, err)
	for !s.Over() {
		v := cazador.ViewOf(s)
		hint, err := v.Hint(t.Context())
		require.NoError(t, err)
		visit(hint, v)
		_, err = s.Play(s.Step(), cazador.Step(hint.Step))
		require.NoError(t, err)
	}
	return s
}

func TestEveryAnimalHasWordsOfItsOwn(t *testing.T) {
	seen := map[string]bool{"": true}
	for _, animal := range append(cazador.Prey(), cazador.Predators()...) {
		name := NamesOf(animal)
		assert.Equal(t, strings.ToLower(name.Whole)+" the "+animal.String(), strings.ToLower(english.FullName(animal)))
		assert.LessOrEqual(t, len(name.Short), 5)
		own := []string{name.Whole, name.Short, name.Tiny, english.Fact(animal)}
		for turn := range 3 {
			own = append(own, english.line(animal, turn))
		}
		for _, words := range own {
			assert.False(t, seen[words], "%s belongs to another animal too", words)
			assert.NotContains(t, words, "cazador-animals")
		}
		for _, words := range own {
			seen[words] = true
		}
	}
	assert.Equal(t, []string{"1 CP", "5 damage", "1 to 49 damage"}, []string{english.Worth(cazador.Egret), english.Worth(cazador.Yak), english.Worth(cazador.Bear)})
}

func TestEveryHintIsAtMostTwoSentencesThatNameItsClues(t *testing.T) {
	reasons := map[cazador.Reason]bool{}
	for seed := range uint64(150) {
		followHints(t, cazador.Setup{Size: 11, Fair: seed%2 == 0, Seed: seed}, func(h cazador.Hint, v *cazador.View) {
			why := english.Why(h, v)
			reasons[h.Reason] = true
			require.Contains(t, english.Advice(h), Place(h.Step))
			require.LessOrEqual(t, strings.Count(why, "."), 2, why)
			require.NotRegexp(t, `%!|\(0,0\)|needs 0|at ,|  `, why)
			for _, clue := range h.Clues() {
				require.Contains(t, why+english.AllClues(h), Place(clue))
			}
		})
	}
	assert.Len(t, reasons, int(cazador.Estimate))
	assert.Contains(t, english.Why(cazador.Hint{Reason: cazador.Estimate}, &cazador.View{}), "too tangled")
}

func TestStoryTellsEveryCatchAndTheEnd(t *testing.T) {
	s := followHints(t, cazador.Setup{Size: 9, Hunter: "A\nB", Fair: true, Seed: 1}, func(cazador.Hint, *cazador.View) {})
	cazador.SetPlayed(s, 3725*time.Second)
	story := strings.Join(english.Story(s), "\n")
	assert.True(t, strings.HasPrefix(story, `El Cazador: A\nB hunts on a fair board of 9 by 9`), story)
	assert.Equal(t, 8, strings.Count(story, "You caught"))
	assert.Regexp(t, `You won unhurt! .* set free in a safer forest\..* Time 1:02:05, 0 hints used\.$`, story)
	assert.Regexp(t, `^You have 8 CP, for catching .*\(\d times\)`, english.Report(Catches, cazador.ViewOf(s)))

	again := cazador.SameBoard(s)
	assert.Contains(t, english.Story(again)[2], "unfinished")
	again.Resign()
	assert.Contains(t, english.Story(again)[2], "You resigned. You head home with 8 prey")
}

func TestAttackTellsTheLossAndTheScore(t *testing.T) {
	line := english.storyLine(cazador.Attacked{At: cazador.Square{X: 1, Y: 2}, Animal: cazador.Yak, Lost: 5, Score: cazador.Score{HP: 95, CP: 1, PreyLeft: 7}})
	assert.Regexp(t, `^\(1,2\): Yiling the Yak attacks! .* You lose 5 HP\. HP 95, CP 1, 7 prey left\.$`, line)
}

func TestOnlyCertaintyIsNoneOrAll(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1e-9: "1%", 0.334: "33%", 0.9999: "99%", 1: "100%"} {
		assert.Equal(t, want, english.chance(chance))
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for err, want := range map[error]string{
		cazador.ErrOffGrid: "from 1 to 9", cazador.ErrAlreadyOpen: "(3,4) is already open", cazador.ErrUnaccounted: "Find or mark",
		cazador.ErrOvermarked: "More predators", cazador.ErrNothingToAdd: "Nothing is left", play.ErrOver: "is over", errors.New("odd"): "odd",
	} {
		assert.Contains(t, english.Refusal(err, cazador.Square{X: 3, Y: 4}, 9), want)
	}
}

func FuzzTypedLine(f *testing.F) {
	for _, line := range []string{"3,4", "( 3 4 )", "12x12", "9x10", "99999999999999999999,1", "\x1b[2J", "HINT", "", "7"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		at, badSquare := english.ReadSquare(line, 9)
		require.Equal(t, badSquare == "", cazador.Size(9).Holds(at))
		require.True(t, badSquare != "" || IsPair(line) && english.CommandIn(line) == "")
		size, badSize := english.ReadSize(line)
		require.Equal(t, badSize == "", size.Valid())
		n, badNumber := english.ReadCoordinate(line, 9)
		require.Equal(t, badNumber == "", 1 <= n && n <= 9)
		require.NotRegexp(t, `[[:cntrl:]]`, string(badSquare+badSize+badNumber))
	})
}

func TestABiteSaysWhetherItCouldBeKnownAndFromWhichClues(t *testing.T) {
	at, safe := cazador.Square{X: 3, Y: 4}, cazador.Hint{Step: cazador.Square{X: 9, Y: 9}}
	guess := cazador.Hint{Step: safe.Step, Reason: cazador.Guess, Chance: cazador.Chance{Predator: 0.1}}
	clues := []cazador.Square{{X: 2, Y: 4}, {X: 2, Y: 5}}
	for want, bite := range map[string]cazador.Bite{
		"You could have known. The clue at (2,4) showed a predator at (3,4).":                                   {Clues: clues[:1]},
		"The clues at (2,4) and (2,5) and the number of animals left showed a predator":                         {Clues: clues, Totals: true},
		"a safe step. The chance of a predator at (3,4) was 50%. The clue at (2,4) showed that (9,9) was safe.": {Blame: cazador.Needless, Risk: 0.5, Clues: clues[:1], Better: safe},
		"had to guess. The chance of a predator at (3,4) was 50%. The best bet was (9,9), at 10%.":              {Blame: cazador.Unlucky, Risk: 0.5, Better: guess},
		"was 10%. No square had better odds.":                                                                   {Blame: cazador.Unlucky, Risk: 0.1, Better: guess},
	} {
		bite.At = at
		assert.Contains(t, Paragraph(english.Bite(bite)), want)
	}
}

func TestACodeIsReadAloneOrInTheLineThatGaveIt(t *testing.T) {
	s, err := cazador.NewSession(cazador.Setup{Size: 10, Seed: 77})
	require.NoError(t, err)
	code, complaint := english.ReadCode(english.Code(s))
	assert.Empty(t, complaint)
	assert.Equal(t, s.Game().Setup(), code.Setup)
	_, complaint = english.ReadCode("soup")
	assert.Contains(t, complaint, `"soup" is not a board code`)
}
