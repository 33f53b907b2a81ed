package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"saloon/game/record"
)

// ErrNoGame says that there is no game of that kind to resume.
var ErrNoGame = errors.New("there is no saved game to resume")

// Opener rebuilds a session from its record, as each game's OpenSession does. At a move that cannot
// be played it returns the session up to there along with the error.
type Opener[S any] = func(record.Record) (S, error)

// Saved is a game read from a file.
type Saved[S any] struct {
	Session S
	Path    string
	// Damage names the file and the line, if Session is only the game up to there. Going on from it
	// makes a new file.
	Damage error
	// Journal is saving the session. It is nil after [Load].
	Journal *Journal
}

// Load reads a game to look at. It fails only if no part of the game can be played.
func Load[S comparable](path string, open Opener[S]) (Saved[S], error) {
	rec, damage := record.ReadFile(path)
	if rec.Game == "" {
		return Saved[S]{}, about(path, damage)
	}
	session, err := open(rec)
	if err != nil {
		damage = rec.Locate(err) // a move that was read stands before any line that could not be
	}
	var none S
	if session == none {
		return Saved[S]{}, about(path, damage)
	}
	return Saved[S]{Session: session, Path: path, Damage: about(path, damage)}, nil
}

// Resume opens the current game of a kind, finished or not, and goes on saving it. It reads that
// one file, however many there are. With no such game it returns [ErrNoGame].
func Resume[S interface {
	comparable
	Session
}](s *Store, kind record.Kind, open Opener[S]) (Saved[S], error) {
	path := s.Current(kind)
	if path == "" {
		return Saved[S]{}, ErrNoGame
	}
	saved, err := Load(path, open)
	if err == nil {
		saved.Journal = s.follow(saved.Session, path)
	}
	return saved, err
}

// Current returns the file of the game of this kind that was played last, or "" if there is none.
func (s *Store) Current(kind record.Kind) string {
	s.Wait()
	name, err := os.ReadFile(s.pointer(kind))
	if err != nil || s.dir == "" {
		return ""
	}
	path := filepath.Join(s.gamesDir(), strings.TrimSpace(string(name)))
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || !s.Holds(path) {
		return ""
	}
	return path
}

func (s *Store) setCurrent(kind record.Kind, path string) error {
	return create(s.pointer(kind), []byte(filepath.Base(path)+"\n"))
}

// pointer is the small file that names the current game of a kind.
func (s *Store) pointer(kind record.Kind) string {
	return filepath.Join(s.dir, "current", string(kind))
}
