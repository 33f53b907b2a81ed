package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/desk"
)

var screenshots = flag.String("screenshots", "", "the folder in which to redraw the docs' pictures")

// TestScreenshots plays a little of each game for the docs' pictures, and then shows the history
// that this has made, and the day's challenges.
func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("run by make screenshots")
	}
	require.NoError(t, os.MkdirAll(*screenshots, 0o755))
	on := unchecked(t)
	writeSettings(t, on, `{"theme": "light", "dragons.rival": "master", "dragons.format": "first to 5", "cazador.size": 12}`)
	for _, scene := range []func(*testing.T, *desk.Desk){shootNewGame, shootTurn, shootTable, shootHunt, shootDragons} {
		scene(t, on)
	}
	window := on.Launch()
	window.Key("ctrl+4")
	shoot(t, window, "history")
	shootToday(t, window)
}

// press waits for the window to come to rest before each key.
func press(window *desk.Window, keys ...string) {
	for _, key := range keys {
		window.Still("")
		window.Key(key)
	}
}

var sixAtTheTable = []string{"--players", "6", "--seed", "2", "--speed", "instant"}

func shootNewGame(t *testing.T, on *desk.Desk) {
	window := on.Launch()
	shoot(t, window, "bang-new")
	window.Quit()
}

func shootTurn(t *testing.T, on *desk.Desk) {
	window := on.Launch(sixAtTheTable...)
	press(window, "Return", "minus", "minus") // Enter puts the deal's card away
	window.Still("")
	film := &film{window: window, area: image.Rectangle{Max: window.Size()}}
	film.roll(time.Second)
	for range 6 {
		window.Key("Return")
		film.roll(1700 * time.Millisecond)
	}
	window.Quit()
	film.develop(t, "bang-turn.gif")
}

func shootTable(t *testing.T, on *desk.Desk) {
	window := on.Launch(sixAtTheTable...)
	press(window, "Return", "Return", "h")
	shoot(t, window, "bang-table")
	for range 12 { // some choices of our own, for the coach to find fault with
		window.Key("s", "Right", "Return")
		window.Still("")
	}
	for !bangIsOver(t, window) {
		press(window, "Return")
	}
	press(window, "r")
	shoot(t, window, "bang-review")
	window.Quit()
}

func bangIsOver(t *testing.T, window *desk.Window) bool {
	saved, err := store.Load(store.Open(window.Home).Current(record.Bang), bang.OpenSession)
	require.NoError(t, err)
	return saved.Session.Over()
}

func shootHunt(t *testing.T, on *desk.Desk) {
	window := on.Launch("--game", "cazador", "--seed", "3")
	window.Until("the hunt is under way", func() bool {
		window.Key("question")
		window.Still("")
		if len(window.Record(record.Cazador).Moves) >= 14 {
			return true
		}
		window.Key("Return")
		return false
	})
	shoot(t, window, "cazador")
	window.Quit()
}

func shootDragons(t *testing.T, on *desk.Desk) {
	window := on.Launch("--game", "dragons", "--seed", "3")
	press(window, "f", "w", "p", "f", "w")
	shoot(t, window, "dragons")
	window.Quit()
}

// shootToday answers the day's puzzle and a few more, and plays the day's duel.
func shootToday(t *testing.T, window *desk.Window) {
	press(window, "ctrl+5", "1", "1")
	for range 3 {
		press(window, "n", "1", "n", "2")
	}
	press(window, "Escape", "3")
	for range 5 {
		press(window, "f", "f", "w")
	}
	press(window, "ctrl+5")
	shoot(t, window, "today")
}

// shoot keeps a picture in 256 colours, which flat art hardly shows and which makes it a third the size.
func shoot(t *testing.T, window *desk.Window, name string) {
	full := filepath.Join(t.TempDir(), "full.png")
	window.Point(600, 10)
	window.Still(full)
	convert(t, full, "+dither", "-colors", "256", "-strip", "png8:"+filepath.Join(*screenshots, name+".png"))
}

func convert(t *testing.T, args ...string) {
	output, err := exec.Command("convert", args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
}

// film is what a window showed, each picture with the time at which it appeared.
type film struct {
	window *desk.Window
	area   image.Rectangle
	frames []*image.RGBA
	times  []time.Time
}

func (f *film) roll(length time.Duration) {
	for end := time.Now().Add(length); time.Now().Before(end); time.Sleep(60 * time.Millisecond) {
		frame := f.window.Photograph(f.area)
		if len(f.frames) == 0 || !bytes.Equal(frame.Pix, f.frames[len(f.frames)-1].Pix) {
			f.frames, f.times = append(f.frames, frame), append(f.times, time.Now())
		}
	}
}

// develop writes a GIF with one palette for all frames, so that each holds only what changed.
func (f *film) develop(t *testing.T, name string) {
	folder, ends := t.TempDir(), append(f.times[1:], f.times[len(f.times)-1].Add(2*time.Second))
	var args []string
	for i, frame := range f.frames {
		file := filepath.Join(folder, fmt.Sprintf("%03d.png", i))
		desk.Save(t, file, frame)
		args = append(args, "-delay", fmt.Sprint(ends[i].Sub(f.times[i]).Milliseconds()/10), file)
	}
	palette := filepath.Join(folder, "palette.gif")
	convert(t, filepath.Join(folder, "*[05].png"), "-sample", "50%", "-append", "+dither", "-colors", "255", palette)
	convert(t, append(args, "+dither", "-remap", palette, "-layers", "OptimizePlus", "-layers", "OptimizeTransparency",
		"-loop", "0", filepath.Join(*screenshots, name))...)
}
