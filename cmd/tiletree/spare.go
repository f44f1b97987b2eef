package main

import (
	"fmt"

	"github.com/tiletree/tiletree/solver/probe/child"
)

// spare refuses an output that would replace a part of the user's program, as -o mine does by a compiler's habit.
func (f *outputFlags) spare(command []string) error {
	if f.toStdout() || !child.MayUse(command, f.path) {
		return nil
	}
	return fmt.Errorf("cannot write %s: it looks like part of your program, and -o would replace it; choose another name", f.path)
}
