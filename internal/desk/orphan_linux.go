package desk

import (
	"os/exec"
	"syscall"
)

// dieWithParent keeps a display from outliving a test that panics or is killed.
func dieWithParent(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
}
