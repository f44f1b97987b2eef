package launch

// endGroup has nothing to do: no process leaves the job that child ends.
func endGroup(int) {}
