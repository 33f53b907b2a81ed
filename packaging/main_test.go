package main

import (
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/internal/version"
)

// folderOf writes files to a new folder.
func folderOf(t *testing.T, files fstest.MapFS) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, files))
	return dir
}

func filesIn(t *testing.T, dir string) (names []string) {
	t.Helper()
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func TestAMistakeIsNamedBeforeAnythingIsBuilt(t *testing.T) {
	require.ErrorContains(t, run(t.Context(), nil), "name a job")
	require.ErrorContains(t, run(t.Context(), []string{"cli", "amiga"}), `there is no job "amiga"`)
	require.ErrorContains(t, run(t.Context(), []string{"cli"}), "from the root of Saloon's source")
	_, err := new(stage).app(target{"plan9", "amd64"})
	require.ErrorContains(t, err, "there is no package for plan9-amd64")
}

func TestTheStageHoldsOnlySourceAndLeavesTheCheckoutAlone(t *testing.T) {
	checkout := folderOf(t, fstest.MapFS{
		manifest: {Data: []byte(`Icon = "icon.png"`)}, "cmd/saloon/main.go": {}, "game/dist/odds.go": {},
		".git/HEAD": {}, "bin/saloon": {}, "dist/old.zip": {},
	})
	before := filesIn(t, checkout)
	s, err := newStage(t.Context(), checkout)
	require.NoError(t, err)
	assert.Equal(t, []string{manifest, "cmd/saloon/main.go", "game/dist/odds.go"}, filesIn(t, s.dir))

	require.NoError(t, s.placeManifest())
	assert.Equal(t, `Icon = "../../icon.png"`, read(t, s.path("cmd/saloon/"+manifest)))
	assert.Equal(t, before, filesIn(t, checkout))
	require.NoError(t, s.remove())
	assert.NoDirExists(t, s.dir)
}

func TestEachDownloadIsNamedAndExplainedForItsSystem(t *testing.T) {
	for system, want := range map[system]struct{ archive, start, data string }{
		linux:   {"linux-arm64.tar.gz", "./install.sh", "~/.local/share/saloon"},
		windows: {"windows-arm64.zip", "Run anyway", `%AppData%\Saloon`},
		macOS:   {"macos-arm64.zip", "Open Anyway", "~/Library/Application Support/Saloon"},
	} {
		on := target{system, "arm64"}
		download := on.bundle("saloon", nil)
		assert.Equal(t, "saloon-"+version.Number+"-"+want.archive, download.Name+string(download.Format))
		both, err := source.readme(on, true)
		require.NoError(t, err)
		assert.Contains(t, string(both), want.start)
		alone, err := source.readme(on, false)
		require.NoError(t, err)
		assert.NotContains(t, string(alone), want.start)
		assert.Contains(t, string(alone), want.data)
	}
}

// This fails on the day that a module without a licence is added, and not on the day of a release.
func TestEverythingThatIsLinkedHasALicence(t *testing.T) {
	notices, err := (&stage{ctx: t.Context(), dir: ".."}).notices(host, true)
	require.NoError(t, err)
	assert.Regexp(t, `(?s)The font EmojiOneColor.otf.*CC-BY 4.0`, string(notices.Text()))
}
