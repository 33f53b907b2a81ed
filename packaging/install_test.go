//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// unpackedDownload returns a folder like a download's, with the real installer and an empty window.
func unpackedDownload(t *testing.T, files fstest.MapFS) string {
	t.Helper()
	files[installer] = &fstest.MapFile{Data: []byte(read(t, filepath.Join("files", installer)))}
	for _, name := range []string{"saloon-cli", "README.txt", "LICENSE.txt", "THIRD-PARTY.txt"} {
		files[name] = &fstest.MapFile{}
	}
	return folderOf(t, files)
}

func linuxDownload(t *testing.T) string {
	t.Helper()
	files := fstest.MapFS{}
	for _, file := range linuxFiles(t) {
		files[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	return unpackedDownload(t, files)
}

func runInstaller(download, prefix string, args ...string) (string, error) {
	script := exec.Command("sh", append([]string{filepath.Join(download, installer)}, args...)...)
	script.Env = append(script.Environ(), "PREFIX="+prefix)
	said, err := script.CombinedOutput()
	return string(said), err
}

func TestInstallingTwiceAndUninstallingLeavesOnlyTheGames(t *testing.T) {
	download, prefix := linuxDownload(t), folderOf(t, fstest.MapFS{"share/saloon/games/won.saloon": {}})
	for range 2 {
		said, err := runInstaller(download, prefix)
		require.NoError(t, err, said)
	}
	assert.Subset(t, filesIn(t, prefix), []string{
		"bin/saloon", "bin/saloon-cli", "share/applications/" + desktopEntry, "share/doc/saloon/THIRD-PARTY.txt",
		"share/mime/packages/" + mimePackage, "share/metainfo/" + appStream,
	})
	said, err := runInstaller(filepath.Join(prefix, "share", "doc", "saloon"), prefix, "--uninstall")
	require.NoError(t, err, said)
	assert.Equal(t, []string{"share/saloon/games/won.saloon"}, filesIn(t, prefix))
}

func TestTheDesktopEntryQuotesAnOddFolder(t *testing.T) {
	parent := t.TempDir()
	prefix := parent + `/Ann "Doc" & $5`
	said, err := runInstaller(linuxDownload(t), prefix)
	require.NoError(t, err, said)
	assert.Equal(t, "[Desktop Entry]\nMimeType=application/x-saloon;\nType=Application\n"+
		`Exec="`+parent+`/Ann \\"Doc\\" & \\$5/bin/saloon" %f`+"\n"+
		"Icon="+prefix+"/share/pixmaps/games.saloon.Saloon.png\n",
		read(t, filepath.Join(prefix, "share", "applications", desktopEntry)))
}

func TestAMacAppReplacesTheOldOneWhole(t *testing.T) {
	download := unpackedDownload(t, fstest.MapFS{"Saloon.app/Contents/new": {}})
	prefix := folderOf(t, fstest.MapFS{"Applications/Saloon.app/Contents/old": {}})
	said, err := runInstaller(download, prefix)
	require.NoError(t, err, said)
	assert.Equal(t, []string{"Saloon.app/Contents/new"}, filesIn(t, filepath.Join(prefix, "Applications")))
}

func TestTheInstallerNamesAMistake(t *testing.T) {
	download, prefix := linuxDownload(t), folderOf(t, fstest.MapFS{"file": {}})
	for want, call := range map[string][]string{
		"must be a full path": {download, "here"},
		"the only option":     {download, prefix, "--help"},
		"is not installed":    {download, prefix, "--uninstall"},
		"cannot write to":     {download, filepath.Join(prefix, "file")},
		"nothing to install":  {"files", prefix},
	} {
		said, err := runInstaller(call[0], call[1], call[2:]...)
		require.Error(t, err)
		assert.Contains(t, said, want)
	}
	assert.Equal(t, []string{"file"}, filesIn(t, prefix))
}

func TestTheDesktopKnowsASavedGameOnceSaloonIsInstalled(t *testing.T) {
	needTool(t, "update-mime-database")
	prefix := folderOf(t, fstest.MapFS{"share/mime/packages/other.xml": {Data: []byte(
		`<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info"><mime-type type="text/x-other"><glob pattern="*.other"/></mime-type></mime-info>`)}})
	download, globs := linuxDownload(t), filepath.Join(prefix, "share", "mime", "globs2")
	said, err := runInstaller(download, prefix)
	require.NoError(t, err, said)
	assert.Contains(t, read(t, globs), mimeType+":*.saloon")

	said, err = runInstaller(download, prefix, "--uninstall")
	require.NoError(t, err, said)
	assert.NotContains(t, read(t, globs), mimeType)
	assert.Contains(t, read(t, globs), "*.other", "another program's type stays")
}
