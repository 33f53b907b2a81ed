package store

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// How long to wait for a virus scanner or an indexer to let go of a file, and the first pause.
const (
	heldPatience = 2 * time.Second
	firstPause   = time.Millisecond
)

// What Windows answers while another program has a file open.
const (
	accessDenied     syscall.Errno = 5
	sharingViolation syscall.Errno = 32
	lockViolation    syscall.Errno = 33
)

func rename(from, to string) error {
	return retryOn(runtime.GOOS, func() error { return os.Rename(from, to) })
}

func remove(path string) error {
	return retryOn(runtime.GOOS, func() error { return os.Remove(path) })
}

// retryOn tries a change again while Windows says that the file is held. Other systems let an open
// file be renamed or removed.
func retryOn(system string, change func() error) error {
	for pause := firstPause; ; pause *= 2 {
		err := change()
		held := errors.Is(err, accessDenied) || errors.Is(err, sharingViolation) || errors.Is(err, lockViolation)
		if system != "windows" || !held || 2*pause > heldPatience+firstPause {
			return err
		}
		time.Sleep(pause)
	}
}
