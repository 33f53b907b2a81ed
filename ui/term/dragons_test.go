package term

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/game/dragons/notebook"
	"saloon/game/store"
)

func duelOn(st *store.Store, options DragonsOptions, input string) (out, errs string, err error) {
	var printed, warned strings.Builder
	err = NewConsole(strings.NewReader(input), &printed, &warned, st).Run(func(c *Console) error { return c.PlayDragons(options) })
	return printed.String(), warned.String(), err
}

func TestADuelLeftHalfWayEndsAsAnUnbrokenOneDoes(t *testing.T) {
	options := DragonsOptions{Rival: dragons.Master, Format: dragons.Series(4), Seed: new(uint64(7))}
	whole, _, err := duelOn(store.Open(""), options, "f\np\nw\nw\n")
	require.NoError(t, err)

	st := store.Open(t.TempDir())
	_, _, err = duelOn(st, options, "f\n\np\n")
	require.NoError(t, err)
	rest, _, err := duelOn(st, DragonsOptions{Resume: true}, "w\nw\n")
	require.NoError(t, err)
	_, rest, _ = strings.Cut(rest, "\n") // the score so far
	assert.Contains(t, rest, "Out of 4 matches")
	assert.True(t, strings.HasSuffix(whole, rest), "%s\ndoes not end in\n%s", whole, rest)

	_, _, err = duelOn(st, DragonsOptions{Resume: true}, "")
	assert.ErrorIs(t, err, errFinished)
}

func TestADamagedMemoryIsNamedAndTheMasterPlaysOn(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, notebook.File), []byte("{"), 0o600))
	out, errs, err := duelOn(store.Open(dir), DragonsOptions{Rival: dragons.Master}, "w\n")
	require.NoError(t, err)
	assert.Contains(t, out, "You chose: Water dragon")
	assert.Regexp(t, notebook.File+".*starts afresh", errs)
}
