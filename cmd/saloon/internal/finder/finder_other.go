//go:build !darwin

package finder

func listen() { close(opened) }
