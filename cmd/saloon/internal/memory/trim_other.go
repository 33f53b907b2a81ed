//go:build !linux || !cgo

package memory

// trimTextures does nothing where the C library gives freed memory back by itself.
func trimTextures() {}
