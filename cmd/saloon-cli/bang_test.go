package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
)

// succeed types input at a command that must end well and write nothing to stderr.
func succeed(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out, errs strings.Builder
	status := run(args, strings.NewReader(input), &out, &errs)
	require.Empty(t, errs.String())
	require.Zero(t, status)
	return out.String()
}

// refuse expects a command to fail with one line that names the cause.
func refuse(t *testing.T, cause string, args ...string) {
	t.Helper()
	var out, errs strings.Builder
	assert.NotZero(t, run(args, strings.NewReader(""), &out, &errs), args)
	assert.Contains(t, errs.String(), cause)
	assert.Equal(t, 1, strings.Count(errs.String(), "\n"))
	assert.Empty(t, out.String())
}

// savedBang plays in a new data folder, pressing Enter so many times, and returns the game's file.
func savedBang(t *testing.T, enters int) string {
	t.Helper()
	t.Setenv("SALOON_HOME", t.TempDir())
	succeed(t, strings.Repeat("\n", enters), "bang", "play", "--seed", "3", "--level", "easy", "--role", "sheriff")
	return store.Open(store.Home()).Current(record.Bang)
}

func TestBangEngineAnswersEachLine(t *testing.T) {
	out := succeed(t, "nonsense\n"+`{"op":"new","players":5}`, "bang", "engine")
	assert.Regexp(t, `^\{"ok":false.*\n\{"ok":true.*\n$`, out)
}

func TestBangPlayResumesWhereItLeftOff(t *testing.T) {
	assert.Empty(t, savedBang(t, 0), "nothing is saved before the first move")
	whole := succeed(t, "", "replay", savedBang(t, 2000))
	refuse(t, "finished", "bang", "play", "--resume")

	cut := savedBang(t, 2)
	succeed(t, strings.Repeat("\n", 2000), "bang", "play", "--resume")
	assert.Equal(t, whole, succeed(t, "", "replay", cut))
}

func TestBangPlayTakesItsFlags(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	out := succeed(t, "", "bang", "play", "--players", "3", "--level", "hard", "--role", "deputy", "--character", "lucky-duke")
	assert.Contains(t, out, "3 players, hard bots")
	assert.Contains(t, out, "You are Lucky Duke, a Deputy.")
	assert.Contains(t, succeed(t, "", "bang", "lesson"), "Lesson 1 of")

	for flags, cause := range map[string]string{
		"--players 9":                           "3 to 8 players, not 9",
		"--level ace":                           "--level: there is no \"ace\"; use random, easy, normal, hard or expert",
		"--modules cards":                       "use dice, chief, characters, ghost or all",
		"--character apache-kid":                "needs --modules chief,characters",
		"--people Ann,,Bo":                      "each person needs a name",
		"--people Ann,ann":                      "the same name",
		"--people Ann,Bo --role outlaw":         "--role is for one person",
		"--people A,B,C,D --players 3":          "4 people do not fit",
		"--people A,B,C,D,E,F,G,H,I":            "9 people do not fit",
		"--regulars zorro":                      "dusty",
		"--regulars colt,colt":                  "named twice",
		"--regulars colt,nell,amos --players 3": "more are named",
		"--role cook":                           "--role",
		"--character zorro":                     "lucky-duke",
		"--players 4 --role deputy":             "has no deputy",
		"--resume":                              "no saved game",
		"--resume --seed 1":                     "takes no other flags",
	} {
		refuse(t, cause, strings.Fields("bang play "+flags)...)
	}
}

func TestReviewInWordsAndJSON(t *testing.T) {
	file := savedBang(t, 2000)
	assert.Contains(t, succeed(t, "", "review", file), "the Sheriff. You ")
	assert.Regexp(t, "in this game", succeed(t, "", "bang", "mistakes"))

	var review struct {
		Seat       int
		Loss, Luck *float64
		Decisions  []struct{ Loss float64 }
	}
	require.NoError(t, json.Unmarshal([]byte(succeed(t, "", "review", file, "--seat", "1", "--json")), &review))
	assert.Equal(t, 1, review.Seat)
	require.NotEmpty(t, review.Decisions)
	require.NotNil(t, review.Luck)
	sum := 0.0
	for _, decision := range review.Decisions {
		sum += decision.Loss
	}
	assert.InDelta(t, sum, *review.Loss, 0.01)
}

func TestReviewRefusesWhatItCannotJudge(t *testing.T) {
	unfinished := savedBang(t, 2)
	refuse(t, "not over", "review", unfinished)
	refuse(t, "from 0 to 4", "review", unfinished, "--seat", "256")
	refuse(t, "one FILE", "review")
	refuse(t, `no\x1b[2Jfile`, "review", "no\x1b[2Jfile")

	text, err := os.ReadFile(unfinished)
	require.NoError(t, err)
	altered := filepath.Join(t.TempDir(), "altered")
	for old, cause := range map[[2]string]string{{"person", "easy"}: "give --seat", {"roll", "fly"}: "line "} {
		require.NoError(t, os.WriteFile(altered, []byte(strings.Replace(string(text), old[0], old[1], 1)), 0o600))
		refuse(t, cause, "review", altered)
	}

	succeed(t, "fire\n", "dragons")
	refuse(t, "only BANG!", "review", store.Open(store.Home()).Current(record.Dragons))
}

func TestEachOfSeveralPeopleGetsAReview(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	answers := strings.Repeat("\nstay\nno\n1\n2\n3\n", 2000)
	assert.Contains(t, succeed(t, answers, "bang", "play", "--people", "Ann, Bo", "--players", "3", "--regulars", "dusty"), "Dusty Malone")
	file := store.Open(store.Home()).Current(record.Bang)

	out := succeed(t, "", "review", file)
	assert.Contains(t, out, "Review for Ann")
	assert.Contains(t, out, "Review for Bo")
	assert.Equal(t, 2, strings.Count(succeed(t, "", "review", file, "--json"), "\n"))
	assert.Contains(t, succeed(t, "", "bang", "mistakes", "--name", "bo"), "in this game")
	assert.Contains(t, succeed(t, "", "bang", "mistakes", "--name", "Cal"), "no finished game")
}

func TestAGameSavedInOneLanguageResumesInAnother(t *testing.T) {
	whole := succeed(t, "", "replay", savedBang(t, 2000))
	cut := savedBang(t, 2)
	assert.NotContains(t, succeed(t, strings.Repeat("\n", 2000), "bang", "play", "--resume", "--lang", lang.PseudoTag), "Sheriff")
	assert.Equal(t, whole, succeed(t, "", "replay", cut))
}
