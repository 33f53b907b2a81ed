package keylog

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func open(t *testing.T, folder string) (*Log, string) {
	t.Helper()
	l, damaged, err := Open(folder)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, l.Close()) })
	return l, damaged
}

func holding(t *testing.T, text []byte) string {
	t.Helper()
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "log"), text, 0o600))
	return folder
}

func TestWritesFromManyGoroutinesComeBackInOrder(t *testing.T) {
	folder := t.TempDir()
	l, _ := open(t, folder)
	var writers sync.WaitGroup
	for key := range 20 {
		writers.Go(func() {
			for _, err := range []error{l.Add(strconv.Itoa(key), "old"), l.Put(strconv.Itoa(key), "a b"), l.Add(strconv.Itoa(key), "c")} {
				assert.NoError(t, err)
			}
		})
	}
	writers.Wait()
	require.NoError(t, l.Delete("0"))
	require.ErrorIs(t, l.Add("1", "two\nlines"), ErrLine)
	require.NoError(t, l.Close())
	require.ErrorIs(t, l.Add("1", "late"), ErrClosed)

	l, _ = open(t, folder)
	assert.Len(t, l.Keys(), 19)
	assert.Equal(t, []string{"a b", "c"}, l.Lines("7"))
}

func TestAFileCutAnywhereKeepsItsWholeLines(t *testing.T) {
	first := change{put, "k", "one"}.appendTo([]byte(heading))
	both := change{add, "k", "two"}.appendTo(bytes.Clone(first))
	for end := len(first); end < len(both); end++ {
		l, damaged := open(t, holding(t, both[:end]))
		require.NoError(t, l.Add("k", "three"))
		assert.Equal(t, []string{"one", "three"}, l.Lines("k"))
		assert.Empty(t, damaged)
	}
}

func TestADamagedLineCostsOnlyItselfAndTheFileIsKept(t *testing.T) {
	text := change{put, "b", "two"}.appendTo(change{put, "a", "one"}.appendTo([]byte(heading)))
	text = bytes.Replace(text, []byte("one"), []byte("0ne"), 1)
	l, damaged := open(t, holding(t, text))
	assert.Equal(t, []string{"b"}, l.Keys())
	kept, err := os.ReadFile(damaged)
	require.NoError(t, err)
	assert.Equal(t, text, kept)

	_, _, err = Open(holding(t, []byte("saloon log 2\n")))
	assert.ErrorContains(t, err, "newer")
}

func TestTheFileDoesNotGrowForEver(t *testing.T) {
	folder := t.TempDir()
	l, _ := open(t, folder)
	for range 20 {
		require.NoError(t, l.Put("k", strings.Repeat("x", 1<<20)))
	}
	info, err := os.Stat(filepath.Join(folder, "log"))
	require.NoError(t, err)
	assert.Less(t, info.Size(), int64(slack+4<<20))
}

func TestAFailedWriteIsForgottenAndTheNextOneWorks(t *testing.T) {
	folder := t.TempDir()
	l, _ := open(t, folder)
	require.NoError(t, l.Put("k", "one"))
	require.NoError(t, l.file.open.Close())
	require.Error(t, l.Add("k", "lost"))
	require.NoError(t, l.Add("k", "two"))
	require.NoError(t, l.Close())
	l, _ = open(t, folder)
	assert.Equal(t, []string{"one", "two"}, l.Lines("k"))
}
