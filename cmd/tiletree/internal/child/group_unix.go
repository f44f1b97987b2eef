//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// startGroup starts a command in a process group of its own, and gives the function that ends the group.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	end = func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it fails if the group is empty already
	}
	return end, cmd.Start()
}
