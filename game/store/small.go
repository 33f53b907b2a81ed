package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"saloon/game/record"
	"saloon/internal/charset"
)

// Put saves value as JSON in the small file called name, such as "settings.json". The value is
// copied at once and written in the background, so that a crash leaves the old file or the new.
// A damaged file is first set aside under another name.
func (s *Store) Put(name string, value any) {
	text, err := json.MarshalIndent(value, "", "  ")
	path := filepath.Join(s.dir, name)
	s.writer.add(func() {
		if err != nil {
			s.report(about(path, err))
			return
		}
		s.report(s.locked(func() error {
			if err := s.setAside(name, path); err != nil {
				return err
			}
			return replace(path, append(text, '\n'))
		}))
	})
}

// Get reads the small file called name into value, a pointer. What the file leaves out keeps the
// value it had, and so does everything when there is no file.
func (s *Store) Get(name string, value any) error {
	s.Wait()
	path := filepath.Join(s.dir, name)
	text, err := readSmall(path)
	if s.dir == "" || errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	}
	if err == nil {
		err = unmarshal(text, value)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unread[name] = err != nil
	return about(path, err)
}

// PutCache saves, in the background, data that can be worked out again. So a failure is not told.
func (s *Store) PutCache(name string, data []byte) {
	if s.dir != "" {
		s.writer.add(func() { _ = create(s.cachePath(name), data) })
	}
}

// Cache returns what [Store.PutCache] last saved under name, or nil.
func (s *Store) Cache(name string) []byte {
	s.Wait()
	data, _ := os.ReadFile(s.cachePath(name)) // no cache is an empty cache
	return data
}

func (s *Store) cachePath(name string) string { return filepath.Join(s.dir, "cache", name) }

func (s *Store) setAside(name, path string) error {
	s.mu.Lock()
	unread := s.unread[name]
	s.mu.Unlock()
	text, err := readSmall(path)
	if errors.Is(err, fs.ErrNotExist) || json.Valid(text) && !unread {
		return nil
	}
	if err := rename(path, path+time.Now().Format(".damaged-20060102-150405.000")); err != nil {
		return about(path, err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.unread, name)
	return nil
}

// readSmall returns a file as UTF-8, whichever way an editor saved it.
func readSmall(path string) ([]byte, error) {
	text, err := os.ReadFile(path)
	return []byte(charset.Decode(text)), err
}

// Why a small file cannot be read.
var (
	ErrNotJSON = errors.New("the text is not valid JSON: look for a missing or extra comma, bracket or quotation mark")
	ErrContent = errors.New("this is not what Saloon keeps in this file")
)

// unmarshal reads JSON, and says in plain words at which line it cannot.
func unmarshal(text []byte, value any) error {
	at := func(offset int64, err error) error {
		return &record.LineError{Line: 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n")), Err: err}
	}
	err := json.Unmarshal(text, value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return at(syntax.Offset, ErrNotJSON)
	}
	if misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return at(misfit.Offset, ErrContent)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrContent, err)
	}
	return nil
}
