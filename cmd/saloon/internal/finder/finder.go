// Package finder hears of the files that macOS asks the program to open. Other systems put a file on
// the command line, but macOS sends a message, which Fyne does not pass on.
package finder

// opened holds the files until the window is ready for them.
var opened = make(chan string, 1)

// Listen returns the files that are opened from now on. Call it before the window is made: the file
// that started the program arrives as the driver starts.
func Listen() <-chan string {
	listen()
	return opened
}
