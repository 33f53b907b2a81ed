package store_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
)

func open(t testing.TB) *store.Store {
	st := store.Open(filepath.Join(t.TempDir(), "home"))
	t.Cleanup(st.Wait)
	return st
}

func newGame(t testing.TB, seed uint64, matches int) *dragons.Session {
	session, err := dragons.NewSession(dragons.Setup{Format: dragons.Series(matches), Seed: seed})
	require.NoError(t, err)
	return session
}

func send(t testing.TB, session *dragons.Session, dragon dragons.Dragon, times int) {
	for range times {
		_, err := session.Play(session.Step(), dragons.Send(dragon))
		assert.NoError(t, err)
	}
}

// kept returns a saved game of three moves, and its file.
func kept(t testing.TB, st *store.Store) (*dragons.Session, string) {
	session := newGame(t, 1, dragons.MaxLength)
	send(t, session, dragons.Fire, 3)
	journal := st.Keep(session)
	require.NoError(t, journal.Wait())
	return session, journal.Path()
}

// resume opens the current game as another copy of the program would.
func resume(t testing.TB, st *store.Store) store.Saved[*dragons.Session] {
	st.Wait()
	other := store.Open(st.Dir())
	t.Cleanup(other.Wait)
	saved, err := store.Resume(other, record.Dragons, dragons.OpenSession)
	require.NoError(t, err)
	return saved
}

func read(t testing.TB, path string) []byte {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return text
}

func write(t testing.TB, path string, text []byte) {
	require.NoError(t, os.WriteFile(path, text, 0o600))
}

func games(t testing.TB, st *store.Store) []string {
	paths, err := st.Games()
	require.NoError(t, err)
	return paths
}

func requireHolds(t testing.TB, path string, session *dragons.Session) {
	t.Helper()
	saved, err := store.Load(path, dragons.OpenSession)
	require.NoError(t, err)
	require.NoError(t, saved.Damage)
	require.Equal(t, session.Record(), saved.Session.Record())
}

func TestEveryChangeIsAddedToTheOneFile(t *testing.T) {
	st := open(t)
	session, path := kept(t, st)
	for _, change := range []func(){
		func() { send(t, session, dragons.Water, 40) }, session.CountHint, func() { session.Rewind(2) }, session.Resign,
	} {
		before := read(t, path)
		change()
		st.Wait()
		requireHolds(t, path, session)
		assert.True(t, bytes.HasPrefix(read(t, path), before))
	}
	assert.Equal(t, []string{path}, games(t, st))
	assert.True(t, resume(t, st).Session.Over(), "a finished game is still the current one")
	started, err := time.Parse(record.TimeLayout, session.Note(record.NoteStarted))
	require.NoError(t, err)
	assert.WithinDuration(t, time.Now(), started, time.Hour)
}

func TestResumeGoesOnInTheSameFile(t *testing.T) {
	st := open(t)
	_, err := store.Resume(st, record.Dragons, dragons.OpenSession)
	require.ErrorIs(t, err, store.ErrNoGame)
	assert.NoDirExists(t, st.Dir(), "looking makes nothing")

	_, path := kept(t, st)
	saved := resume(t, st)
	send(t, saved.Session, dragons.Plant, 2)
	require.NoError(t, saved.Journal.Wait())
	requireHolds(t, path, saved.Session)
	assert.Len(t, games(t, st), 1)
}

func TestANewGameKeepsTheOldWhichCanBeContinued(t *testing.T) {
	st := open(t)
	_, old := kept(t, st)
	_, latest := kept(t, st)
	assert.Equal(t, latest, st.Current(record.Dragons))

	saved, err := store.Load(old, dragons.OpenSession)
	require.NoError(t, err)
	st.Continue(saved.Session, old)
	assert.Equal(t, old, st.Current(record.Dragons))
	send(t, saved.Session, dragons.Plant, 1)
	assert.Len(t, games(t, st), 2)
	requireHolds(t, old, saved.Session)
}

func TestAFileCutAtAnyByteGoesOnFromItsWholeMoves(t *testing.T) {
	st := open(t)
	_, path := kept(t, st)
	text := read(t, path)
	first := bytes.Index(text, []byte("\n1. ")) + 1
	for size := first; size < len(text); size++ {
		write(t, path, text[:size])
		saved := resume(t, st)
		require.NoError(t, saved.Damage)
		require.Len(t, saved.Session.Moves(), bytes.Count(text[first:size], []byte(";")))
		send(t, saved.Session, dragons.Water, 1)
		require.NoError(t, saved.Journal.Wait())
		requireHolds(t, path, saved.Session)
	}
}

func TestAFileSavedAsUTF16GoesOn(t *testing.T) {
	st := open(t)
	_, path := kept(t, st)
	wide, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(read(t, path))
	require.NoError(t, err)
	write(t, path, wide)
	saved := resume(t, st)
	send(t, saved.Session, dragons.Water, 1)
	require.NoError(t, saved.Journal.Wait())
	requireHolds(t, path, saved.Session)
}

func TestADamagedFileIsNamedAndNeverTouched(t *testing.T) {
	for _, line := range []string{"rubbish\n3. Fire", "3. Ogre"} {
		st := open(t)
		_, path := kept(t, st)
		damaged := bytes.Replace(read(t, path), []byte("3. Fire"), []byte(line), 1)
		write(t, path, damaged)

		saved := resume(t, st)
		require.ErrorContains(t, saved.Damage, path+": line 10: ")
		assert.Len(t, saved.Session.Moves(), 2)
		saved.Session.SetNote(record.NotePlayed, "5s")
		require.NoError(t, saved.Journal.Wait())
		assert.Len(t, games(t, st), 1, "a note alone starts no file")

		send(t, saved.Session, dragons.Fire, 2)
		require.NoError(t, saved.Journal.Wait())
		assert.Equal(t, damaged, read(t, path))
		assert.NotEqual(t, path, st.Current(record.Dragons))
		requireHolds(t, st.Current(record.Dragons), saved.Session)
	}
}

func TestAFileWithNoGameLeftInItIsRefused(t *testing.T) {
	st := open(t)
	_, path := kept(t, st)
	text := read(t, path)
	for _, c := range []struct{ old, new, want string }{
		{"record 1", "record 3", "line 1: the record is from a newer version"},
		{"rival random", "rival ogre", "line 3: "},
		{"moves;", "", "line 7: "},
	} {
		write(t, path, bytes.Replace(text, []byte(c.old), []byte(c.new), 1))
		_, err := store.Resume(st, record.Dragons, dragons.OpenSession)
		require.ErrorContains(t, err, path+": "+c.want)
	}
}

func TestTwoCopiesPlayingOneGameEachKeepTheirOwn(t *testing.T) {
	st := open(t)
	kept(t, st)
	copies := map[dragons.Dragon]store.Saved[*dragons.Session]{dragons.Plant: resume(t, st), dragons.Water: resume(t, st)}
	var playing sync.WaitGroup
	for dragon, saved := range copies {
		playing.Go(func() {
			for range 20 {
				send(t, saved.Session, dragon, 1)
				assert.NoError(t, saved.Journal.Wait())
			}
		})
	}
	playing.Wait()
	for _, saved := range copies {
		requireHolds(t, saved.Journal.Path(), saved.Session)
	}
	assert.Len(t, games(t, st), 2)
}

func TestAnotherCopysResignationIsNotWrittenOver(t *testing.T) {
	st := open(t)
	session, path := kept(t, st)
	other := resume(t, st)
	other.Session.Resign()
	require.NoError(t, other.Journal.Wait())
	send(t, session, dragons.Fire, 1)
	requireHolds(t, st.Current(record.Dragons), session)
	requireHolds(t, path, other.Session)
}

func TestAFailureIsToldOnceAndSavingCatchesUp(t *testing.T) {
	st := open(t)
	write(t, st.Dir(), []byte("a file where the folder should be"))
	told := 0
	st.OnFailure(func(error) { told++ })
	session := newGame(t, 1, 9)
	journal := st.Keep(session)
	for range 3 {
		send(t, session, dragons.Fire, 1)
		require.ErrorContains(t, journal.Wait(), st.Dir())
	}
	assert.Equal(t, 1, told)
	st.OnFailure(func(error) { told++ })
	st.Wait()
	assert.Equal(t, 2, told, "a late listener hears too")

	require.NoError(t, os.Remove(st.Dir()))
	send(t, session, dragons.Fire, 1)
	require.NoError(t, journal.Wait())
	requireHolds(t, st.Current(record.Dragons), session)
}

func TestMovesMadeWhileSavingFailedAreNotSkipped(t *testing.T) {
	st := open(t)
	session, path := kept(t, st)
	aside := st.Dir() + "-aside"
	require.NoError(t, os.Rename(st.Dir(), aside))
	write(t, st.Dir(), nil)
	send(t, session, dragons.Water, 2)
	st.Wait()
	require.Error(t, st.Failure())

	require.NoError(t, os.Remove(st.Dir()))
	require.NoError(t, os.Rename(aside, st.Dir()))
	send(t, session, dragons.Plant, 1)
	st.Wait()
	requireHolds(t, path, session)
}

func TestWithNoFolderTheGameGoesOn(t *testing.T) {
	st := store.Open("")
	require.ErrorIs(t, st.Keep(newGame(t, 1, 3)).Wait(), store.ErrNoHome)
	_, err := st.Games()
	require.ErrorIs(t, err, store.ErrNoHome)
	assert.Empty(t, st.Current(record.Dragons))
}

// BenchmarkMove is what saving adds to a move on the caller's goroutine, and how long the disk takes.
func BenchmarkMove(b *testing.B) {
	for _, mode := range []string{"unsaved", "saved", "acknowledged"} {
		b.Run(mode, func(b *testing.B) {
			st := open(b)
			var session *dragons.Session
			for b.Loop() {
				if session == nil || session.Over() {
					if session = newGame(b, 1, 1000); mode != "unsaved" {
						st.Keep(session)
					}
				}
				if send(b, session, dragons.Fire, 1); mode == "acknowledged" {
					st.Wait()
				}
			}
		})
	}
}

// BenchmarkResume is all that a start reads, with one game on record and with 10,000.
func BenchmarkResume(b *testing.B) {
	for _, count := range []int{1, 10_000} {
		b.Run(fmt.Sprint(count, " games"), func(b *testing.B) {
			st := open(b)
			_, path := kept(b, st)
			for i := 1; i < count; i++ {
				write(b, fmt.Sprint(path, i, store.Extension), read(b, path))
			}
			for b.Loop() {
				resume(b, st)
			}
		})
	}
}
