package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Records hold names and secrets, so they are the person's alone.
const (
	folderMode fs.FileMode = 0o700
	fileMode   fs.FileMode = 0o600
)

// How long to wait for another copy of the program to finish a write, and how often to ask.
const (
	lockPatience = 10 * time.Second
	lockRetry    = 2 * time.Millisecond
)

// ErrBusy says that another copy of the program has kept the folder locked for too long.
var ErrBusy = errors.New("another copy of Saloon is holding this file")

// locked runs write while no other copy of the program writes to the folder. The system frees the
// lock of a program that is killed.
func (s *Store) locked(write func() error) error {
	if s.dir == "" {
		return ErrNoHome
	}
	if err := os.MkdirAll(s.dir, folderMode); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(s.dir, ".lock"))
	// Some network folders have no locks. Saving without one is better than not saving.
	if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return about(lock.Path(), ErrBusy)
	}
	s.swept.Do(s.sweep)
	return errors.Join(write(), lock.Unlock())
}

// replace gives path new contents all at once: a crash leaves either the old or the new.
func replace(path string, data []byte) error {
	dir := filepath.Dir(path)
	draft, err := os.CreateTemp(dir, draftPrefix+"*")
	if err != nil {
		return about(path, err)
	}
	if err = finish(draft, data); err == nil {
		err = rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to tell
		return about(path, err)
	}
	syncFolder(dir)
	return nil
}

// create is replace in a folder that may not exist yet.
func create(path string, data []byte) error {
	dir := filepath.Dir(path)
	if _, err := os.Stat(dir); err != nil {
		if err := os.MkdirAll(dir, folderMode); err != nil {
			return err
		}
		syncFolder(filepath.Dir(dir))
	}
	return replace(path, data)
}

// extend adds data to the end of a file.
func extend(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, fileMode)
	if err != nil {
		return err
	}
	return finish(file, data)
}

// finish writes data through to the disk and closes the file.
func finish(file *os.File, data []byte) error {
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	if closing := file.Close(); err == nil {
		err = closing
	}
	return err
}

// syncFolder makes a new name outlast a power cut, on the systems that can sync a folder.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}

// FileError is a fault with one file.
type FileError struct {
	Path string
	Err  error
}

// Error names the file and the cause.
func (e *FileError) Error() string { return e.Path + ": " + e.Err.Error() }

// Unwrap returns the cause.
func (e *FileError) Unwrap() error { return e.Err }

// about makes err, if there is one, name path: once, and never a draft.
func about(path string, err error) error {
	if err == nil {
		return nil
	}
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err
	} else if link, ok := errors.AsType[*os.LinkError](err); ok {
		err = link.Err
	}
	return &FileError{path, err}
}
