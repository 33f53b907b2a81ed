package store

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"saloon/internal/version"
)

// CrashLog returns the path of the file that crashes are added to.
func (s *Store) CrashLog() string { return filepath.Join(s.dir, "crash.log") }

// LogCrashes has the runtime copy a crash on any goroutine to the crash log. Call it once, from
// main. Where the log cannot be opened a crash still goes to stderr.
func (s *Store) LogCrashes() {
	if log, err := s.openCrashLog(); err == nil {
		_, _ = debug.SetCrashOutput(log, debug.CrashOptions{}), log.Close()
	}
}

// Guard is to be deferred around play. It waits until everything is saved. After a panic it also
// adds the panic to the crash log, with the date and the release, and lets it go on.
func (s *Store) Guard() {
	cause := recover()
	s.Wait()
	if cause == nil {
		return
	}
	if log, err := s.openCrashLog(); err == nil {
		report := fmt.Appendf(nil, "Saloon %s crashed at %s\npanic: %v\n\n%s\n",
			version.Number, time.Now().Format(time.RFC3339), cause, debug.Stack())
		if finish(log, report) == nil {
			_ = debug.SetCrashOutput(nil, debug.CrashOptions{}) // or the runtime would log it again
		}
	}
	panic(cause)
}

func (s *Store) openCrashLog() (*os.File, error) {
	if err := os.MkdirAll(s.dir, folderMode); err != nil {
		return nil, err
	}
	return os.OpenFile(s.CrashLog(), os.O_WRONLY|os.O_APPEND|os.O_CREATE, fileMode)
}
