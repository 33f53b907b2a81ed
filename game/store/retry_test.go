package store

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFileThatWindowsHoldsIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		heldFor := func(span time.Duration) func() error {
			free := time.Now().Add(span)
			return func() error {
				if time.Now().Before(free) {
					return &os.LinkError{Op: "rename", Err: sharingViolation}
				}
				return nil
			}
		}
		require.NoError(t, retryOn("windows", heldFor(time.Second)))
		require.ErrorIs(t, retryOn("windows", heldFor(time.Minute)), sharingViolation)
		require.ErrorIs(t, retryOn("linux", heldFor(time.Millisecond)), sharingViolation)
	})
}

func TestTheFirstWriteSweepsUpAbandonedDrafts(t *testing.T) {
	st := Open(t.TempDir())
	leave := func(name string, age time.Duration) string {
		path := filepath.Join(st.dir, name)
		require.NoError(t, create(path, nil))
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
		return path
	}
	gone := []string{leave(".draft-1", time.Hour), leave("games/.draft-2", time.Hour), leave("current/.draft-3", time.Hour), leave("cache/.draft-4", time.Hour)}
	kept := []string{leave("cache/.draft-5", 0), leave("games/old.saloon", time.Hour)}
	st.Put("settings.json", 1)
	st.Wait()
	for _, path := range gone {
		assert.NoFileExists(t, path)
	}
	for _, path := range kept {
		assert.FileExists(t, path)
	}
}
