// Package alert tells of a failure when the program was started with no console to print to.
package alert

import "golang.org/x/sys/windows"

// Show puts message in a box of the system's own, unless stderr leads somewhere.
func Show(message string) {
	if stderr, err := windows.GetStdHandle(windows.STD_ERROR_HANDLE); err == nil && stderr != 0 {
		return
	}
	if text, err := windows.UTF16PtrFromString(message); err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Saloon"), windows.MB_ICONERROR)
	}
}
