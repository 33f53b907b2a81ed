package notebook_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/game/dragons/notebook"
	"saloon/game/record"
	"saloon/game/store"
)

func open(t *testing.T, dir string) *notebook.Notebook {
	st := store.Open(dir)
	t.Cleanup(st.Wait)
	return notebook.Open(st)
}

func recall(t *testing.T, book *notebook.Notebook) dragons.Memory {
	t.Helper()
	memory, err := book.Recall()
	require.NoError(t, err)
	return memory
}

func begin(t *testing.T, memory dragons.Memory) *dragons.Session {
	t.Helper()
	session, err := notebook.Begin(dragons.Master, dragons.Series(20), memory)
	require.NoError(t, err)
	return session
}

func send(t *testing.T, session *dragons.Session, times int) {
	t.Helper()
	for range times {
		_, err := session.Play(session.Step(), dragons.Send(dragons.Fire))
		require.NoError(t, err)
	}
}

func TestTwoProgramsAtOnceBothTeachTheMaster(t *testing.T) {
	dir := t.TempDir()
	one, other := open(t, dir), open(t, dir)
	first, second := begin(t, recall(t, one)), begin(t, recall(t, other))
	one.Follow(first)
	other.Follow(second)
	for range 5 {
		send(t, first, 1)
		send(t, second, 1)
	}
	first.Resign()
	recall(t, other) // waits for its writes
	assert.Equal(t, 10, recall(t, one).Matches())

	one.Forget()
	assert.Zero(t, recall(t, one).Matches())
}

func TestGamesWhoseDragonsMayBeKnownTeachNothing(t *testing.T) {
	book := open(t, t.TempDir())
	seeded, err := notebook.BeginSeeded(dragons.Master, dragons.Series(3), 1)
	require.NoError(t, err)
	resumed, err := dragons.OpenSession(seeded.Record())
	require.NoError(t, err)
	opened := begin(t, dragons.Memory{})
	opened.SetNote(record.NoteOpened, "yes")
	for _, session := range []*dragons.Session{seeded, resumed, opened, begin(t, dragons.Memory{}).Practice(0)} {
		book.Follow(session)
		send(t, session, 2)
	}
	assert.Zero(t, recall(t, book).Matches())
}

func TestADamagedNotebookIsNamedAndSetAside(t *testing.T) {
	for _, damage := range []string{`{"memory": "debt`, `{"memory": "debt 0 after XX"}`} {
		dir := t.TempDir()
		path := filepath.Join(dir, notebook.File)
		require.NoError(t, os.WriteFile(path, []byte(damage), 0o600))
		memory, err := open(t, dir).Recall()
		require.ErrorContains(t, err, path)

		book, session := open(t, dir), begin(t, memory)
		book.Follow(session)
		send(t, session, 2)
		assert.Equal(t, 2, recall(t, book).Matches())
		aside, err := filepath.Glob(path + ".damaged-*")
		require.NoError(t, err)
		require.Len(t, aside, 1)
		kept, err := os.ReadFile(aside[0])
		require.NoError(t, err)
		assert.Equal(t, damage, string(kept))
	}
}

func TestTheMasterStillLearnsWhenNothingCanBeSaved(t *testing.T) {
	book, session := open(t, ""), begin(t, dragons.Memory{})
	book.Follow(session)
	send(t, session, 3)
	assert.Equal(t, 3, recall(t, book).Matches())
}

func TestFormatVersion1StillOpens(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	assert.Equal(t, 6, recall(t, open(t, dir)).Matches())
}
