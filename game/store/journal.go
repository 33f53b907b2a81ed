package store

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"saloon/game/record"
)

// Session is what a store needs of a game in progress. Every play.Session is one.
type Session interface {
	Record() record.Record
	Journal(write func(record.Entry))
	SetNote(key record.Key, value string)
}

// Journal saves one session to one file, entry by entry.
//
// It writes only to a file that holds this very game and nothing more. If the file is damaged or
// gone, or another copy of the program has played on in it, the game goes on in a new file.
type Journal struct {
	store *Store

	mu      sync.Mutex
	pending []record.Entry
	path    string
	err     error

	// The rest belongs to the store's writer.
	game  record.Record // every entry taken from pending
	saved []record.Move // the moves that the file was last known to hold
	size  int64         // of the file after the last write, or 0 if that is not to be trusted
	stamp time.Time     // when the file was last written
	owed  bool          // more than notes is waiting to be saved
	shown bool          // the store has this file down as the current game
}

// Keep dates a new game, saves it in a new file, makes it the current game of its kind, and saves
// every later change. Call it once, at the person's first move, just before or just after.
func (s *Store) Keep(session Session) *Journal {
	if session.Record().Notes.Get(record.NoteStarted) == "" {
		session.SetNote(record.NoteStarted, time.Now().Format(record.TimeLayout))
	}
	j := s.follow(session, "")
	j.owed = true
	s.writer.add(j.save)
	return j
}

// Continue saves the later changes of a session that was opened from the file at path, and makes
// it the current game of its kind. A file outside the store is never written to: the game is kept
// in a new one, as an opened game.
func (s *Store) Continue(session Session, path string) *Journal {
	if !s.Holds(path) {
		session.SetNote(record.NoteOpened, "yes")
		return s.Keep(session)
	}
	j := s.follow(session, path)
	s.writer.add(func() {
		s.report(s.locked(func() error { return s.setCurrent(j.game.Game, path) }))
	})
	return j
}

func (s *Store) follow(session Session, path string) *Journal {
	j := &Journal{store: s, path: path, game: session.Record()}
	j.saved = slices.Clone(j.game.Moves)
	session.Journal(j.add)
	return j
}

// Wait returns when every change so far is on the disk, or else with the reason why it is not.
func (j *Journal) Wait() error {
	j.store.Wait()
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.err
}

// Path returns the game's file, or "" until it has one.
func (j *Journal) Path() string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.path
}

func (j *Journal) add(entry record.Entry) {
	j.mu.Lock()
	defer j.mu.Unlock()
	// Entries that arrive while the disk is busy share the next write.
	if j.pending = append(j.pending, entry); len(j.pending) == 1 {
		j.store.writer.add(j.save)
	}
}

func (j *Journal) save() {
	j.mu.Lock()
	entries, path, failed := j.pending, j.path, j.err != nil
	j.pending = nil
	j.mu.Unlock()
	if len(entries) == 0 && !j.owed {
		return
	}
	var lines []byte
	for _, entry := range entries {
		_, note := entry.(record.Field)
		lines, j.owed = j.game.Append(lines, entry), j.owed || !note
	}
	err := j.store.locked(func() (err error) {
		path, err = j.write(path, lines, failed)
		return err
	})
	j.mu.Lock()
	j.path, j.err = path, err
	j.mu.Unlock()
	j.store.report(err)
}

// write brings the game's file up to date and returns its path. After a failure, lines are not all
// that the file lacks.
func (j *Journal) write(path string, lines []byte, failed bool) (string, error) {
	var err error
	switch state := j.examine(path); {
	case state == inStep && !failed:
		err = extend(path, lines)
	case state != foreign:
		err = replace(path, j.game.Text())
	case j.owed:
		fresh := j.store.newPath(j.game.Game)
		if err = create(fresh, j.game.Text()); err == nil {
			path, j.shown = fresh, false
		}
	default:
		return path, nil // a running clock is no reason to start a second file
	}
	if j.size = 0; err != nil {
		return path, err
	}
	if info, err := os.Stat(path); err == nil {
		j.size, j.stamp = info.Size(), info.ModTime()
	}
	j.saved = append(j.saved[:0], j.game.Moves...)
	if j.owed && !j.shown {
		err = j.store.setCurrent(j.game.Game, path)
		j.shown = err == nil
	}
	j.owed = err != nil
	return path, err
}

// fileState is how a file stands to the game that a journal holds.
type fileState int

const (
	foreign fileState = iota // missing, damaged, or holding moves that are not this game's
	behind                   // an earlier part of this game, or not fit to be added to
	inStep                   // as last saved
)

func (j *Journal) examine(path string) fileState {
	info, err := os.Stat(path)
	if err != nil || info.Size() > record.MaxSize {
		return foreign
	}
	if j.size > 0 && info.Size() == j.size && info.ModTime().Equal(j.stamp) {
		return inStep
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return foreign
	}
	found, err := record.Parse(text)
	if err != nil || found.Game != j.game.Game || found.Resigned && !j.game.Resigned {
		return foreign
	}
	same := sameMoves(found.Moves, j.saved)
	switch {
	case same && !found.Resigned && bytes.HasSuffix(text, []byte(record.LineEnd)):
		return inStep
	case same, sameMoves(found.Moves, j.game.Moves[:min(len(found.Moves), len(j.game.Moves))]):
		return behind
	}
	return foreign
}

func sameMoves(a, b []record.Move) bool {
	return slices.EqualFunc(a, b, func(a, b record.Move) bool { return strings.EqualFold(a.Text, b.Text) })
}
