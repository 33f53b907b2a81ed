package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/internal/lang"
)

const dragonsPrompt = "Please select one of your dragons [Fire/Plant/Water]: "

// runDragons types input at `saloon-cli dragons`.
func runDragons(input, flags string) (out, errs string, status int) {
	var stdout, stderr strings.Builder
	status = run(strings.Fields("dragons "+flags), strings.NewReader(input), &stdout, &stderr)
	return stdout.String(), stderr.String(), status
}

// playDragons is runDragons for a game that must end well and write nothing to stderr.
func playDragons(t *testing.T, input, flags string) string {
	t.Helper()
	out, errs, status := runDragons(input, flags)
	require.Empty(t, errs)
	require.Zero(t, status)
	return out
}

func TestDragonsSpeaksTheWordsOfTheRules(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	const water, fire = "--seed 2", "--seed 9" // the rival's first dragon
	for _, row := range []struct{ typed, rival, lines string }{
		{"Fire\n", water, "You chose: Fire dragon\nI chose: Water dragon\nWater defeats Fire - you lose!\n"},
		{"Plant\n", water, "You chose: Plant dragon\nI chose: Water dragon\nPlant defeats Water - you win!\n"},
		{"Water\n", water, "You chose: Water dragon\nI chose: Water dragon\nA Tie!\n"},
		{"W\n", fire, "You chose: Water dragon\nI chose: Fire dragon\nWater defeats Fire - you win!\n"},
		{"w\n", fire, "You chose: Water dragon\nI chose: Fire dragon\nWater defeats Fire - you win!\n"},
		{"plant\n", fire, "You chose: plant dragon\nI chose: Fire dragon\nFire defeats plant - you lose!\n"},
		{"PLANT\n", fire, "You chose: PLANT dragon\nI chose: Fire dragon\nFire defeats PLANT - you lose!\n"},
		{"q\n", fire, "You don't have a q dragon, so you choose no dragons.\nI chose: Fire dragon\nYou lose by default!\n"},
		{"Fireball", fire, "You don't have a Fireball dragon, so you choose no dragons.\nI chose: Fire dragon\nYou lose by default!\n"},
		{"\x1b[2J%s\a\n", fire, "You don't have a \\x1b[2J%s\\a dragon, so you choose no dragons.\nI chose: Fire dragon\nYou lose by default!\n"},
		{"  water \r\n", fire, "You chose: water dragon\nI chose: Fire dragon\nwater defeats Fire - you win!\n"},
		{" \r\nf\r\n", fire, dragonsPrompt + "You chose: Fire dragon\nI chose: Fire dragon\nA Tie!\n"},
		{"", fire, ""},
	} {
		assert.Equal(t, dragonsPrompt+row.lines, playDragons(t, row.typed, row.rival), "%q", row.typed)
	}
}

func TestDragonsTournamentsMatchTheirTranscripts(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	for name, game := range map[string]struct{ typed, flags string }{
		"won":    {"Plant\nFire\nFire\nFire\n", "--seed 2 --tournament"},
		"lost":   {"f\nw\nfi\n", "--seed 2 --wins 2"},
		"series": {"p\nf\n", "--seed 2 --matches 2"},
	} {
		want, err := os.ReadFile(filepath.Join("testdata", "dragons", name+".txt"))
		require.NoError(t, err)
		assert.Equal(t, strings.ReplaceAll(string(want), "\r", ""), playDragons(t, game.typed, game.flags), name)
	}
}

func TestDragonsResumesAsIfNeverStopped(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	const flags, first, rest = "--rival master --matches 8 --seed 4", "f\np\nw\n", "f\nf\nw\np\np\n"
	whole := playDragons(t, first+rest, flags)
	before := playDragons(t, first, flags)
	standing, after, _ := strings.Cut(playDragons(t, rest, "--resume"), "\n")
	assert.Contains(t, standing, "So far you have won")
	assert.Equal(t, whole, strings.TrimSuffix(before, dragonsPrompt)+after)

	_, errs, status := runDragons("", "--resume")
	assert.Contains(t, errs, "the last one is finished")
	assert.Equal(t, 1, status)
}

func TestDragonsMasterRemembersButASeedStillRepeatsAGame(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	const typed, seeded = "p\nw\nf\np\n", "--rival master --matches 4 --seed 1"
	before := playDragons(t, typed, seeded)
	playDragons(t, strings.Repeat("p\n", 10), "--rival master --matches 10")
	assert.Contains(t, playDragons(t, "p\np\n", "--rival MASTER --tournament"),
		"Sorry - I win the tournament!\nYou favour your Plant dragon: 12 times of 12.\n")
	assert.Equal(t, before, playDragons(t, typed, seeded))
}

func TestDragonsSavesNothingBeforeTheFirstAnswer(t *testing.T) {
	home := t.TempDir()
	t.Setenv("SALOON_HOME", home)
	playDragons(t, "\n", "--rival master --seed 1")
	files, err := os.ReadDir(home)
	require.NoError(t, err)
	assert.Empty(t, files)
}

func TestDragonsNamesADamagedMemoryAndPlaysOn(t *testing.T) {
	home := t.TempDir()
	t.Setenv("SALOON_HOME", home)
	require.NoError(t, os.WriteFile(filepath.Join(home, "dragon-master.json"), []byte("{"), 0o600))
	out, errs, status := runDragons("f\n", "--rival master")
	assert.Contains(t, errs, "dragon-master.json")
	assert.Contains(t, out, "You chose: Fire dragon")
	assert.Zero(t, status)
}

func TestDragonsRefusesBadFlags(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	for flags, cause := range map[string]string{
		"--wins 0":                 "--wins must be from 1",
		"--matches -3":             "--matches must be from 1",
		"--wins 2 --matches 3":     "not both",
		"--rival wizard":           `random or master, not "wizard"`,
		"--resume --seed 1":        "--resume takes no other flags",
		"--resume":                 "no saved game",
		"--rival copycat":          "add --ladder",
		"--ladder --rival copycat": "further up the ladder",
		"--ladder --rival wizard":  "not on the ladder",
		"--ladder --wins 3":        "a length of its own",
		"--explain":                "needs --rival master",
		"fire":                     "unknown command",
	} {
		out, errs, status := runDragons("f\n", flags)
		assert.Empty(t, out, flags)
		assert.Contains(t, errs, cause)
		assert.Equal(t, 1, status, flags)
	}
}

func TestDragonsLadderOpensOneRivalAtATime(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	water := strings.Repeat("w\n", 40)
	assert.NotContains(t, playDragons(t, "", "ladder"), "always send Fire")
	assert.Regexp(t, `(?s)^Rival 1 of 8: Blaze.*Sorry.*I have a habit`, playDragons(t, strings.Repeat("p\n", 40), "--ladder --seed 1"))
	assert.NotContains(t, playDragons(t, water, "--ladder --seed 1"), "Next on the ladder", "a seed played before is practice")
	assert.Contains(t, playDragons(t, water, "--ladder --seed 2"), "My habit: I nearly always send Fire.\nNext on the ladder: Willa.\n")
	assert.Contains(t, playDragons(t, "", "--ladder"), "Rival 2 of 8: Willa")
	assert.Contains(t, playDragons(t, "", "--ladder --rival stubborn"), "Rival 1 of 8")
	assert.Regexp(t, `(?s)always send Fire.*--rival circler.*Mimi\n +Locked`, playDragons(t, "", "ladder"))
}

func TestDragonsMasterExplainsItself(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	out := playDragons(t, strings.Repeat("p\n", 9), "--rival master --matches 9 --seed 1 --explain")
	assert.Equal(t, 9, strings.Count(out, "I expected"))
	assert.Regexp(t, `(?s)picked by chance.*I expected Plant \(\d+%\)\. You favour your Plant dragon: 8 times of 8\.\n`, out)
}

func TestDragonsIsPlayedInAnotherLanguage(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	pseudo, typed := " --lang "+lang.PseudoTag, strings.Repeat(lang.Pseudo().Say("dragons.water")+"\nw\n", 20)
	out := playDragons(t, "q\n"+typed, "--ladder --seed 2"+pseudo) + playDragons(t, typed, "--rival master --wins 9 --explain"+pseudo)
	assert.Contains(t, out, lang.Pseudo().Say("dragons.stubborn-habit"))
	assert.Equal(t, 1, strings.Count(out, lang.Pseudo().Say("dragons.by-default")))
	assert.Empty(t, plainEnglish(out, ""))
}
