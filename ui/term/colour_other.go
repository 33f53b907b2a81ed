//go:build !windows

package term

import "io"

// enableColour has nothing to do: these systems' terminals take colour codes as they are.
func enableColour(io.Writer) bool { return true }
