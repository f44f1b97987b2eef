// Package record turns one run of someone's program into a search trace.
//
// It watches every function that may recurse and keeps the calls as a tree. When the program has ended,
// it picks the search function, and the variables that make up the state.
package record

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tiletree/tiletree/solver/probe"
)

// Options overrule what would otherwise be chosen. All but MaxNodes are optional.
type Options struct {
	Function string   // the search function
	Show     []string // the variables of the state
	Solution int      // the line, or the if statement, that only a solution runs
	MaxNodes int64
	Timeout  time.Duration // after which the runner stops the program
}

// A Recording is the search that a program made.
type Recording struct {
	function *probe.Function
	nodes    []*node // in visit order
	state    stateChoice
	stopped  string
	warnings []string
}

const optimisedAdvice = "the compiler optimised this program, so calls may be missing and values wrong; compile it with -g -O0"

// Record runs a program once. If it crashes, runs out of time, passes a limit or is cancelled, the Recording holds the search so far.
func Record(ctx context.Context, run probe.Runner, options Options) (*Recording, error) {
	calls := newCallTree(options)
	ending, err := run(ctx, calls.choose, calls.take)
	if _, limited := errors.AsType[limitError](err); err != nil && !limited && ctx.Err() == nil {
		return nil, err
	}
	trouble := troubleOf(ending, err, options.Timeout)
	function, members := calls.searchFunction(trouble != "")
	if function == nil {
		return nil, calls.noSearchError(trouble, ending)
	}
	r := &Recording{function: function, nodes: calls.nodesOf(members)}
	r.stopped = whyStopped(trouble, r.nodes)
	r.state, err = chooseState(r.nodes, options.Show)
	if function.Source.Optimised {
		r.warn(optimisedAdvice)
	}
	if function.Source.Text == "" {
		r.warn("%s was not found, so the trace has no source, conditions or loop variables: run record in its folder", function.Source.Path)
	}
	if ending.Failure != nil && r.stopped == "" {
		r.warn("after the search, the program ended with %v", ending.Failure)
	}
	if options.Solution > 0 && r.count(func(n *node) bool { return n.solution }) == 0 {
		r.warn("no call of %s was seen to run line %d, so the trace has no solution; "+
			"the body of an if is seen only if it returns or has a line of its own", function.Name, options.Solution)
	}
	return r, err
}

func (r *Recording) warn(format string, args ...any) {
	r.warnings = append(r.warnings, fmt.Sprintf(format, args...))
}

func (r *Recording) count(matches func(*node) bool) (count int) {
	for _, n := range r.nodes {
		if matches(n) {
			count++
		}
	}
	return count
}
