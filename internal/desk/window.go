package desk

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
	"saloon/game/store"
)

// Window is a running program with a window on a desk. Positions count from its top left corner.
type Window struct {
	*Desk
	// Startup is the time from the program's start to its first frame.
	Startup time.Duration
	// Opened is where the window first was on the display.
	Opened image.Rectangle

	process *exec.Cmd
	id, log string
	exited  chan struct{}
}

// Launch starts saloon with args, and returns once its window is up and has the keys. A game that
// it hosts is on loopback.
func (d *Desk) Launch(args ...string) *Window {
	d.t.Helper()
	return d.Start(Build(d.t, "./cmd/saloon"), append([]string{"--listen", "127.0.0.1:0"}, args...)...)
}

// Start is [Desk.Launch] for any program with one window in the middle of the display.
func (d *Desk) Start(program string, args ...string) *Window {
	d.t.Helper()
	w := &Window{Desk: d, process: d.Command(program, args...), exited: make(chan struct{})}
	w.log = filepath.Join(d.t.TempDir(), "stderr")
	log, err := os.Create(w.log)
	require.NoError(d.t, err)
	w.process.Stdout, w.process.Stderr = log, log
	d.Until("the last window has gone", func() bool { return !d.painted() })
	started := time.Now()
	require.NoError(d.t, w.process.Start())
	go func() {
		_, _ = w.process.Wait(), log.Close() // the status is read from ProcessState
		close(w.exited)
	}()
	d.t.Cleanup(func() {
		if d.t.Failed() && !w.ended() { // go test -artifacts keeps it
			Save(d.t, filepath.Join(d.t.ArtifactDir(), "failure.png"), w.Photo())
		}
		w.Kill()
		for _, fault := range []string{"Fyne error", "Error in Fyne call thread", "panic:", "fatal error"} {
			assert.NotContains(d.t, w.Log(), fault)
		}
	})
	w.Until("the first frame is drawn", d.painted)
	w.Startup = time.Since(started)
	w.Until("the window is found", func() bool {
		found, _ := d.Command("xdotool", "search", "--onlyvisible", "--pid", strconv.Itoa(w.PID())).Output()
		w.id, _, _ = strings.Cut(string(found), "\n")
		return w.id != ""
	})
	w.Opened = w.bounds()
	w.xdo("windowmove", w.id, 0, 0, "windowfocus", w.id)
	return w
}

// PID returns the id of the program's process.
func (w *Window) PID() int { return w.process.Process.Pid }

// Log returns all that the program has printed.
func (w *Window) Log() string {
	printed, err := os.ReadFile(w.log)
	require.NoError(w.t, err)
	return string(printed)
}

// Until waits for done, and fails the test if it never holds or the program ends first.
func (w *Window) Until(what string, done func() bool) {
	w.t.Helper()
	w.Desk.Until(what, func() bool {
		if w.ended() {
			require.FailNow(w.t, "the program ended before "+what, w.Log())
		}
		return done()
	})
}

// Key presses keys by xdotool's names, such as "Return", "1" or "ctrl+n".
func (w *Window) Key(keys ...string) { w.run("xdotool", append([]string{"key"}, keys...)...) }

// Hold keeps a key down for long enough to repeat.
func (w *Window) Hold(key string, span time.Duration) {
	w.xdo("keydown", key, "sleep", span.Seconds(), "keyup", key)
}

// Slide presses the left button at one point, and lets it go at another.
func (w *Window) Slide(from, to image.Point) {
	w.xdo("mousemove", "--window", w.id, from.X, from.Y, "mousedown", 1, "sleep", 0.2,
		"mousemove", "--window", w.id, to.X, to.Y, "sleep", 0.2, "mouseup", 1)
}

// Type types text.
func (w *Window) Type(text string) { w.xdo("type", "--", text) }

// Point moves the pointer.
func (w *Window) Point(x, y int) { w.xdo("mousemove", "--window", w.id, x, y) }

// Click clicks the left button.
func (w *Window) Click(x, y int) { w.xdo("mousemove", "--window", w.id, x, y, "click", 1) }

// RightClick clicks the right button.
func (w *Window) RightClick(x, y int) { w.xdo("mousemove", "--window", w.id, x, y, "click", 3) }

// Resize gives the window a size in pixels.
func (w *Window) Resize(width, height int) { w.xdo("windowsize", w.id, width, height) }

// Size returns the window's size in pixels.
func (w *Window) Size() image.Point { return w.bounds().Size() }

func (w *Window) bounds() image.Rectangle {
	w.t.Helper()
	var corner, size image.Point
	_, err := fmt.Sscanf(string(w.run("xdotool", "getwindowgeometry", "--shell", w.id)),
		"WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", new(int), &corner.X, &corner.Y, &size.X, &size.Y)
	require.NoError(w.t, err)
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// Photo returns what the window shows.
func (w *Window) Photo() image.Image { return w.Photograph(image.Rectangle{Max: w.Size()}) }

// Still waits until the window has stopped changing, and writes a PNG of it to path unless that is "".
// Something that never rests, such as a blinking caret, is given five seconds.
func (w *Window) Still(path string) {
	w.t.Helper()
	area, last, start := image.Rectangle{Max: w.Size()}, &image.RGBA{}, time.Now()
	since := start
	w.Until("the window is still", func() bool {
		time.Sleep(40 * time.Millisecond) // leave the program some of the machine
		if now := w.Photograph(area); !bytes.Equal(now.Pix, last.Pix) {
			last, since = now, time.Now()
		}
		return time.Since(since) > time.Second || time.Since(start) > 5*time.Second
	})
	if path != "" {
		Save(w.t, path, last)
	}
}

// Save writes a photo as a PNG.
func Save(t testing.TB, path string, photo image.Image) {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, photo))
	require.NoError(t, os.WriteFile(path, file.Bytes(), 0o644))
}

// Record returns what is on the disk of the current game of a kind, which is empty before a move.
func (d *Desk) Record(game record.Kind) record.Record {
	rec, _ := record.ReadFile(store.Open(d.Home).Current(game)) // it may be caught in mid-line
	return rec
}

// Quit ends the program as a logout would, and checks that it leaves with status 0.
func (w *Window) Quit() {
	w.t.Helper()
	require.NoError(w.t, w.process.Process.Signal(syscall.SIGTERM))
	w.AwaitExit()
}

// AwaitExit waits for the program to end by itself, and checks that its status is 0.
func (w *Window) AwaitExit() {
	w.t.Helper()
	w.Desk.Until("the program ends", w.ended)
	assert.True(w.t, w.process.ProcessState.Success(), "%v\n%s", w.process.ProcessState, w.Log())
}

// Kill ends the program as a power cut would.
func (w *Window) Kill() {
	_ = w.process.Process.Kill() // it may have ended already
	<-w.exited
}

func (w *Window) ended() bool {
	select {
	case <-w.exited:
		return true
	default:
		return false
	}
}

func (w *Window) xdo(args ...any) {
	w.t.Helper()
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = fmt.Sprint(arg)
	}
	w.run("xdotool", words...)
}
