package main

import (
	"bytes"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/internal/version"
	"saloon/ui"
)

// outcome is what a run printed, and the options it would have opened the window with.
type outcome struct {
	status    int
	out, errs string
	opened    *ui.Options
}

func runWithoutWindow(args ...string) (result outcome) {
	var out, errs bytes.Buffer
	result.status = run(append([]string{}, args...), &out, &errs, func(_ lang.Printer, options ui.Options) error {
		result.opened = &options
		return nil
	})
	result.out, result.errs = out.String(), errs.String()
	return result
}

func TestFlagsReachTheWindow(t *testing.T) {
	assert.Equal(t, &ui.Options{}, runWithoutWindow().opened)
	assert.Equal(t, &ui.Options{File: "main.go"}, runWithoutWindow("main.go").opened)
	assert.Equal(t,
		&ui.Options{Game: record.Bang, Players: new(5), Seed: new(uint64(0)), Speed: "instant"},
		runWithoutWindow("--game", "bang", "--players", "5", "--seed", "0", "--speed", "instant").opened)
}

func TestABadFlagGetsOneLine(t *testing.T) {
	for args, cause := range map[string]string{
		"--game poker":                   `no game "poker"`,
		"--players 2":                    "from 3 to 8, not 2",
		"--players 0":                    "from 3 to 8, not 0",
		"--players many":                 "whole number",
		"--players 18446744073709551615": "too large",
		"--seed -1":                      "negative",
		"--seed 99999999999999999999":    "too large",
		"--speed warp":                   `no speed "warp"`,
		"--game dragons --players 4":     "--players is for --game bang",
		"--lang tlh":                     `no language "tlh"`,
		"--listen 7777":                  "an address and a port",
		"--seed 1 http://127.0.0.1:1/X":  "a link leads to its own game",
		"--colour":                       "unknown flag",
		"--seed 1 main.go":               "a file holds its own game",
		"main.go window.go":              "one file",
		"nowhere.saloon":                 `no file "nowhere.saloon"`,
	} {
		result := runWithoutWindow(strings.Fields(args)...)
		assert.Equal(t, 1, result.status, args)
		assert.Nil(t, result.opened, args)
		assert.Contains(t, result.errs, cause, args)
		assert.Equal(t, 1, strings.Count(result.errs, "\n"), args)
	}
}

func TestHelpAndVersionOpenNoWindow(t *testing.T) {
	for flag, words := range map[string]string{"--help": "--players", "--version": version.Number} {
		result := runWithoutWindow(flag)
		assert.Zero(t, result.status)
		assert.Nil(t, result.opened)
		assert.Contains(t, result.out, words)
	}
}

func TestFyneAppFileAgreesWithTheProgram(t *testing.T) {
	file, err := os.ReadFile(filepath.Join("..", "..", "FyneApp.toml"))
	require.NoError(t, err)
	assert.Contains(t, string(file), `Version = "`+version.Number+`"`)
	assert.Contains(t, string(file), `ID = "`+appID+`"`)
}

func TestOnlyTheDriversFailureIsCaught(t *testing.T) {
	err := watchDriver(lang.Printer{}, func() {
		log.Println("Fyne error:  window creation error")
		log.Println("  Cause: APIUnavailable: WGL: The driver does not appear to support OpenGL")
		panic("NotInitialized")
	})
	require.ErrorContains(t, err, "does not appear to support OpenGL")
	assert.PanicsWithValue(t, "our own", func() { _ = watchDriver(lang.Printer{}, func() { panic("our own") }) })
	assert.Empty(t, failureIn("PlatformError: Linux: Failed to watch for joystick connections\n"))
}

func TestTheArgumentIsAFileOrALink(t *testing.T) {
	file := filepath.Join(t.TempDir(), "my game.saloon")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	for argument, want := range map[string]ui.Options{
		file:                               {File: file},
		"https://example.org/saloon/#ABCD": {Link: "https://example.org/saloon/#ABCD"},
		"127.0.0.1:7777/ABCD":              {Link: "127.0.0.1:7777/ABCD"},
	} {
		assert.Equal(t, &want, runWithoutWindow(argument).opened, argument)
	}
	if runtime.GOOS != "windows" {
		assert.Equal(t, &ui.Options{File: file}, runWithoutWindow("file://"+strings.ReplaceAll(file, " ", "%20")).opened)
	}
}

func TestHelpIsEnglishInAPipeUnlessALanguageIsNamed(t *testing.T) {
	t.Setenv("LC_ALL", lang.PseudoTag)
	assert.Contains(t, runWithoutWindow("--help").out, "Saloon opens where you left it")
	assert.Contains(t, runWithoutWindow("--help", "--lang", lang.PseudoTag).out, lang.Pseudo().Say("app.flag-seed"))
}

func TestOnlyTheComplaintAboutThePortalIsKeptOutOfTheLog(t *testing.T) {
	var logged bytes.Buffer
	logger := log.New(&quietLog{to: &logged}, "", 0)
	for _, line := range []string{"Fyne error:  " + noPortal, "  Cause: no bus", "  At: a.go:1", "Fyne error:  other", "  Cause: real"} {
		logger.Println(line)
	}
	assert.Equal(t, "Fyne error:  other\n  Cause: real\n", logged.String())
}
