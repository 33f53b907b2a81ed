//go:build !linux

package desk

import "os/exec"

// dieWithParent can do nothing here.
func dieWithParent(*exec.Cmd) {}
