package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
)

// Update replaces the value in the small file called name with what change makes of it. No other
// copy of the program can write in between, so neither loses the other's changes. It happens in
// the background, where change is called. A missing file holds the zero value, and so does a
// damaged one, which is set aside under another name.
func Update[T any](s *Store, name string, change func(T) T) {
	path := filepath.Join(s.dir, name)
	s.writer.add(func() {
		s.report(s.locked(func() error {
			var value, zero T
			text, err := readSmall(path)
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return about(path, err)
			}
			if err == nil && json.Unmarshal(text, &value) != nil {
				value = zero
				s.mu.Lock()
				s.unread[name] = true
				s.mu.Unlock()
			}
			if text, err = json.MarshalIndent(change(value), "", "  "); err != nil {
				return about(path, err)
			}
			if err := s.setAside(name, path); err != nil {
				return err
			}
			return replace(path, append(text, '\n'))
		}))
	})
}
