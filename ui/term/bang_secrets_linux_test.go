package term

import (
	"bufio"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"saloon/game/store"
)

// newTerminal returns the person's side of a new terminal, and the program's.
func newTerminal(t *testing.T) (person, program *os.File) {
	t.Helper()
	person, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	require.NoError(t, err)
	require.NoError(t, unix.IoctlSetPointerInt(int(person.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(person.Fd()), unix.TIOCGPTN)
	require.NoError(t, err)
	program, err = os.OpenFile("/dev/pts/"+strconv.Itoa(number), os.O_RDWR|unix.O_NOCTTY, 0)
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = person.Close(), program.Close() })
	return person, program
}

func TestCtrlCWipesARoleOffTheScreenBeforeLeaving(t *testing.T) {
	t.Setenv("TERM", "xterm")
	person, program := newTerminal(t)
	console, done := NewConsole(program, program, program, store.Open(t.TempDir())), make(chan error, 1)
	go func() { done <- console.Run(func(c *Console) error { return c.PlayBang(t.Context(), people(3, 5)) }) }()

	screen := bufio.NewReader(person)
	await := func(want string) {
		for seen := ""; !strings.HasSuffix(seen, want); {
			next, _, err := screen.ReadRune()
			require.NoError(t, err)
			seen += string(next)
		}
	}
	press := func(keys string) {
		_, err := person.WriteString(keys)
		require.NoError(t, err)
	}
	keysStopTheProgram := func() bool {
		modes, err := unix.IoctlGetTermios(int(program.Fd()), unix.TCGETS)
		return err == nil && modes.Lflag&unix.ISIG != 0
	}

	await("your role: ")
	press("\n")
	await(openSecondScreen)
	require.Eventually(t, func() bool { return !keysStopTheProgram() }, time.Minute, time.Millisecond)
	press("\x1a\x03")
	await(closeSecondScreen)
	require.NoError(t, <-done)
	assert.True(t, keysStopTheProgram(), "the terminal is as it was")
}
