package smoke

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/internal/desk"
	"saloon/internal/version"
)

// Where an installed Saloon is, within a home folder.
const (
	programPath  = ".local/bin/saloon"
	terminalPath = ".local/bin/saloon-cli"
	entryPath    = ".local/share/applications/games.saloon.Saloon.desktop"
	dataPath     = ".local/share/saloon"
)

// startFromMenu starts the installed program as a desktop's menu does.
func (n *newcomer) startFromMenu() *window {
	n.t.Helper()
	assert.Empty(n.t, n.run("desktop-file-validate", entryPath))
	entry := read(n.t, n.path(entryPath))
	assert.Contains(n.t, entry, "\nName=Saloon\n")
	icon := regexp.MustCompile(`\nIcon=(.*)`).FindStringSubmatch(entry)
	require.NotNil(n.t, icon)
	assert.True(n.t, strings.HasPrefix(read(n.t, icon[1]), "\x89PNG"))

	n.run("gio", "launch", n.path(entryPath))
	w := n.awaitWindow()
	assert.Equal(n.t, n.path(programPath)+"\x00", read(n.t, w.about("cmdline")))
	assert.Contains(n.t, read(n.t, w.about("status")), fmt.Sprintf("Uid:\t%d\t", n.uid()))
	return w
}

func TestLinuxPackageInstallsAndPlaysAGameToItsEnd(t *testing.T) {
	user := arrive(t)
	folder := user.unpack(download("saloon", "linux-amd64.tar.gz"))
	t.Log(user.run(filepath.Join(folder, "install.sh")))
	user.run("rm", "-r", folder)
	assert.Contains(t, user.run(user.path(programPath), "--version"), version.Number)

	window := user.startFromMenu()
	window.photograph("linux-first-start")
	game := window.pressEnterUntil(user.path(dataPath), (*bang.Session).Over)
	window.photograph("linux-game-over")
	window.quit()
	assert.False(t, game.Resigned())
	t.Logf("user %d played a game of %d moves", user.uid(), len(game.Moves()))
	assert.Contains(t, user.run(user.path(terminalPath), "history"), "BANG!")

	user.run("sh", ".local/share/doc/saloon/install.sh", "--uninstall")
	assert.Empty(t, user.run("find", ".local", "-type", "f", "-not", "-path", dataPath+"/*"))
	assert.NotNil(t, firstGame(user.path(dataPath)), "the games are kept")
}

func TestLinuxPackageSaysWhyItsWindowCannotOpen(t *testing.T) {
	user := arrive(t)
	program := filepath.Join(user.unpack(download("saloon", "linux-amd64.tar.gz")), "saloon")
	for lack, cause := range map[string]string{"DISPLAY=": "display", "MESA_GL_VERSION_OVERRIDE=1.4": "GL"} {
		said, err := user.command("timeout", "100", "env", lack, program).CombinedOutput()
		require.Error(t, err)
		assert.Regexp(t, `saloon: the window cannot open \(.*`+cause+`.*\).*saloon-cli`, string(said))
	}
}

// The clone is of the last commit. It is built by whoever runs the test, to use their Go caches.
func TestInstallsFromAGitURL(t *testing.T) {
	user, clone := arrive(t), t.TempDir()
	output(t, exec.Command("git", "clone", "--quiet", "file://"+desk.Root(t), clone))
	install := exec.Command("make", "-C", clone, "install")
	install.Env = append(os.Environ(), "PREFIX="+user.path(".local"))
	output(t, install)
	assert.Empty(t, output(t, exec.Command("git", "-C", clone, "status", "--porcelain")), "the clone stays clean")
	require.NoError(t, os.RemoveAll(clone))
	user.ownHome()

	window := user.startFromMenu()
	window.pressEnterUntil(user.path(dataPath), playedATurn)
	window.quit()
}
