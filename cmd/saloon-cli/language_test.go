package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/internal/lang"
)

func TestTheFlagOutranksTheVariablesAndAPipeStaysEnglish(t *testing.T) {
	getenv := func(name string) string { return map[string]string{"LANG": lang.PseudoTag}[name] }
	for _, c := range []struct {
		args       string
		onTerminal bool
		want       string
	}{
		{"history", true, lang.PseudoTag},
		{"history", false, "en"},
		{"history --lang en", true, "en"},
		{"bang play --players 4 --resume -h --lang=en-XA", false, lang.PseudoTag},
	} {
		p, err := chooseLanguage(lang.BuiltIn(), strings.Fields(c.args), c.onTerminal, getenv)
		require.NoError(t, err)
		assert.Equal(t, c.want, p.Tag(), c.args)
	}
}

func TestALanguageInTheDataFolderIsSpoken(t *testing.T) {
	home := t.TempDir()
	t.Setenv("SALOON_HOME", home)
	_, errs, status := runArchive("--lang", "sv")
	assert.Contains(t, errs, `there is no language "sv"; use en`)
	assert.Equal(t, 1, status)

	require.NoError(t, os.MkdirAll(filepath.Join(home, "languages", "sv"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(home, "languages", "sv", "cli.toml"), []byte(`short = "Tre spel"`), 0o600))
	out, _, _ := runArchive("--lang", "sv")
	assert.Contains(t, out, "Tre spel")
}

func TestTheProgramsOwnWordsAreTranslated(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	kept := strings.NewReplacer("saloon-cli", "", "history", "", "replay", "", "json", "", "help", "", "lang", "", "[flags]", "", "FILE", "", "person", "", "NAME", "", "CODE", "")
	for _, args := range []string{"help history", "replay", "replay 1", "history --9", "history 9", "history --json=9", "dragons --resume"} {
		out, errs, _ := runArchive(append(strings.Fields(args), "--lang", lang.PseudoTag)...)
		require.NotEmpty(t, out+errs)
		assert.NotRegexp(t, "[A-Za-z]{3}", kept.Replace(out+errs), args)
	}
}

func TestHelpOnAnUnknownCommandFails(t *testing.T) {
	for args, want := range map[string]string{"help nosuch": `"nosuch" for "saloon-cli"`, "help bang pley": `did you mean "play"?`} {
		out, errs, status := runArchive(strings.Fields(args)...)
		assert.Contains(t, errs, want)
		assert.Equal(t, []any{"", 1}, []any{out, status})
	}
}

func TestAFlagCompletesToItsValuesAndNeverToAFile(t *testing.T) {
	for args, want := range map[string]string{
		"bang play --level": "hard\n", "bang play --role": "renegade\n", "bang play --character": "lucky-duke\n",
		"bang sim --hero": "hard\n", "dragons --rival": "master\n", "history --lang": "en\n", "cazador --seed": "",
		"cazador --difficulty": "medium\n", "puzzle --theme": "gatling\n", "help bang": "play\t",
	} {
		out, _, _ := runArchive(append(strings.Fields("__complete "+args), "")...)
		assert.Contains(t, out, want)
		assert.Contains(t, out, ":4\n", args)
	}
	out, _, _ := runArchive("__complete", "replay", "")
	assert.Equal(t, ":0\n", out)
}

func TestAFilesNameCannotSteerTheTerminal(t *testing.T) {
	for _, command := range []string{"review", "replay"} {
		_, errs, _ := runArchive(command, "a\x1b[2Jb")
		assert.Contains(t, errs, `a\x1b[2Jb: `)
	}
}

func TestTheEngineTakesTheUTF16OfPowerShell(t *testing.T) {
	wide := "\xff\xfe" + strings.Join(strings.Split(`{"op":"new","players":5,"seed":1}`+"\r\n", ""), "\x00") + "\x00"
	var out strings.Builder
	require.Zero(t, run([]string{"bang", "engine"}, strings.NewReader(wide), &out, io.Discard))
	assert.Contains(t, out.String(), `"ok":true`)
	assert.Equal(t, 1, strings.Count(out.String(), "\n"))
}

func TestAListCompletesAfterAComma(t *testing.T) {
	for _, command := range []string{"play", "sim"} {
		out, _, _ := runArchive("__complete", "bang", command, "--modules", "dice,g")
		assert.Contains(t, out, "dice,ghost\n")
		assert.NotContains(t, out, "dice,dice")
	}
}

func TestAnUnknownShellGetsNoCompletionScript(t *testing.T) {
	out, errs, status := runArchive("completion", "bsh")
	assert.Contains(t, errs, `unknown command "bsh"`)
	assert.Equal(t, []any{"", 1}, []any{out, status})

	out, _, status = runArchive("completion", "bash")
	assert.Contains(t, out, "# bash completion")
	assert.Zero(t, status)
}

func TestTheSimulatorRefusesInThePersonsLanguage(t *testing.T) {
	for _, flags := range []string{
		"--level x", "--hero x", "--modules dice,x", "--regular x", "--regulars amos,x", "--regulars amos,amos", "--players 9", "--games 0",
	} {
		_, english, status := runArchive(strings.Fields("bang sim " + flags)...)
		_, italian, _ := runArchive(strings.Fields("--lang it bang sim " + flags)...)
		assert.Equal(t, 1, status, flags)
		assert.NotEqual(t, english, italian, flags)
		assert.NotContains(t, english, "dice,x", "only the item at fault is named")
	}
}

func TestPlayAndSimTakeTheSameWordsForRegulars(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	_, errs, _ := runArchive(strings.Fields("bang sim --games 1 --regulars any")...)
	assert.Empty(t, errs)
	assert.Equal(t, typeAt(t, "", "bang play --seed 1 --regulars any"), typeAt(t, "", "bang play --seed 1 --regulars all"))
}
