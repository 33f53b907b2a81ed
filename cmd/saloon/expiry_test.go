package main

import (
	"image"
	"reflect"
	"testing"
	"time"

	"saloon/game/store"
	"saloon/internal/archivetest"
	"saloon/internal/desk"
)

// sweepTime is a little more than Fyne leaves between two sweeps of its caches, whatever FYNE_CACHE says.
const sweepTime = 12 * time.Second

func TestHiddenTabsComeBackTheSameAfterFyneHasSweptItsCaches(t *testing.T) {
	d := desk.New(t)
	d.Env = []string{"FYNE_CACHE=1s"}
	games := store.Open(d.Home)
	games.Keep(archivetest.Duel(t, 4, 3))
	games.Wait()
	window := d.Launch()
	window.Point(0, 760) // off the window
	window.Still("")

	keys, photos := []string{"ctrl+2", "ctrl+3", "ctrl+4", "ctrl+1"}, map[string]image.Image{}
	last := window.Photo()
	for _, key := range keys {
		window.Key(key)
		window.Until(key+" changes the tab", func() bool { return !reflect.DeepEqual(last, window.Photo()) })
		window.Still("")
		last = window.Photo()
		photos[key] = last
	}
	// Fyne sweeps only after a frame, and any key asks for one.
	for start := time.Now(); time.Since(start) < sweepTime; time.Sleep(time.Second) {
		window.Key("F9")
	}
	for _, key := range keys {
		window.Key(key)
		window.Until(key+" shows what it did before", func() bool { return reflect.DeepEqual(photos[key], window.Photo()) })
	}
	window.Quit()
}
