// Package memory keeps the window's memory near what it is really using.
package memory

import (
	"os"
	"runtime/debug"
	"time"
)

// garbagePercent is how far the heap may grow between collections. Most of it is fonts, which never
// become garbage, so Go's usual 100 would hold tens of megabytes for nothing.
const garbagePercent = 30

// returnEvery is how often freed memory goes back to the system.
const returnEvery = 30 * time.Second

// PauseCollector puts off collecting garbage until the window is up: the heap of the start is mostly
// fonts, and each collection would only go through them again. From resume on, freed memory is
// regularly given back. A GOGC of the person's own is kept.
func PauseCollector() (resume func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	debug.SetGCPercent(-1)
	return func() {
		debug.SetGCPercent(garbagePercent)
		go func() {
			for ; ; time.Sleep(returnEvery) {
				debug.FreeOSMemory()
				trimTextures()
			}
		}()
	}
}
