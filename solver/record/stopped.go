package record

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/solver/probe/child"
)

// troubleOf says what kept a program from running to its end under the probe, if anything did.
func troubleOf(ending probe.Ending, stop error, timeout time.Duration) string {
	switch {
	case stop != nil:
		reason, _, _ := strings.Cut(stop.Error(), ":") // advice on flags does not belong in a figure
		return reason
	case errors.Is(ending.Failure, child.ErrTimeout):
		return fmt.Sprintf("the program ran past --run-timeout %s", timeout)
	case ending.Crash != "" && len(ending.Stack) > 0:
		at := ending.Stack[0]
		return fmt.Sprintf("the program crashed at line %d of %s with %s", at.Line, filepath.Base(at.Source.Path), ending.Crash)
	case ending.Crash != "":
		return "the program crashed with " + ending.Crash
	}
	return ending.Lost
}

// whyStopped gives the reason that a search is incomplete, with the calls that were still running. It is empty for a whole search.
func whyStopped(trouble string, nodes []*node) string {
	// An exception that the program caught leaves calls without a return too, but not the outermost.
	var stack []string
	for n := nodes[len(nodes)-1]; n != nil; n = n.parent {
		switch {
		case n.returned:
			stack = nil
		case n.cut == nil:
			stack = append(stack, n.signature())
		}
	}
	if len(stack) == 0 {
		return trouble
	}
	if trouble == "" {
		trouble = "the program left the search by exit or an exception"
	}
	const shown = 3
	if len(stack) > shown+1 {
		stack = slices.Concat(stack[:shown], []string{counted(len(stack)-shown, "more call")})
	}
	return trouble + "; last stack: " + strings.Join(stack, " ← ")
}
