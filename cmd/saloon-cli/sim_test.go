package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/store"
)

func runSim(args ...string) (out, errs string, status int) {
	var stdout, stderr bytes.Buffer
	status = run(append([]string{"bang", "sim"}, args...), strings.NewReader(""), &stdout, &stderr)
	return stdout.String(), stderr.String(), status
}

func TestSimPrintsWinsWithTheirError(t *testing.T) {
	out, errs, status := runSim()
	require.Zero(t, status)
	assert.Empty(t, errs, "there is no progress bar off a terminal")
	assert.Contains(t, out, "1000 games, 5 players, level easy, seed 1")
	assert.Regexp(t, `law +\d+ +\d+\.\d% +±1\.\d\d`, out)

	out, _, _ = runSim("--games", "20", "--hero", "hard", "--level", "Timid", "--players", "3")
	assert.Regexp(t, `(?s)edge of hard over timid.*deputy.*all +20 `, out)
	assert.NotContains(t, out, "sheriff")
}

func TestSimPlaysModulesAndSeatsRegulars(t *testing.T) {
	out, _, status := runSim("--games", "8", "--modules", "ghost,chief", "--regulars", "Amos,pearl", "--regular", "colt")
	require.Zero(t, status)
	assert.Regexp(t, `(?s)Modules: chief,ghost\n.*\namos +\d.*\npearl +\d.*edge of easy colt over easy`, out)

	out, _, _ = runSim("--games", "2", "--json", "--modules", "dice", "--regulars", "all", "--players", "3")
	assert.Contains(t, out, `"modules":["dice"],"regulars":{"amos":{"games":`)

	for _, args := range [][]string{{"--modules", "roles"}, {"--regular", "bob"}, {"--regulars", "amos,bob"}} {
		_, errs, status := runSim(args...)
		assert.NotZero(t, status)
		assert.Regexp(t, args[0]+`: "(roles|bob)" is not a`, errs)
	}
}

func TestSimJSONAddsUp(t *testing.T) {
	out, _, status := runSim("--json", "--games", "30", "--hero", "normal")
	require.Zero(t, status)
	var report struct {
		Games int
		Wins  map[string]int
		Hero  struct{ Games int }
	}
	require.NoError(t, json.Unmarshal([]byte(out), &report))
	assert.Len(t, report.Wins, 4)
	assert.Equal(t, 30, report.Wins["law"]+report.Wins["outlaws"]+report.Wins["renegade"]+report.Wins["nobody"])
	assert.Equal(t, 30, report.Games)
	assert.Equal(t, 30, report.Hero.Games)
}

func TestSimWritesOneRecordAGame(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "games")
	_, _, status := runSim("--games", "7", "--records", folder)
	require.Zero(t, status)
	files, err := os.ReadDir(folder)
	require.NoError(t, err)
	require.Len(t, files, 7)
	for _, file := range files {
		saved, err := store.Load(filepath.Join(folder, file.Name()), bang.OpenSession)
		require.NoError(t, err)
		assert.True(t, saved.Session.Over())
	}
}

func TestSimRefusesBadFlagsInOneLine(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	for flag, want := range map[string]string{
		"--players=9": "3 to 8", "--games=0": "1 or more", "--workers=0": "--workers", "--seed=-1": "--seed",
		"--level=wise": "--level", "--hero=": "--hero", "--records=": "--records", "--records=" + file: "--records",
	} {
		out, errs, status := runSim(flag)
		assert.Equal(t, 1, status, flag)
		assert.Empty(t, out, flag)
		assert.Contains(t, errs, want, flag)
		assert.Equal(t, 1, strings.Count(errs, "\n"), flag)
	}
}
