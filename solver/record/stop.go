package record

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

const interrupted = "interrupted"

// stopOf says what kept a program from running to its end under the probe, if anything did.
func stopOf(ending probe.Ending, stopped error, timeout time.Duration) search.Stop {
	limit, limited := errors.AsType[limitError](stopped)
	switch {
	case limited:
		return search.Stop{Cause: limit.cause, Detail: strconv.FormatInt(limit.limit, 10)}
	case errors.Is(stopped, context.DeadlineExceeded):
		return search.Stop{Cause: "deadline"}
	case stopped != nil:
		return search.Stop{Cause: interrupted}
	case ending.Crash != "":
		stop := search.Stop{Cause: "crash", Detail: ending.Crash}
		if ending.Overflow {
			stop.Cause = "overflow"
		}
		if len(ending.Stack) > 0 && ending.Stack[0].Source != nil {
			stop.File, stop.Line = fileOf(ending.Stack[0].Source), ending.Stack[0].Line
		}
		return stop
	case ending.DepthLimit > 0:
		return search.Stop{Cause: "depth", Detail: strconv.Itoa(ending.DepthLimit)}
	case ending.TimedOut:
		return search.Stop{Cause: "timeout", Detail: timeout.String()}
	case ending.Lost != "":
		return search.Stop{Cause: "lost", Detail: ending.Lost}
	}
	return search.Stop{}
}

// addStack gives a stop the calls that were still running. A program that leaves them by exit(0),
// or by an exception that it catches, has ended as it meant to.
func (r *Recording) addStack(ending probe.Ending) {
	var stack []string
	for n := r.nodes[len(r.nodes)-1]; n != nil; n = n.parent {
		switch {
		case n.returned: // an exception has passed through those below it
			stack = nil
		case n.isCall():
			stack = append(stack, n.visit.Call)
		}
	}
	if r.stop.Cause == "" && ending.Failure != nil {
		if len(stack) == 0 {
			r.warn("failure", "Failure", ending.Failure.Error())
			return
		}
		r.stop = search.Stop{Cause: "failure", Detail: ending.Failure.Error()}
	}
	const shown = 3
	if len(stack) > shown+1 {
		stack = append(stack[:shown], fmt.Sprintf("… (+%d)", len(stack)-shown))
	}
	if r.stop.Cause != "" {
		r.stop.Stack = strings.Join(stack, " ← ")
	}
}

func (r *Recording) stopText() string {
	if r.stop.Cause == "" {
		return ""
	}
	return r.words("record.stopped."+r.stop.Cause, "Stop", r.stop) + r.words("record.stack", "Stop", r.stop)
}

// Failed reports whether the program crashed or passed a limit, and was not just interrupted.
func (r *Recording) Failed() bool { return r.stop.Cause != "" && r.stop.Cause != interrupted }
