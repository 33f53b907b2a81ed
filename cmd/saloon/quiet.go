package main

import (
	"bytes"
	"io"
)

// noPortal is how Fyne complains, at every start, on a Linux desktop that has no portal. Saloon reads
// the theme in another way there.
const noPortal = "failed to watch theme settings"

// quietLog passes on the log, without that complaint and its lines of detail.
type quietLog struct {
	to       io.Writer
	dropping bool
}

func (q *quietLog) Write(line []byte) (int, error) {
	detail := bytes.Contains(line, []byte("  Cause: ")) || bytes.Contains(line, []byte("  At: "))
	if q.dropping = bytes.Contains(line, []byte(noPortal)) || q.dropping && detail; q.dropping {
		return len(line), nil
	}
	return q.to.Write(line)
}
