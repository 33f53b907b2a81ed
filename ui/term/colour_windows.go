package term

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// enableColour asks a Windows console to obey colour codes, and reports whether it will.
func enableColour(out io.Writer) bool {
	file, ok := out.(*os.File)
	if !ok {
		return false
	}
	var mode uint32
	handle := windows.Handle(file.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
