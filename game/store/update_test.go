package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/store"
)

func TestUpdatesFromTwoProgramsAreAllKept(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "count.json"), []byte(`"damaged"`), 0o600))
	one, other := store.Open(dir), store.Open(dir)
	for range 10 {
		store.Update(one, "count.json", func(n int) int { return n + 1 })
		store.Update(other, "count.json", func(n int) int { return n + 1 })
	}
	other.Wait()
	var count int
	require.NoError(t, one.Get("count.json", &count))
	assert.Equal(t, 20, count)
	aside, err := filepath.Glob(filepath.Join(dir, "count.json.damaged-*"))
	require.NoError(t, err)
	assert.Len(t, aside, 1)
}
