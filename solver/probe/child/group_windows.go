package child

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

// EndGroup has nothing to do: no process leaves the job that Run ends.
func EndGroup(int) {}

// startGroup starts a command in a job object of its own, and returns the function that ends the job.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	end = func() {
		_ = windows.TerminateJobObject(job, 1) // nothing more can be done about either failure
		_ = windows.CloseHandle(job)
	}
	if err := cmd.Start(); err != nil {
		end()
		return nil, err
	}
	// Joining fails if the program has ended already. Outside the job, exec still ends the program itself.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return end, nil
}
