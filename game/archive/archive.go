// Package archive sums up the saved games, and computes the statistics from them.
//
// The records are the only truth: each [Summary] comes from playing one through its game's rules.
// A cache of the summaries spares doing so again until a file changes, and may be deleted at any time.
package archive

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"saloon/game/store"
	"saloon/internal/version"
)

// cacheName carries the release, since another one may sum up a game differently. Raise the
// last number when [Summary] changes.
const cacheName = "history-" + version.Number + "-3"

// entry is a summary, and how its file stood when it was made.
type entry struct {
	Size     int64
	Modified time.Time
	Summary  Summary
}

// List sums up every game in a store, the latest first. A file that cannot be read is listed too,
// with its fault.
func List(ctx context.Context, st *store.Store) ([]Summary, error) {
	paths, err := st.Games()
	if err != nil {
		return nil, err
	}
	cached := readCache(st)
	entries := make([]entry, len(paths))
	var learnt atomic.Bool
	inParallel(ctx, len(paths), func(i int) {
		var fresh bool
		if entries[i], fresh = look(paths[i], cached[paths[i]]); fresh && entries[i].Summary.Fault == nil {
			learnt.Store(true)
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if learnt.Load() || len(entries) < len(cached) {
		writeCache(st, entries)
	}
	return latestFirst(entries), nil
}

// look returns a file's entry, and whether it had to be made afresh.
func look(path string, cached *entry) (entry, bool) {
	var now entry
	// The file is measured before it is read, so a move saved in between shows as a change next time.
	if info, err := os.Stat(path); err == nil {
		now.Size, now.Modified = info.Size(), info.ModTime()
	}
	if cached != nil && cached.Size == now.Size && cached.Modified.Equal(now.Modified) {
		return *cached, false
	}
	now.Summary = Read(path)
	if now.Summary.Started.IsZero() {
		now.Summary.Started = now.Modified
	}
	return now, true
}

func latestFirst(entries []entry) []Summary {
	order := make([]*Summary, 0, len(entries))
	for i := range entries {
		// Another copy of the program may have deleted a game since it was listed.
		if summary := &entries[i].Summary; !errors.Is(summary.Fault, fs.ErrNotExist) {
			order = append(order, summary)
		}
	}
	slices.SortFunc(order, func(a, b *Summary) int {
		return cmp.Or(b.Started.Compare(a.Started), cmp.Compare(b.Path, a.Path))
	})
	summaries := make([]Summary, len(order))
	for i, summary := range order {
		summaries[i] = *summary
	}
	return summaries
}

func readCache(st *store.Store) map[string]*entry {
	var entries []entry
	if gob.NewDecoder(bytes.NewReader(st.Cache(cacheName))).Decode(&entries) != nil {
		return nil
	}
	byPath := make(map[string]*entry, len(entries))
	for i := range entries {
		byPath[entries[i].Summary.Path] = &entries[i]
	}
	return byPath
}

// writeCache leaves out the faults, so that one which passes is not remembered.
func writeCache(st *store.Store, entries []entry) {
	sound := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.Summary.Fault != nil })
	var data bytes.Buffer
	if gob.NewEncoder(&data).Encode(sound) == nil {
		st.PutCache(cacheName, data.Bytes())
	}
}

// inParallel calls do with each number below count, on every core, until ctx ends.
func inParallel(ctx context.Context, count int, do func(int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < count && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	workers.Wait()
}
