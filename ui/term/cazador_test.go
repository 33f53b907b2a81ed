package term

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/cazador"
	"saloon/game/store"
)

// huntOn plays the input on a console that adjust may first change, and returns what was printed.
func huntOn(t *testing.T, st *store.Store, options CazadorOptions, input string, adjust ...func(*Console)) string {
	t.Helper()
	var out strings.Builder
	c := NewConsole(strings.NewReader(input), &out, io.Discard, st)
	for _, change := range adjust {
		change(c)
	}
	require.NoError(t, c.Run(func(c *Console) error { return c.PlayCazador(options) }))
	return out.String()
}

func classicHunt(size cazador.Size) CazadorOptions {
	return CazadorOptions{Setup: cazador.Setup{Size: size, Seed: 2}, Named: true}
}

// everySquare is the input that steps on each square in reading order, which ends any hunt.
func everySquare(size cazador.Size) string {
	var input strings.Builder
	for at := range size.Squares() {
		input.WriteString(at.String() + "\n")
	}
	return input.String()
}

func TestANarrowTerminalGetsEverySquareWithNoLineWrapped(t *testing.T) {
	squares := func(out string) map[string][]string {
		rows := map[string][]string{}
		for _, row := range regexp.MustCompile(`(?m)^ [ 1]\d .*$`).FindAllString(out, -1) {
			fields := strings.Fields(row)
			rows[fields[0]] = append(rows[fields[0]], fields[1:]...)
		}
		return rows
	}
	narrow := func(c *Console) { c.width = func() int { return 80 } }
	for size := cazador.MinSize; size <= cazador.MaxSize; size++ {
		out := huntOn(t, store.Open(""), classicHunt(size), everySquare(size), narrow)
		for _, line := range regexp.MustCompile(`(?m)^(y\\x| [ 1]\d ).*$`).FindAllString(out, -1) {
			require.LessOrEqual(t, len(line), 80, line)
		}
		if size <= 11 {
			assert.NotContains(t, out, "Widen the terminal")
			continue
		}
		assert.Contains(t, out, "Widen the terminal")
		assert.Equal(t, squares(huntOn(t, store.Open(""), classicHunt(size), everySquare(size))), squares(out), "size %d", size)
	}
}

func TestColourChangesNothingButTheColourOfAHunt(t *testing.T) {
	input := "hint\n" + everySquare(9)
	coloured := huntOn(t, store.Open(""), classicHunt(9), input, func(c *Console) { c.coloured = true })
	assert.Regexp(t, "\x1b\\[31m-[A-Z]", coloured, "a predator is red")
	assert.Regexp(t, "\x1b\\[32m\\+[A-Z]", coloured, "prey is green")
	clock := regexp.MustCompile(`\d+:\d\d`)
	stripped := regexp.MustCompile("\x1b\\[\\d+m").ReplaceAllString(coloured, "")
	assert.Equal(t, clock.ReplaceAllString(huntOn(t, store.Open(""), classicHunt(9), input), ""), clock.ReplaceAllString(stripped, ""))
}

func TestAHuntIsSetUpByQuestionsAndResumedWhereItWasLeft(t *testing.T) {
	st := store.Open(t.TempDir())
	out := huntOn(t, st, CazadorOptions{Setup: cazador.Setup{Fair: true}}, "grid\n8\n9\nAna\n3\nhelp\nten\n4\nexit\n")
	assert.Regexp(t, `(?s)has not begun.*"8" is not a size.*Good luck, Ana.*leaves at once.*"ten".*Nothing at \(3,4\)`, out)
	out = huntOn(t, st, CazadorOptions{Resume: true}, "toggle\nhealth\n3,4\n")
	assert.Regexp(t, `(?s)Welcome back, Ana.*\+0,-0.*Clearings will not be announced.*100 HP.*already open`, out)
}

func TestAShortTerminalGetsTheIntroductionAPageAtATime(t *testing.T) {
	short := func(c *Console) { c.height = func() int { return 24 } }
	prompt := regexp.MustCompile(`Grid size.*?: `)
	whole := huntOn(t, store.Open(""), CazadorOptions{}, "")
	assert.Equal(t, huntIntroRows, strings.Count(whole, "\n"))

	pages := prompt.Split(huntOn(t, store.Open(""), CazadorOptions{}, "\n\n", short), -1)
	require.Len(t, pages, 4)
	for _, page := range pages {
		assert.Less(t, strings.Count(page, "\n"), 24)
	}
	assert.Equal(t, strings.Fields(prompt.ReplaceAllString(whole, "")), strings.Fields(strings.Join(pages, "")))

	skipped := huntOn(t, store.Open(""), CazadorOptions{}, "9\nAna\n", short)
	assert.Contains(t, skipped, "Good luck, Ana")
	assert.NotContains(t, skipped, "Jaguar")
}

func TestAHuntsProseIsFoldedToANarrowTerminal(t *testing.T) {
	out := huntOn(t, store.Open(""), CazadorOptions{}, "", func(c *Console) { c.width = func() int { return 64 } })
	for line := range strings.SplitSeq(out, "\n") {
		assert.LessOrEqual(t, len(line), 64, line)
	}
}
