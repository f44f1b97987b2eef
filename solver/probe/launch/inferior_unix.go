//go:build unix

package launch

import "syscall"

// endGroup ends what a program under gdb has started. gdb gives it a process group of its own, outside the one that child ends.
func endGroup(leader int) {
	if leader > 1 {
		_ = syscall.Kill(-leader, syscall.SIGKILL) // it fails if the group is empty already
	}
}
