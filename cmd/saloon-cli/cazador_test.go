package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/cazador"
	"saloon/game/store"
	"saloon/internal/lang"
)

// huntWith plays the lines in the test's own data folder, and requires a quiet, clean exit.
func huntWith(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out, errs strings.Builder
	require.Zero(t, run(append([]string{"cazador"}, args...), strings.NewReader(input), &out, &errs), errs.String())
	require.Empty(t, errs.String())
	require.NotContains(t, out.String(), "\x1b")
	return out.String()
}

func savedHunts(t *testing.T) []string {
	t.Helper()
	games, err := store.Open(store.Home()).Games()
	require.NoError(t, err)
	return games
}

// stepsOf returns the lines that play a whole hunt, with each step chosen from the view.
func stepsOf(t *testing.T, setup cazador.Setup, choose func(*cazador.View) cazador.Square) (lines []string) {
	t.Helper()
	g, err := cazador.New(setup)
	require.NoError(t, err)
	for !g.Over() {
		at := choose(g.View())
		_, _, err = g.Play(cazador.Step(at))
		require.NoError(t, err)
		lines = append(lines, at.String()+"\n")
	}
	return lines
}

func TestCazadorIntroducesItselfAndThenAsks(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	out := huntWith(t, "8\r\nbig\r\nhint\r\n10x10\r\n猎人 \x1b[31m\r\n")
	assert.Regexp(t, `(?s)^ +/\\.*EL CAZADOR.*safer\sforest.*Rules.*Jen the Jaguar, 30 damage.*Bear, 1 to 49 damage.*JennK the Jackrabbit`+
		`.*Grid size.*"8" is not a size.*"big" is not.*not begun.*Your name: .*猎人 \\x1b\[31m.*10 prey.*x \(1-10\): \n$`, out)
}

func TestCazadorLeavesAtAnyPromptAndPlaysNothing(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	for _, before := range []string{"", "9\n", "9\nAna\n", "9\nAna\n3\n"} {
		huntWith(t, before)
		huntWith(t, before+" Exit \n9\nAna\n3,4\n")
	}
	assert.Empty(t, savedHunts(t))
}

func TestCazadorCommandsAndBadInputCostNoStep(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	noise := "HELP\nrules\nGrid\ncatches\nhealth\nleft\npred\nprey\ntoggle\nhint\n\nfour\n0\n-1\n10\n1.5\n" +
		strings.Repeat("9", 40) + "\n" + strings.Repeat("x", 1<<20) + "\n3,99999999999999999999\n"
	out := huntWith(t, noise+"3\n"+noise, "--size=9", "--name=Ana")
	for _, want := range []string{"leaves at once", "no catches", "100 HP of 100", "8 prey left", "Hint: Your best bet", `"four" is neither`} {
		assert.GreaterOrEqual(t, strings.Count(out, want), 2, want)
	}
	assert.Contains(t, out, "10 is off the grid")
	assert.Less(t, len(out), 20_000)
	assert.Empty(t, savedHunts(t))
}

func TestCazadorTakesAStepInEveryForm(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	for _, step := range []string{"3\n4\n", "3,4\n", "3 4\n", " (3, 4) \r\n", "３，４\n", "3\nhealth\n4\n"} {
		out := huntWith(t, step+"3,4", "--size=9", "--name=", "--fair")
		assert.Regexp(t, `(?s)Nothing at \(3,4\)\. It shows \+0,-0\.\nA clearing!.*\(3,4\) is already open`, out, step)
	}
	assert.NotContains(t, huntWith(t, "toggle\n3,4\n", "--size=9", "--name=", "--fair"), "A clearing!")
}

func TestCazadorIsWonAcrossAResume(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	steps := followingHints(t, cazador.Setup{Size: 9, Fair: true, Seed: 5})
	huntWith(t, steps[0]+"hint\n"+steps[1], "--size=9", "--name=Ana", "--fair", "--seed=5")
	out := huntWith(t, strings.Join(steps[2:], ""), "--resume")
	assert.Regexp(t, `(?s)Welcome back, Ana.*HP 100, CP 8, 0 prey left.*You won unhurt!.*safer\sforest.*1\shint\sused`, out)
	assert.Len(t, savedHunts(t), 1)
}

func TestCazadorGridStaysAlignedAndFits(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	steps := stepsOf(t, cazador.Setup{Size: 16, Seed: 2}, func(v *cazador.View) (first cazador.Square) {
		for first = range v.Size.Squares() {
			if !v.At(first).Open {
				break
			}
		}
		return first
	})
	out := huntWith(t, strings.Join(steps, ""), "--size=16", "--name=Ana", "--seed=2")
	assert.Regexp(t, `(?s)Legend:.*\+Pat +Patricia the Pangolin.*attacks!.*You lose \d+ HP\. HP 0,.*You lost\.`, out)
	rows := regexp.MustCompile(`(?m)^ [ 1]\d .*$`).FindAllString(out, -1)
	require.Len(t, rows, 16*(len(steps)+1))
	for _, row := range rows {
		require.LessOrEqual(t, len(row), 120)
		for x := range 16 {
			require.Regexp(t, `^ +\S+ *$`, row[3+7*x:min(len(row), 10+7*x)], row)
		}
	}
	assert.NotContains(t, strings.Join(rows[len(rows)-16:], ""), ".", "the whole board is shown at the end")
}

func TestCazadorBoardsRepeatWithTheirSeed(t *testing.T) {
	out := huntWith(t, "", "boards", "--size=10", "--count=30", "--seed=1")
	assert.Regexp(t, `^(\d+,\d+ ([.+-]{10}/){9}[.+-]{10}\n)+$`, out)
	assert.Equal(t, 30, strings.Count(out, "\n"))
	assert.Equal(t, out, huntWith(t, "", "boards", "--size=10", "--count=30", "--seed=1"))
	assert.NotEqual(t, out, huntWith(t, "", "boards", "--size=10", "--count=30"))
}

func TestCazadorRefusesBadFlags(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	for args, want := range map[string]string{
		"--size=0": "from 9 to 16", "--size=17": "from 9 to 16", "--resume": "no saved game", "--resume --fair": "no other flags",
		"--difficulty=evil": "easy, medium or hard", "--code=soup": "not a board code", "--code=1 --size=9": "no other flags",
		"boards --size=8": "from 9 to 16", "boards --count=-1": "1 or more", "board": `did you mean "boards"`,
	} {
		var out, errs strings.Builder
		assert.Equal(t, 1, run(strings.Fields("cazador "+args), strings.NewReader(""), &out, &errs), args)
		assert.Contains(t, errs.String(), want)
		assert.Empty(t, out.String())
	}
}

func followingHints(t *testing.T, setup cazador.Setup) []string {
	return stepsOf(t, setup, func(v *cazador.View) cazador.Square {
		hint, err := v.Hint(t.Context())
		require.NoError(t, err)
		return hint.Step
	})
}

func TestCazadorGradesAWinAndItsCodeGivesAFriendTheBoard(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	assert.Contains(t, huntWith(t, "", "best"), "no best times yet")
	steps := followingHints(t, cazador.Setup{Size: 9, Fair: true, Difficulty: cazador.Hard, Seed: 5})
	flags := []string{"--size=9", "--name=Ana", "--difficulty=HARD", "--one-bite", "--seed=5"}
	out := huntWith(t, strings.Join(steps, ""), flags...)
	assert.Regexp(t, `(?s)One\sbite\sends.*You earn 3 stars of 3.*\[\*\] Within 2:40\nNew best!\nBoard code: `, out)
	assert.NotContains(t, huntWith(t, strings.Join(steps, ""), flags...), "top ten", "the same seed again is practice")
	assert.Regexp(t, `Fair, 9 × 9 · Hard · One bite\n +1\. +0:\d\d +\*\*\* .*Ana\n$`, huntWith(t, "", "best"))

	t.Setenv("SALOON_HOME", t.TempDir())
	_, code, _ := strings.Cut(out, "Board code: ")
	assert.Regexp(t, `(?s)Good luck, Bo.*You won unhurt!.*New best!`, huntWith(t, strings.Join(steps[1:], ""), "--code", code, "--name=Bo"))
}

func TestCazadorExplainsABiteOnlyUnderANewFlag(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	const bear = "5,5\n7,4\n"
	flags := []string{"--size=9", "--name=Ana", "--fair", "--seed=3"}
	assert.Regexp(t, `prey left\.\nx \(1-9\): \n$`, huntWith(t, bear, flags...))
	assert.Regexp(t, `(?s)You lose 100 HP.*predator\sat\s\(7,4\).*You lost\. You die`, huntWith(t, bear, append(flags, "--one-bite")...))
}

// plainEnglish returns the words that the pseudo-language has left without an accent.
func plainEnglish(out, allowed string) (words []string) {
	for _, word := range regexp.MustCompile(`\pL+`).FindAllString(out, -1) {
		if len(word) > 2 && len(word) == len([]rune(word)) && !strings.Contains(allowed, word) {
			words = append(words, word)
		}
	}
	return words
}

func TestCazadorIsPlayedInAnotherLanguageAndResumedInEnglish(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	const names = "CAZADOR Ana Ida Rachel Jessica Patricia Eugene Allard JennK Zoey Cody Masha Dasha Yiling Bonnie"
	steps := followingHints(t, cazador.Setup{Size: 13, Fair: true, Difficulty: cazador.Hard, Seed: 1})
	commands := "help\nrules\ncatches\nleft\npred\nprey\ntoggle\n0\n" + lang.Pseudo().Say("cazador.word-health") + "\n"
	out := huntWith(t, "1\n13\nAna\n"+commands+steps[0]+steps[0], "--difficulty=hard", "--seed=1", "--lang", lang.PseudoTag)
	assert.Contains(t, out, lang.Pseudo().Say("cazador.health", lang.Parts{"HP": "100", "Full": "100"}))
	assert.Contains(t, huntWith(t, "", "--resume"), "Welcome back, Ana")
	out += huntWith(t, strings.Join(steps[1:], "hint\ncatches\n"), "--resume", "--lang", lang.PseudoTag)
	assert.Contains(t, out, lang.Pseudo().Say("cazador.won-unhurt"))
	assert.Empty(t, plainEnglish(out, names+out[len(out)-len("12345-67890\n"):]), "the last line ends in the board's code")
}
