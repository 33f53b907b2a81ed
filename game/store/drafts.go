package store

import (
	"os"
	"path/filepath"
	"strings"
	"time"
)

// draftPrefix begins the name of a file that is being written, until it is renamed.
const draftPrefix = ".draft-"

// draftLife is far longer than a write takes. The lock alone does not prove that a draft was
// abandoned: caches are written without it, and some folders have none.
const draftLife = time.Minute

// sweep removes the drafts that a killed program left behind. One that stays does no harm.
func (s *Store) sweep() {
	for _, dir := range []string{s.dir, s.gamesDir(), s.pointer(""), s.cachePath("")} {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if !strings.HasPrefix(entry.Name(), draftPrefix) {
				continue
			}
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > draftLife {
				_ = os.Remove(filepath.Join(dir, entry.Name()))
			}
		}
	}
}
