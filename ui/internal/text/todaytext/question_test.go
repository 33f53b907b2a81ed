package todaytext_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/puzzles"
	"saloon/internal/lang"
	"saloon/ui/internal/text/todaytext"
)

var full = flag.Bool("full", false, "ask every puzzle, and count those that the coach has a reason for")

func TestAPuzzleIsAskedWithoutGivingItsAnswerAway(t *testing.T) {
	rightAt := map[int]int{}
	for _, puzzle := range puzzles.All() {
		q, err := todaytext.In(lang.Printer{}).Ask(puzzle)
		require.NoError(t, err)
		require.NotEmpty(t, q.Story)
		labels := map[string]bool{}
		for _, answer := range q.Answers {
			labels[q.Label(answer)] = true
		}
		require.Len(t, labels, len(q.Answers), "two answers of puzzle %d read the same", puzzle.ID)
		rightAt[slices.IndexFunc(q.Answers, func(a puzzles.Answer) bool { return a.Right })]++
	}
	for place, count := range rightAt {
		assert.Less(t, count, len(puzzles.All())/2, "the right answer is too often number %d", place+1)
	}
}

func TestAWrongAnswerGetsTheBestMoveAndWhy(t *testing.T) {
	asked, wrong, explained := puzzles.All(), 0, 0
	if !*full {
		asked = asked[:20]
	}
	for _, puzzle := range asked {
		q, err := todaytext.In(lang.Printer{}).Ask(puzzle)
		require.NoError(t, err)
		for _, answer := range puzzle.Answers[1:] {
			verdict, why := q.Judge(answer)
			require.Equal(t, "Not the best move.", verdict)
			reason, named := strings.CutPrefix(why, "Best: "+q.Label(puzzle.Answers[0])+". ")
			require.True(t, named && reason != "", why)
			if wrong++; !strings.HasPrefix(reason, "It leaves you") {
				explained++
			}
		}
	}
	t.Logf("the coach has a reason for %d of %d wrong answers; the rest get the two chances", explained, wrong)
	assert.Greater(t, explained, wrong/2)
}
