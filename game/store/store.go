// Package store keeps games, one file each, and small files such as the settings, in one folder.
//
// A new game is handed over at the person's first move, and is saved from then on:
//
//	journal := st.Keep(session)
//
// The next start picks it up again, still being saved:
//
//	saved, err := store.Resume(st, record.Cazador, cazador.OpenSession)
//
// Writing happens in the background and in order, so a move never waits for the disk; reads do.
// Nothing needs closing; call [Store.Wait] before the program ends. A failure to write never stops
// a game: it is told once, to [Store.OnFailure], and the next move tries again.
package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"sync"
)

// ErrNoHome is why nothing can be saved when the system names no data folder.
var ErrNoHome = errors.New("no data folder is known; set SALOON_HOME")

// Store is the folder that keeps a person's games. Any goroutine may use it, and any number of
// programs may have the same folder open.
type Store struct {
	dir    string
	writer queue
	swept  sync.Once

	mu        sync.Mutex
	failure   error
	onFailure func(error)
	unread    map[string]bool // small files that Get found damaged
}

// Home returns the data folder: SALOON_HOME, or else the system's usual place, or "" if there is none.
func Home() string { return homeOn(runtime.GOOS, os.Getenv) }

func homeOn(system string, getenv func(string) string) string {
	under := func(variable string, path ...string) string {
		if getenv(variable) == "" {
			return ""
		}
		return filepath.Join(getenv(variable), filepath.Join(path...))
	}
	switch {
	case getenv("SALOON_HOME") != "":
		return getenv("SALOON_HOME")
	case system == "windows":
		return under("AppData", "Saloon")
	case system == "darwin":
		return under("HOME", "Library", "Application Support", "Saloon")
	case filepath.IsAbs(getenv("XDG_DATA_HOME")):
		return under("XDG_DATA_HOME", "saloon")
	}
	return under("HOME", ".local", "share", "saloon")
}

// Open returns the store in dir, which is usually [Home]. It cannot fail, because it touches
// nothing: the folder is made when there is something to save.
func Open(dir string) *Store {
	if abs, err := filepath.Abs(dir); err == nil && dir != "" {
		dir = abs
	}
	return &Store{dir: dir, unread: map[string]bool{}}
}

// Dir returns the store's folder, as an absolute path.
func (s *Store) Dir() string { return s.dir }

// Wait returns when everything handed over so far is on the disk, or has failed.
func (s *Store) Wait() { s.writer.wait() }

// OnFailure has tell called once, the first time that something cannot be saved. It is called on
// another goroutine, and must not wait for the store.
func (s *Store) OnFailure(tell func(error)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.onFailure = tell
	if failure := s.failure; failure != nil {
		s.writer.add(func() { tell(failure) })
	}
}

// Failure returns the first failure to save, or nil.
func (s *Store) Failure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failure
}

// report notes err if it is the first failure.
func (s *Store) report(err error) {
	s.mu.Lock()
	first, tell := err != nil && s.failure == nil, s.onFailure
	if first {
		s.failure = err
	}
	s.mu.Unlock()
	if first && tell != nil {
		tell(err)
	}
}
