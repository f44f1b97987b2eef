//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// EndGroup ends a process group, such as the one of its own that gdb gives a program. It does nothing for 0.
func EndGroup(leader int) {
	if leader > 1 {
		_ = syscall.Kill(-leader, syscall.SIGKILL) // it fails if the group is empty already
	}
}

// startGroup starts a command in a process group of its own, and returns the function that ends the group.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	end = func() { EndGroup(cmd.Process.Pid) }
	// The whole group goes at once, or a program would run on for a moment once its debugger is gone.
	cmd.Cancel = func() error {
		end()
		return cmd.Process.Kill() // it may have left the group
	}
	return end, cmd.Start()
}
