//go:build !windows

// Package alert gets words to the person when the program was started with no console to print to.
package alert

import (
	"context"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"time"

	"golang.org/x/term"
)

// patience is how long a desktop may take to accept a notification.
const patience = 5 * time.Second

// Streams returns where to print, and a function to call when all is printed.
func Streams() (out, errs io.Writer, done func()) { return os.Stdout, os.Stderr, func() {} }

// Detach does nothing here. Only on Windows does the program join a console.
func Detach() {}

// Show puts message in a notification of the desktop's, unless a person or a program reads stderr.
func Show(message string) {
	if watched(os.Stderr) {
		return
	}
	ctx, stop := context.WithTimeout(context.Background(), patience)
	defer stop()
	notify(ctx, runtime.GOOS, message)
}

// watched reports whether a stream is a terminal or a pipe. A menu leads it to a log, or nowhere.
func watched(stream *os.File) bool {
	info, err := stream.Stat()
	return err == nil && info.Mode()&fs.ModeNamedPipe != 0 || term.IsTerminal(int(stream.Fd()))
}

func notify(ctx context.Context, system, message string) {
	// The message is the summary, because the body of a notification may be read as markup.
	words := []string{"notify-send", "--app-name=Saloon", "--", "Saloon: " + message}
	if system == "darwin" {
		words = []string{"osascript", "-e", "on run argv", "-e", "display notification (item 1 of argv)",
			"-e", "end run", "Saloon: " + message}
	}
	_ = exec.CommandContext(ctx, words[0], words[1:]...).Run() // the message is on stderr in any case
}
