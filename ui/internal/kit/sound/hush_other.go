//go:build !linux

package sound

// hushDriver has nothing to do: only Linux's driver prints its errors.
func hushDriver() {}
