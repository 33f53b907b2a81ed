package store

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"saloon/game/record"
)

// Extension ends the name of a record's file.
const Extension = ".saloon"

// ErrNotKept refuses to delete a file that is not one of the store's games.
var ErrNotKept = errors.New("this is not one of the saved games")

// Games returns the path of every saved game, in the order of their names.
func (s *Store) Games() ([]string, error) {
	s.Wait()
	if s.dir == "" {
		return nil, ErrNoHome
	}
	dir := s.gamesDir()
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, about(dir, err)
	}
	paths := make([]string, 0, len(entries))
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && name[0] != '.' && strings.EqualFold(filepath.Ext(name), Extension) {
			paths = append(paths, dir+string(filepath.Separator)+name)
		}
	}
	return paths, nil
}

// Holds reports whether path lies among the store's games.
func (s *Store) Holds(path string) bool {
	return s.dir != "" && sameFile(filepath.Dir(path), s.gamesDir())
}

// Import copies the record at path into the store, as an opened game that statistics leave out,
// and returns the copy's path. The same game opened twice is kept once, and one of the store's own
// files is left as it is. If a line cannot be read, the copy is the part before it, and the fault
// comes back beside the path.
func (s *Store) Import(path string) (string, error) {
	rec, damage := record.ReadFile(path)
	damage = about(path, damage)
	if rec.Game == "" {
		return "", damage
	}
	if s.Holds(path) {
		return filepath.Join(s.gamesDir(), filepath.Base(path)), damage
	}
	rec.Notes.Set(record.NoteOpened, "yes")
	text := rec.Text()
	sum := sha256.Sum256(text)
	kept := filepath.Join(s.gamesDir(), fmt.Sprintf("%s-opened-%x%s", rec.Game, sum[:6], Extension))
	err := s.locked(func() error {
		if old, err := os.ReadFile(kept); bytes.Equal(old, text) {
			return nil
		} else if err == nil {
			kept = s.newPath(rec.Game) // the earlier copy has been played on
		}
		return create(kept, text)
	})
	if err != nil {
		return "", err
	}
	return kept, damage
}

// Add keeps a game that the person played elsewhere, such as on the network, and returns its path.
// The same game is kept once, and the game to resume stays as it is.
func (s *Store) Add(rec record.Record) (string, error) {
	text := rec.Text()
	sum := sha256.Sum256(text)
	kept := filepath.Join(s.gamesDir(), fmt.Sprintf("%s-%x%s", rec.Game, sum[:6], Extension))
	if err := s.locked(func() error { return create(kept, text) }); err != nil {
		return "", err
	}
	return kept, nil
}

// Export returns a saved game's file byte for byte, with every move made so far.
func (s *Store) Export(path string) ([]byte, error) {
	s.Wait()
	text, err := os.ReadFile(path)
	return text, about(path, err)
}

// Delete removes a saved game for good.
func (s *Store) Delete(path string) error {
	s.Wait()
	if !s.Holds(path) {
		return about(path, ErrNotKept)
	}
	return s.locked(func() error { return about(path, remove(path)) })
}

func (s *Store) gamesDir() string { return filepath.Join(s.dir, "games") }

// newPath names a game by its kind and date, with a random tail that keeps two of one second apart.
func (s *Store) newPath(kind record.Kind) string {
	date, tail := time.Now().Format("20060102-150405.000"), strings.ToLower(rand.Text()[:6])
	return filepath.Join(s.gamesDir(), fmt.Sprintf("%s-%s-%s%s", kind, strings.Replace(date, ".", "", 1), tail, Extension))
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
