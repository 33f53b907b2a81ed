package ui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/game/record"
)

// twoMatches returns the record of a tournament that has only begun.
func twoMatches(t *testing.T) record.Record {
	session, err := dragons.NewSession(dragons.Setup{Format: dragons.FirstTo(5), Seed: 1})
	require.NoError(t, err)
	for range 2 {
		_, err := session.Play(session.Step(), dragons.Send(dragons.Fire))
		require.NoError(t, err)
	}
	return session.Record()
}

func writeFile(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "mailed.saloon")
	require.NoError(t, os.WriteFile(path, content, 0o600))
	return path
}

func TestAnUnfinishedFileIsKeptAndResumed(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{File: writeFile(t, twoMatches(t).Text())})
	r.clock.Advance(0)
	assert.Contains(t, told.take(), "dragons resume 2 moves")
	kept, err := r.store.Games()
	require.NoError(t, err)
	assert.Len(t, kept, 1)
}

func TestAFinishedFileDroppedOnADialogIsReplayed(t *testing.T) {
	rec := twoMatches(t)
	rec.Resigned = true
	r, told := openStandIns(t, t.TempDir(), Options{})
	r.choose("About")
	r.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(writeFile(t, rec.Text()))})
	r.clock.Advance(0)
	assert.Subset(t, told.take(), []string{"dragons active true", "dragons replay 2 moves"})
}

func TestADamagedFileIsNamedOfferedAndLeftAlone(t *testing.T) {
	rec := twoMatches(t)
	rec.Moves = append(rec.Moves, record.Move{Text: "a wooden dragon"})
	content := rec.Text()
	path := writeFile(t, content)
	r, told := openStandIns(t, t.TempDir(), Options{File: path})
	r.clock.Advance(0)
	assert.Regexp(t, `mailed.saloon.*line \d+`, r.words())
	kept, _ := r.store.Games()
	assert.Empty(t, kept, "nothing is kept until the person agrees")
	r.tap("Open up to there")
	r.clock.Advance(0)
	assert.Contains(t, told.take(), "dragons resume 2 moves")
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, content, after)
}

func TestAFileThatIsNoGameIsRefused(t *testing.T) {
	for _, path := range []string{
		writeFile(t, []byte("Dear Sheriff,\n")), writeFile(t, record.Record{Game: "poker"}.Text()),
		writeFile(t, record.Record{Game: record.Bang}.Text()), writeFile(t, record.Record{Game: record.Cazador}.Text()),
		filepath.Join(t.TempDir(), "mailed.saloon"),
	} {
		r, _ := openStandIns(t, t.TempDir(), Options{File: path})
		r.clock.Advance(0)
		assert.Regexp(t, `(?s)cannot be opened.*mailed.saloon`, r.words())
		kept, _ := r.store.Games()
		assert.Empty(t, kept)
	}
}

func TestAGameWithNoCoachIsReplayedForAReview(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{})
	r.env().Review(twoMatches(t))
	assert.Contains(t, told.take(), "dragons replay 2 moves")
	r.env().Replay(record.Record{Game: record.Bang})
	assert.Contains(t, r.words(), "nothing to replay")
}

func TestAnExportedGameCanBeOpenedAgain(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{})
	folderSetting.Set(r.settings, t.TempDir())
	r.env().SaveAs("game.saloon", twoMatches(t).Text())
	r.press(fyne.KeyReturn)
	assert.Contains(t, r.words(), "Saved as")

	r.choose("Open a file…")
	r.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	r.clock.Advance(0)
	assert.Contains(t, told.take(), "dragons resume 2 moves")

	r.env().SaveAs(filepath.Join("no", "such", "folder"), nil)
	r.press(fyne.KeyReturn)
	assert.Contains(t, r.words(), "was not written")
}
