package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/store"
	"saloon/internal/archivetest"
)

func runArchive(args ...string) (out, errs string, status int) {
	var stdout, stderr strings.Builder
	status = run(args, strings.NewReader(""), &stdout, &stderr)
	return stdout.String(), stderr.String(), status
}

func TestHistoryListsTheGamesByAbsolutePath(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("SALOON_HOME", "relative")
	out, _, status := runArchive("history", "--json")
	assert.Equal(t, []any{"[]\n", 0}, []any{out, status})
	assert.NoDirExists(t, "relative")

	st := store.Open(store.Home())
	journal := st.Keep(archivetest.Duel(t, 2, 1))
	require.NoError(t, journal.Wait())
	archivetest.Fill(t, st, 1)
	type game struct {
		File, Game string
		Finished   bool
	}
	var games []game
	out, _, _ = runArchive("history", "--json")
	require.NoError(t, json.Unmarshal([]byte(out), &games))
	assert.Equal(t, []game{{journal.Path(), "dragons", false}, {filepath.Join(st.Dir(), "games", "bang-0.saloon"), "bang", true}}, games)
	assert.True(t, filepath.IsAbs(games[0].File))
}

func TestReplayNamesWhatIsWrong(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	bad := filepath.Join(t.TempDir(), "bad")
	require.NoError(t, os.WriteFile(bad, []byte("saloon record 3;\n"), 0o600))
	for want, args := range map[string][]string{
		"replay takes one FILE":                  {"replay"},
		bad + ": line 1: the record is from a n": {"replay", bad},
		bad + "ger: ":                            {"replay", bad + "ger"},
	} {
		out, errs, status := runArchive(args...)
		assert.Contains(t, errs, want)
		assert.Equal(t, []any{"", 1}, []any{out, status})
	}
}
