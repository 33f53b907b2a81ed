package keylog

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// heading is the file's first line, with its format's version.
const heading = "saloon log 1\n"

// slack is how far a file may grow, beyond twice what it last held, before it is written afresh.
const slack = 8 << 20

// file is the log on the disk.
type file struct {
	path string
	// open is nil after a failure, when the file may end in half a line.
	open        *os.File
	size, limit int
}

func (f *file) read() (all contents, damaged string, err error) {
	all = contents{}
	data, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return all, "", nil
	} else if err != nil {
		return nil, "", err
	}
	text, known := strings.CutPrefix(string(data), heading)
	if !known {
		return nil, "", fmt.Errorf("%s is not a log that this Saloon can read; a newer one may have written it", f.path)
	}
	for line := range strings.Lines(text) {
		line, whole := strings.CutSuffix(line, "\n")
		if c, ok := parseChange(line); ok && whole {
			all.apply(c)
		} else if whole {
			damaged = f.path + ".damaged-" + time.Now().Format("20060102-150405")
		}
	}
	if damaged != "" {
		err = os.WriteFile(damaged, data, 0o600)
	}
	return all, damaged, err
}

// append saves changes, which follow on from all.
func (f *file) append(changes []change, all contents) error {
	if f.open == nil || f.size > f.limit {
		if err := f.rewrite(all); err != nil {
			return err
		}
	}
	var text []byte
	for _, c := range changes {
		text = c.appendTo(text)
	}
	if err := writeThrough(f.open, text); err != nil {
		// Refused changes must not come back after a restart.
		return errors.Join(err, f.open.Truncate(int64(f.size)), f.close())
	}
	f.size += len(text)
	return nil
}

// rewrite replaces the file, all at once, by one that holds only what still counts.
func (f *file) rewrite(all contents) error {
	text := []byte(heading)
	for key, lines := range all {
		for _, line := range lines {
			text = change{add, key, line}.appendTo(text)
		}
	}
	draft, err := os.OpenFile(f.path+".draft", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	// Windows renames no file that is open.
	if err := errors.Join(writeThrough(draft, text), draft.Close(), f.close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), f.path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(f.path)); err == nil {
		_, _ = folder.Sync(), folder.Close() // not every system can sync a folder
	}
	f.size, f.limit = len(text), 2*len(text)+slack
	f.open, err = os.OpenFile(f.path, os.O_WRONLY|os.O_APPEND, 0o600)
	return err
}

func writeThrough(to *os.File, text []byte) error {
	if _, err := to.Write(text); err != nil {
		return err
	}
	return to.Sync()
}

func (f *file) close() error {
	open := f.open
	if f.open = nil; open == nil {
		return nil
	}
	return open.Close()
}
