// Package alert gets words to the person when the program was started with no console to print to.
package alert

import (
	"io"
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// Show puts message in a box of the system's own, unless stderr leads somewhere.
func Show(message string) {
	if !leadsSomewhere(windows.STD_ERROR_HANDLE) && !attached {
		box(message, windows.MB_ICONERROR)
	}
}

// attached says that the program has joined the console that it was started from.
var attached bool

// Streams returns where to print, and a function to call when all is printed. Windows gives a
// window's program no console, so this joins its parent's, or else gathers the output for a box.
func Streams() (out, errs io.Writer, done func()) {
	out, errs = os.Stdout, os.Stderr
	if leadsSomewhere(windows.STD_OUTPUT_HANDLE) {
		return out, errs, func() {}
	}
	if console := parentConsole(); console != nil {
		if attached = true; !leadsSomewhere(windows.STD_ERROR_HANDLE) {
			errs = console
		}
		return console, errs, func() {}
	}
	gathered := &strings.Builder{}
	return gathered, errs, func() {
		if gathered.Len() > 0 {
			box(gathered.String(), windows.MB_ICONINFORMATION)
		}
	}
}

func parentConsole() *os.File {
	const parentProcess = ^uint32(0)
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if ok, _, _ := attach.Call(uintptr(parentProcess)); ok == 0 {
		return nil
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return nil
	}
	return console
}

// Detach leaves the parent's console, so that closing that console does not close the window.
func Detach() {
	if attached {
		_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("FreeConsole").Call() // at worst, it stays
		attached = false
	}
}

func leadsSomewhere(stream uint32) bool {
	handle, err := windows.GetStdHandle(stream)
	return err == nil && handle != 0
}

func box(message string, icon uint32) {
	if text, err := windows.UTF16PtrFromString(message); err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Saloon"), icon)
	}
}
