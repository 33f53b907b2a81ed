//go:build !windows

// Package alert tells of a failure on systems where a window's program has no console to print to.
package alert

// Show does nothing here, where stderr is seen or logged.
func Show(string) {}
