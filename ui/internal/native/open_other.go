//go:build !darwin

package native

// OnOpenFile does nothing here, where the desktop gives a file as an argument of the program.
func OnOpenFile(func(path string)) {}
