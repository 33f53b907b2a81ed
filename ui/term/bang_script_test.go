package term

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/record"
	"saloon/game/store"
)

// runScript plays seed 1 with a file as the input, and returns the output and the saved game.
func runScript(t *testing.T, st *store.Store, script string) (string, *bang.Session) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "script")
	require.NoError(t, os.WriteFile(path, []byte(script), 0o600))
	in, err := os.Open(path)
	require.NoError(t, err)
	defer func() { require.NoError(t, in.Close()) }()
	var out strings.Builder
	require.NoError(t, NewConsole(in, &out, io.Discard, st).Run(func(c *Console) error {
		return c.PlayBang(t.Context(), host.Options{Players: 5, Seed: 1})
	}))
	saved, err := store.Load(st.Current(record.Bang), bang.OpenSession)
	require.NoError(t, err)
	return out.String(), saved.Session
}

func TestAScriptPlaysTheSameUnaidedGameAsInTheFirstRelease(t *testing.T) {
	st := store.Open(t.TempDir())
	first, saved := runScript(t, st, "\n\n")
	assert.Equal(t, "reroll 3", saved.Moves()[1].String())
	assert.Zero(t, saved.Hints())
	assert.NotContains(t, first, "coach")

	again, _ := runScript(t, st, "\n\n")
	assert.Equal(t, first, again)
}

func TestAScriptCanAskForTheCoachsMove(t *testing.T) {
	_, saved := runScript(t, store.Open(t.TempDir()), "suggest on\n\n\n")
	assert.Equal(t, bang.Stay(), saved.Moves()[1])
	assert.Equal(t, 1, saved.Hints())
}
