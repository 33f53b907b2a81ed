package record_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
)

func quoted(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") }
func joined(text string) string { return strings.ReplaceAll(text, "\n", " ") }

func wrapped(text string) string {
	return regexp.MustCompile(`(?m)(.{1,72})(?: |$)\n?`).ReplaceAllString(text, "$1\n")
}

func cutAt(column int, text string) string {
	return regexp.MustCompile(fmt.Sprintf(`(.{%d})`, column)).ReplaceAllString(text, "$1\n")
}

func TestAJoinedRecordReadsAtAnyWidth(t *testing.T) {
	samples, err := filepath.Glob("../archive/testdata/v1/bang*.saloon")
	require.NoError(t, err)
	text, err := os.ReadFile(samples[0])
	require.NoError(t, err)
	line, want := joined(string(text)), string(parse(t, string(text)).Text())
	for width := 40; width <= 120; width++ {
		atSpaces := regexp.MustCompile(fmt.Sprintf(`(.{1,%d})(?: |$)`, width)).ReplaceAllString(line, "$1\n")
		assert.Equal(t, want, string(parse(t, atSpaces).Text()), width)
		assert.Equal(t, want, string(parse(t, cutAt(width, line)).Text()), width)
	}
}

func TestAMoveWithNoMarkIsNotTakenForAGreeting(t *testing.T) {
	_, err := record.Parse([]byte(header + "1. a;\n\n2. b\n"))
	require.ErrorContains(t, err, "line 6: the line does not end")
}

func TestARecordFromAMailOrAChatReadsLikeACleanOne(t *testing.T) {
	samples, err := filepath.Glob("../archive/testdata/v1/*.saloon")
	require.NoError(t, err)
	require.NotEmpty(t, samples)
	for name, send := range map[string]func(string) string{
		"under a title":                      func(s string) string { return "My best game; look!\n\n" + s },
		"in a letter":                        func(s string) string { return "Dear Ann,\n" + s + "\nSee you ;)\nBo\n" },
		"over a signature":                   func(s string) string { return s + "-- \nBo" },
		"in a code fence":                    func(s string) string { return "```text\n" + s + "```\nWhat now?" },
		"in backticks":                       func(s string) string { return "[9:41] Bo: `" + strings.TrimSpace(joined(s)) + "` nice" },
		"quoted":                             quoted,
		"quoted twice":                       func(s string) string { return "Bo wrote:\n" + quoted(quoted(s)) },
		"wrapped":                            wrapped,
		"wrapped and quoted":                 func(s string) string { return quoted(wrapped(s)) },
		"wrapped at a column":                func(s string) string { return regexp.MustCompile(`(.{72})`).ReplaceAllString(s, "$1\n") },
		"joined":                             joined,
		"joined and wrapped":                 func(s string) string { return wrapped(joined(s)) },
		"joined and cut at a column":         func(s string) string { return cutAt(72, joined(s)) },
		"joined, cut and quoted":             func(s string) string { return "Bo wrote:\n" + quoted(cutAt(40, joined(s))) + "\nSee you" },
		"quoted and joined":                  func(s string) string { return joined(quoted(s)) },
		"with words only after it":           func(s string) string { return s + "\nSee you; Ann\n" },
		"before words that open like a line": func(s string) string { return s + "\nGame over.\nNote the ending!\nSent from my phone\n" },
		"zero-width spaces": func(s string) string {
			return "\u200b" + strings.NewReplacer(";", "\u200b;\u200b", "set ", "s\u200bet ").Replace(s)
		},
		"curly quotes": func(s string) string { return regexp.MustCompile(`"(.*)"`).ReplaceAllString(s, "“$1”") },
	} {
		for _, sample := range samples {
			text, err := os.ReadFile(sample)
			require.NoError(t, err)
			got, err := record.Parse([]byte(send(string(text))))
			require.NoError(t, err, "%s, %s", sample, name)
			assert.Equal(t, string(parse(t, string(text)).Text()), string(got.Text()), "%s, %s", sample, name)
		}
	}
}

func TestANameKeepsItsLettersInAnyQuotes(t *testing.T) {
	for _, name := range []string{"“José Doc”", "„José Doc“", "‘José Doc’", `"José Doc”`, "\"Jos\xe9 Doc\"", "\x93Jos\xe9 Doc\x94", "\"José\nDoc\""} {
		assert.Equal(t, "José Doc", parse(t, header+"note name "+name+";").Notes.Get("name"), name)
	}
}

func TestAFaultInAMailNamesTheLineOfTheMail(t *testing.T) {
	_, err := record.Parse([]byte("Dear Ann,\n\n" + quoted(header+"1. a;\noops\n2. b;\n")))
	require.ErrorContains(t, err, "line 7: the line does not end")
}
