// Package keylog keeps a list of lines for each key, in one file that only grows. A write returns
// once it is on the disk, and writes that arrive together share one sync.
package keylog

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// Why a log cannot be used.
var (
	ErrBusy   = errors.New("another program has this log open")
	ErrClosed = errors.New("the log is closed")
	ErrLine   = errors.New("a key has no space, and a line has no line break")
)

// gather is the least time between two syncs. A busy log waits that long, for more writes to share one.
const gather = 4 * time.Millisecond

// Log is an open log. Any goroutine may use it.
type Log struct {
	lock *flock.Flock
	// file belongs to the goroutine in [Log.run].
	file    *file
	wake    chan struct{}
	stopped chan struct{}

	mu     sync.Mutex
	lines  contents
	next   *batch
	closed bool
}

// batch is the changes that share a sync.
type batch struct {
	changes []change
	done    chan struct{}
	err     error
}

// Open reads the log in folder, or starts one. A last line that a crash cut short is no fault. If
// any other line is damaged, the file is first copied to the path returned.
func Open(folder string) (l *Log, damaged string, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, "", err
	}
	l = &Log{lock: flock.New(filepath.Join(folder, ".lock")), wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	// Some network folders have no locks. Serving without one is better than not serving.
	if got, err := l.lock.TryLock(); !got && err == nil {
		return nil, "", ErrBusy
	}
	l.file = &file{path: filepath.Join(folder, "log")}
	if l.lines, damaged, err = l.file.read(); err == nil {
		err = l.file.rewrite(l.lines)
	}
	if err != nil {
		return nil, "", errors.Join(err, l.lock.Unlock())
	}
	go l.run()
	return l, damaged, nil
}

// Keys returns every key, sorted.
func (l *Log) Keys() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Sorted(maps.Keys(l.lines))
}

// Lines returns what is on the disk for key.
func (l *Log) Lines(key string) []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.lines[key])
}

// Put makes line the only one of key.
func (l *Log) Put(key, line string) error { return l.write(change{put, key, line}) }

// Add puts line after the others of key.
func (l *Log) Add(key, line string) error { return l.write(change{add, key, line}) }

// Delete forgets key.
func (l *Log) Delete(key string) error { return l.write(change{drop, key, ""}) }

func (l *Log) write(c change) error {
	if strings.ContainsAny(c.key, " \n") || strings.Contains(c.line, "\n") {
		return ErrLine
	}
	l.mu.Lock()
	if l.closed {
		l.mu.Unlock()
		return ErrClosed
	}
	if l.next == nil {
		l.next = &batch{done: make(chan struct{})}
		l.wake <- struct{}{} // there is room: the last batch was taken after its signal
	}
	b := l.next
	b.changes = append(b.changes, c)
	l.mu.Unlock()
	<-b.done
	return b.err
}

func (l *Log) run() {
	defer close(l.stopped)
	var synced time.Time
	for range l.wake {
		time.Sleep(gather - time.Since(synced))
		l.mu.Lock()
		b := l.next
		l.next = nil
		l.mu.Unlock()

		synced = time.Now()
		// Only this goroutine changes the lines, so it may read them without the lock.
		if b.err = l.file.append(b.changes, l.lines); b.err == nil {
			l.mu.Lock()
			for _, c := range b.changes {
				l.lines.apply(c)
			}
			l.mu.Unlock()
		}
		close(b.done)
	}
}

// Close waits for the writes under way, and frees the folder.
func (l *Log) Close() error {
	l.mu.Lock()
	again := l.closed
	if l.closed = true; !again {
		close(l.wake)
	}
	l.mu.Unlock()
	if <-l.stopped; again {
		return nil
	}
	return errors.Join(l.file.close(), l.lock.Unlock())
}
