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
	// The whole group goes at once, or a program would run on for a moment once its debugger is gone.
	cmd.Cancel = func() error {
		end()
		return cmd.Process.Kill() // it may have left the group
	}
	return end, cmd.Start()
}
