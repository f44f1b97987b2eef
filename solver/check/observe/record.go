package observe

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
)

// mostCalls bounds the memory of a recording. Wrong steps are common, so a search for those alone needs few calls.
func (o *observer) mostCalls() int {
	if o.stepsOnly {
		return 1500
	}
	return 100_000
}

// A call is one run of a watched function, with the grids that it could see.
type call struct {
	*probe.Call
	parent            *call
	atEntry, atReturn grids
	returnLine        int
}

// resultName stands for a returned value among the variables at a return. No variable can have it.
const resultName = "return"

type recording struct {
	calls []*call // in the order in which they began
	// whole reports that the program ran to its end, and steady that it printed there what it prints unwatched.
	whole, steady bool
}

var errEnough = errors.New("enough has been seen")

// record runs the program until it ends or has made some calls. With arrange, it also stops once the calls so far show the fault.
func (o *observer) record(ctx context.Context, choose probe.Chooser, limit int, arrange func(*recording) *tree) (*recording, error) {
	r, open := &recording{}, map[*probe.Call]*call{}
	nextLook := 400
	ending, err := o.run(ctx, o.Board, choose, func(e probe.Event) error {
		variables := slices.DeleteFunc(slices.Clone(e.Variables), func(v probe.Variable) bool {
			return v.Scope == probe.Local || v.Scope == probe.LoopVariable
		})
		switch {
		case e.Call.Function.Source.Optimised:
			return errOptimised
		case e.Kind == probe.Returned && open[e.Call] != nil:
			c := open[e.Call]
			c.atReturn, c.returnLine = o.reader.read(append(variables, probe.Variable{Name: resultName, Value: e.Value})), e.Line
		case e.Kind == probe.Called:
			open[e.Call] = &call{Call: e.Call, parent: open[e.Call.Parent], atEntry: o.reader.read(variables)}
			r.calls = append(r.calls, open[e.Call])
		}
		if len(r.calls) == nextLook && arrange != nil {
			nextLook *= 2
			if o.isSettled(arrange(r)) {
				return errEnough
			}
		}
		if len(r.calls) == limit {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		return r, nil
	}
	r.whole = ending.Failure == nil && ending.Lost == ""
	r.steady = strings.TrimSpace(ending.Stdout) == o.Got
	return r, err
}

// isSettled reports whether more calls would be of no use: those so far show the fault, or do not carry the board.
func (o *observer) isSettled(t *tree) bool {
	if t == nil {
		return true
	}
	_, err := o.judge(t)
	return err == nil
}

// outermostRecursive leaves out the recursive helpers of a recursive search, such as one that slides a single tile.
func outermostRecursive(all []*probe.Function) []probe.Watch {
	graph, recursive := probe.CallsInSource(all), probe.Recursive(all)
	var watches []probe.Watch
	for _, f := range recursive {
		isHelper := slices.ContainsFunc(recursive, func(other *probe.Function) bool { return graph.Reachable(other)[f] && !graph.Reachable(f)[other] })
		if !isHelper {
			watches = append(watches, probe.Watch{Function: f})
		}
	}
	return watches
}

func withEffects(wanted func(*probe.Function) bool) probe.Chooser {
	return func(all []*probe.Function) []probe.Watch {
		var watches []probe.Watch
		for _, f := range all {
			if wanted(f) {
				watches = append(watches, probe.Watch{Function: f, Effects: true})
			}
		}
		return watches
	}
}

// byFunction groups the calls, in the order of each function's first.
func (r *recording) byFunction() [][]*call {
	var groups [][]*call
	index := map[*probe.Function]int{}
	for _, c := range r.calls {
		if _, known := index[c.Function]; !known {
			index[c.Function] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[c.Function]] = append(groups[index[c.Function]], c)
	}
	return groups
}

// within gives the nearest call around c that passes a test, or nil.
func (c *call) within(test func(*call) bool) *call {
	outer := c.parent
	for outer != nil && !test(outer) {
		outer = outer.parent
	}
	return outer
}
