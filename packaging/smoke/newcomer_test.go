package smoke

import (
	"flag"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"saloon/internal/desk"
	"saloon/internal/version"
)

var dist = flag.String("dist", "", "the `folder` of the downloads to try")

// nobody is the user and group that stand in for root.
const nobody = 65534

var screen = image.Rect(0, 0, 1366, 768)

// newcomer is an ordinary user with a display and an empty home folder, outside the checkout.
type newcomer struct {
	*desk.Desk
	t    *testing.T
	home string
	env  []string
}

func needDist(t *testing.T) {
	t.Helper()
	if *dist == "" {
		t.Skip("make smoke runs this")
	}
}

// download returns the path of an archive in dist/.
func download(product, target string) string {
	return filepath.Join(*dist, product+"-"+version.Number+"-"+target)
}

func arrive(t *testing.T) *newcomer {
	t.Helper()
	needDist(t)
	home, err := os.MkdirTemp("", "new user é ") // no other user can reach into a t.TempDir
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(home)) })
	n := &newcomer{Desk: desk.NewSized(t, screen.Dx(), screen.Dy()), t: t, home: home}
	n.env = slices.DeleteFunc(n.Command("true").Env, func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		return !slices.Contains([]string{"DISPLAY", "LANG", "DBUS_SESSION_BUS_ADDRESS"}, name)
	})
	n.env = append(n.env, "HOME="+home, "PATH=/usr/bin:/bin")
	n.ownHome()
	return n
}

func (n *newcomer) uid() int {
	if os.Getuid() == 0 {
		return nobody
	}
	return os.Getuid()
}

// ownHome hands over whatever root has put in the home folder.
func (n *newcomer) ownHome() {
	if n.uid() != os.Getuid() {
		output(n.t, exec.Command("chown", "-R", strconv.Itoa(n.uid()), n.home))
	}
}

func (n *newcomer) path(name string) string { return filepath.Join(n.home, name) }

// command prepares what the newcomer would type in their home folder.
func (n *newcomer) command(words ...string) *exec.Cmd {
	if id := strconv.Itoa(n.uid()); n.uid() != os.Getuid() {
		words = append([]string{"setpriv", "--reuid", id, "--regid", id, "--clear-groups"}, words...)
	}
	command := exec.Command(words[0], words[1:]...)
	command.Dir, command.Env = n.home, n.env
	return command
}

func (n *newcomer) run(words ...string) string {
	n.t.Helper()
	return output(n.t, n.command(words...))
}

// unpack brings an archive home and unpacks it, and returns the folder that it should hold.
func (n *newcomer) unpack(archive string) string {
	n.t.Helper()
	name := filepath.Base(archive)
	output(n.t, exec.Command("cp", archive, n.home))
	n.ownHome()
	if folder, zipped := strings.CutSuffix(name, ".zip"); zipped {
		n.run("unzip", "-q", name)
		return n.path(folder)
	}
	n.run("tar", "-xf", name)
	return n.path(strings.TrimSuffix(name, ".tar.gz"))
}

// output runs a command that must succeed, and returns all that it printed. That goes to a file,
// because a pipe would be held open by a program that the command leaves running.
func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "output"))
	require.NoError(t, err)
	command.Stdout, command.Stderr = log, log
	failure := command.Run()
	require.NoError(t, log.Close())
	printed := read(t, log.Name())
	require.NoError(t, failure, "%s\n%s", command, printed)
	return printed
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}
