package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
)

func TestExportThenImportKeepsAnOpenedGameOnce(t *testing.T) {
	mine, theirs := open(t), open(t)
	session, path := kept(t, mine)
	mailed := filepath.Join(t.TempDir(), "for Ann.txt")
	send(t, session, dragons.Water, 1)
	text, err := mine.Export(path)
	require.NoError(t, err)
	write(t, mailed, text)

	copied, err := theirs.Import(mailed)
	require.NoError(t, err)
	for _, again := range []string{mailed, copied} {
		same, err := theirs.Import(again)
		require.NoError(t, err)
		assert.Equal(t, copied, same)
	}
	assert.Equal(t, []string{copied}, games(t, theirs))
	session.SetNote(record.NoteOpened, "yes")
	requireHolds(t, copied, session)
}

func TestImportLeavesACopyThatWasPlayedOn(t *testing.T) {
	st := open(t)
	_, mailed := kept(t, open(t))
	copied, err := st.Import(mailed)
	require.NoError(t, err)
	saved, err := store.Load(copied, dragons.OpenSession)
	require.NoError(t, err)
	st.Continue(saved.Session, copied)
	send(t, saved.Session, dragons.Water, 1)
	st.Wait()

	fresh, err := st.Import(mailed)
	require.NoError(t, err)
	assert.NotEqual(t, copied, fresh)
	requireHolds(t, copied, saved.Session)
}

func TestImportOfABadFile(t *testing.T) {
	st := open(t)
	session, mailed := kept(t, open(t))
	write(t, mailed, append(read(t, mailed), "rubbish\n"...))
	copied, err := st.Import(mailed)
	require.ErrorContains(t, err, mailed+": line 11: ")
	session.SetNote(record.NoteOpened, "yes")
	requireHolds(t, copied, session)

	write(t, mailed, []byte("Dear Ann,\n"))
	_, err = st.Import(mailed)
	require.ErrorIs(t, err, record.ErrNotRecord)
	assert.Len(t, games(t, st), 1)
}

func TestAFileOutsideTheStoreIsNeverChanged(t *testing.T) {
	st := open(t)
	_, outside := kept(t, open(t))
	before := read(t, outside)
	saved, err := store.Load(outside, dragons.OpenSession)
	require.NoError(t, err)
	journal := st.Continue(saved.Session, outside)
	send(t, saved.Session, dragons.Water, 1)
	require.NoError(t, journal.Wait())
	require.ErrorIs(t, st.Delete(outside), store.ErrNotKept)

	assert.Equal(t, before, read(t, outside))
	assert.Equal(t, "yes", resume(t, st).Session.Note(record.NoteOpened))
}

func TestAFaultNamesItsFileOnce(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	_, err := open(t).Export(missing)
	require.ErrorIs(t, err, os.ErrNotExist)
	assert.Equal(t, 1, strings.Count(err.Error(), missing))
}

func TestACacheFailsQuietly(t *testing.T) {
	st := open(t)
	write(t, st.Dir(), nil)
	st.PutCache("sums", []byte("12"))
	assert.Nil(t, st.Cache("sums"))
	require.NoError(t, st.Failure())

	require.NoError(t, os.Remove(st.Dir()))
	st.PutCache("sums", []byte("12"))
	assert.Equal(t, "12", string(st.Cache("sums")))
}

func TestADeletedGameComesBackOnlyIfItIsPlayedOn(t *testing.T) {
	st := open(t)
	session, path := kept(t, st)
	require.NoError(t, st.Delete(path))
	session.SetNote(record.NotePlayed, "9s")
	assert.Empty(t, games(t, st))
	assert.Empty(t, st.Current(record.Dragons))

	send(t, session, dragons.Fire, 1)
	requireHolds(t, st.Current(record.Dragons), session)
}

type settings struct {
	Theme string
	Seed  uint64
}

func TestASmallFileComesBack(t *testing.T) {
	st := open(t)
	got := settings{Theme: "default"}
	require.NoError(t, st.Get("settings.json", &got))
	assert.Equal(t, "default", got.Theme)

	want := settings{"dark", 1<<64 - 1}
	st.Put("settings.json", settings{})
	st.Put("settings.json", want)
	require.NoError(t, st.Get("settings.json", &got))
	assert.Equal(t, want, got)

	write(t, filepath.Join(st.Dir(), "settings.json"), []byte("\ufeff{\r\n\"theme\": \"light\"}"))
	require.NoError(t, st.Get("settings.json", &got))
	assert.Equal(t, settings{"light", want.Seed}, got)

	st.Put("settings.json", func() {})
	st.Wait()
	require.ErrorContains(t, st.Failure(), "settings.json")
}

func TestASmallFileIsReadInAnyEditorsEncoding(t *testing.T) {
	const text = `{"Theme": "Jos` + "\xe9" + `"}`
	wide := []byte{0xff, 0xfe}
	for _, letter := range []byte(text) {
		wide = append(wide, letter, 0)
	}
	for _, saved := range [][]byte{[]byte(text), wide} {
		st := store.Open(t.TempDir())
		write(t, filepath.Join(st.Dir(), "settings.json"), saved)
		var got settings
		require.NoError(t, st.Get("settings.json", &got))
		assert.Equal(t, "José", got.Theme)
	}
}

func TestADamagedSmallFileIsSetAside(t *testing.T) {
	for damaged, want := range map[string]string{"{\n\"Theme\": dark}": "line 2: ", `{"Theme": 3}`: "line 1: this is not what", "[]": "line 1: this is not what", "": "line 1: "} {
		st := store.Open(t.TempDir())
		path := filepath.Join(st.Dir(), "settings.json")
		write(t, path, []byte(damaged))
		require.ErrorContains(t, st.Get("settings.json", &settings{}), want)
		st.Put("settings.json", settings{})
		st.Put("settings.json", settings{Theme: "dark"})
		require.NoError(t, st.Get("settings.json", &settings{}))

		aside, err := filepath.Glob(path + ".damaged-*")
		require.NoError(t, err)
		require.Len(t, aside, 1)
		assert.Equal(t, damaged, string(read(t, aside[0])))
	}
}
