package term

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
)

func TestConsoleReadsLinesAsAnySystemSendsThem(t *testing.T) {
	for input, want := range map[string][]string{
		"":                                   nil,
		"a\n\n b ":                           {"a", "", "b"},
		"a\r\nb\r":                           {"a", "b"},
		"\ufeffa\nb\n":                       {"a", "b"},
		"\xff\xfea\x00\r\x00\n\x00b\x00":     {"a", "b"},
		"Jos\xe9\n":                          {"José"},
		"ｆ\n":                                {"ｆ"},
		strings.Repeat("张", 1<<18) + "\nb\n": {strings.Repeat("张", maxLine/3) + "…", "b"},
	} {
		c := NewConsole(strings.NewReader(input), io.Discard, io.Discard, store.Open(""))
		var got []string
		for line, ok := c.ask("? "); ok; line, ok = c.ask("? ") {
			got = append(got, line)
		}
		assert.Equal(t, want, got)
	}
}

func TestConsoleDoesNotWaitForMoreThanALine(t *testing.T) {
	in, person := io.Pipe()
	go func() { _, _ = io.WriteString(person, "f\n") }()
	line, _ := NewConsole(in, io.Discard, io.Discard, store.Open("")).readLine()
	assert.Equal(t, "f", line)
}

func TestConsoleStopsAtABrokenStream(t *testing.T) {
	reader, closed := io.Pipe()
	require.NoError(t, reader.Close())
	for _, c := range []*Console{
		NewConsole(iotest.ErrReader(io.ErrClosedPipe), io.Discard, io.Discard, store.Open("")),
		NewConsole(strings.NewReader("a\n"), closed, io.Discard, store.Open("")),
	} {
		require.ErrorIs(t, c.Run(func(c *Console) error {
			_, ok := c.ask("? ")
			assert.False(t, ok)
			return nil
		}), io.ErrClosedPipe)
	}
}

func TestConsoleColoursOnlyATerminal(t *testing.T) {
	c := NewConsole(strings.NewReader(""), &bytes.Buffer{}, io.Discard, store.Open(""))
	assert.Equal(t, "ouch", c.paint(red, "ouch"))
	c.coloured = true
	assert.Equal(t, "\x1b[31mouch\x1b[0m", c.paint(red, "ouch"))
}

// saveSeries plays some matches of three on a console, and returns what it put on stderr.
func saveSeries(t *testing.T, st *store.Store, matches int) string {
	var errs bytes.Buffer
	require.NoError(t, NewConsole(strings.NewReader(""), io.Discard, &errs, st).Run(func(c *Console) error {
		session, err := dragons.NewSession(dragons.Setup{Format: dragons.Series(3)})
		c.store.Keep(session)
		for ; matches > 0 && err == nil; matches-- {
			_, err = session.Play(session.Step(), dragons.Send(dragons.Fire))
			c.println("played")
		}
		return err
	}))
	return errs.String()
}

func TestConsoleSaysOnceThatItIsNotSaving(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(blocked, nil, 0o600))
	assert.Equal(t, 1, strings.Count(saveSeries(t, store.Open(blocked), 3), "not being saved"))
}

// onWrite is an output that calls a function.
type onWrite func(text []byte)

func (f onWrite) Write(text []byte) (int, error) { f(text); return len(text), nil }

func TestConsoleShowsAMoveOnlyOnceItIsSaved(t *testing.T) {
	st := store.Open(t.TempDir())
	shown, writes := 0, 0
	out := onWrite(func(text []byte) {
		shown, writes = shown+bytes.Count(text, []byte("played")), writes+1
		rec, err := record.ReadFile(store.Open(st.Dir()).Current(record.Dragons))
		require.NoError(t, err)
		assert.GreaterOrEqual(t, len(rec.Moves), shown)
	})
	in := io.MultiReader(strings.NewReader(strings.Repeat("f\n", 50)), strings.NewReader(strings.Repeat("f\n", 50)))
	require.NoError(t, NewConsole(in, out, io.Discard, st).Run(func(c *Console) error {
		session, err := dragons.NewSession(dragons.Setup{Format: dragons.Series(100)})
		c.store.Keep(session)
		for _, ok := c.readLine(); ok && err == nil; _, ok = c.readLine() {
			_, err = session.Play(session.Step(), dragons.Send(dragons.Fire))
			c.println("played")
		}
		return err
	}))
	assert.Equal(t, 100, shown)
	assert.Less(t, writes, 10, "piped moves share their waits")
}

func TestConsoleResumesOnlyAnUnfinishedGame(t *testing.T) {
	var errs bytes.Buffer
	st := store.Open(t.TempDir())
	c := NewConsole(strings.NewReader(""), io.Discard, &errs, st)
	_, err := resume(c, record.Dragons, dragons.OpenSession)
	require.ErrorIs(t, err, store.ErrNoGame)

	assert.Empty(t, saveSeries(t, st, 3))
	_, err = resume(c, record.Dragons, dragons.OpenSession)
	require.ErrorIs(t, err, errFinished)

	saveSeries(t, st, 2)
	path := st.Current(record.Dragons)
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, bytes.Replace(text, []byte("2. Fire"), []byte("2. Ogre"), 1), 0o600))
	session, err := resume(c, record.Dragons, dragons.OpenSession)
	require.NoError(t, err)
	assert.Len(t, session.Moves(), 1)
	assert.Contains(t, errs.String(), path+": line 9: ")
}
