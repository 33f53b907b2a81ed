// Package desk runs the real window for a test: on a display of its own under Xvfb, with real
// clicks and keys from xdotool.
//
//	window := desk.New(t).Launch("--game", "dragons")
//	window.Key("f")
//	window.Until("the match is saved", func() bool { return len(window.Record(record.Dragons).Moves) > 0 })
//	window.Quit()
//
// Fyne's wrong-thread warnings are on, and any error that the program logs fails the test. A test
// is skipped with -short, and where the tools are missing unless SALOON_NEED_WINDOW is set.
package desk

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience is how long a wait may last. It is generous, for the sake of a loaded machine.
const patience = 2 * time.Minute

// Desk is a display and a data folder, which last as long as the test.
type Desk struct {
	// Home is the program's SALOON_HOME.
	Home string
	// Env is added to the environment of each program started.
	Env []string

	t       testing.TB
	display string
	size    image.Point
	// dump is the file in which Xvfb keeps the display's pixels.
	dump string
}

// New starts a 1366×768 display.
func New(t testing.TB) *Desk { return NewSized(t, 1366, 768) }

// NewSized starts a display of any size.
func NewSized(t testing.TB, width, height int) *Desk {
	t.Helper()
	needTools(t)
	numbers, report, err := os.Pipe()
	require.NoError(t, err)
	screen, dumps := fmt.Sprintf("%dx%dx24", width, height), t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", screen, "-fbdir", dumps,
		"-nolisten", "tcp", "-noreset", "-nocursor")
	server.ExtraFiles = []*os.File{report}
	dieWithParent(server)
	require.NoError(t, server.Start())
	t.Cleanup(func() {
		_, _, _ = server.Process.Signal(os.Interrupt), server.Wait(), numbers.Close()
	})
	require.NoError(t, report.Close())
	number, err := bufio.NewReader(numbers).ReadString('\n')
	require.NoError(t, err, "Xvfb did not start")
	return &Desk{
		t: t, Home: t.TempDir(), display: ":" + strings.TrimSpace(number),
		size: image.Pt(width, height), dump: filepath.Join(dumps, "Xvfb_screen0"),
	}
}

func needTools(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("a real window is not short")
	}
	if runtime.GOOS != "linux" {
		t.Skip("only Linux draws the window through X")
	}
	for _, tool := range []string{"Xvfb", "xdotool"} {
		_, err := exec.LookPath(tool)
		if err != nil && os.Getenv("SALOON_NEED_WINDOW") == "" {
			t.Skipf("a real window needs %s", tool)
		}
		require.NoError(t, err)
	}
}

// Root returns the folder of the module.
func Root(t testing.TB) string {
	t.Helper()
	module, err := exec.Command("go", "env", "GOMOD").Output()
	require.NoError(t, err)
	return filepath.Dir(strings.TrimSpace(string(module)))
}

var built sync.Map

// Build compiles one of the module's commands into bin/, once, and returns the program's path.
func Build(t testing.TB, command string) string {
	t.Helper()
	if program, ok := built.Load(command); ok {
		return program.(string)
	}
	root := Root(t)
	program := filepath.Join(root, "bin", filepath.Base(command))
	build := exec.Command("go", "build", "-buildvcs=false", "-o", program, command)
	build.Dir = root
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	built.Store(command, program)
	return program
}

// Command returns a command that would run on this desk, with nothing of the person's own in reach.
func (d *Desk) Command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append([]string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + filepath.Join(d.Home, "user"), "LANG=C.UTF-8",
		"DISPLAY=" + d.display, "SALOON_HOME=" + d.Home, "SALOON_CHECK_THREADS=1", "FYNE_SCALE=1",
		"DBUS_SESSION_BUS_ADDRESS=disabled:",
	}, d.Env...)
	return command
}

// SetLayout gives the keyboard a layout, such as "ru". Call it before the program starts.
func (d *Desk) SetLayout(layout string) {
	d.t.Helper()
	d.run("setxkbmap", layout)
}

// Until waits for done, and fails the test if it never holds.
func (d *Desk) Until(what string, done func() bool) {
	d.t.Helper()
	for end := time.Now().Add(patience); !done(); time.Sleep(5 * time.Millisecond) {
		require.True(d.t, time.Now().Before(end), "waited in vain until %s", what)
	}
}

func (d *Desk) run(program string, args ...string) []byte {
	d.t.Helper()
	var complaints bytes.Buffer
	command := d.Command(program, args...)
	command.Stderr = &complaints
	output, err := command.Output()
	require.NoError(d.t, err, "%s %v: %s", program, args, &complaints)
	return output
}
