package observe

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/facts"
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
	numbers           map[string]int64 // the whole numbers among its variables at entry
	returned          *int64           // its result, if that is a whole number
	returnLine        int
	began, ended      int // the numbers of its two events, from 1; ended is toTheEnd until it returns
}

// resultName stands for a returned value among the variables at a return. No variable can have it.
const resultName = "return"

type recording struct {
	choose   probe.Chooser
	calls    []*call // in the order in which they began
	events   int     // the calls and returns so far
	lastCall int     // the number of the latest call's event, in a recording that keeps no calls
	shared   map[string]sharedNumber
	// fewerSteps, if it is set, ends a replay before mostSteps.
	fewerSteps int
	// whole reports that the program ran to its end, and steady that it printed there what it prints unwatched.
	whole, steady bool
}

// A sharedNumber is a variable that outlives the calls, as the calls have seen it.
type sharedNumber struct {
	value      int64
	seenAt     int
	lastChange stretch
}

var errEnough = errors.New("enough has been seen")

// record runs the program until it ends or has made some calls. With arrange, it also stops once the calls so far show the fault.
func (o *observer) record(ctx context.Context, choose probe.Chooser, limit int, arrange func(*recording) *tree) (*recording, error) {
	r, open := &recording{choose: choose, shared: map[string]sharedNumber{}}, map[*probe.Call]*call{}
	nextLook := 400
	ending, err := o.run(o.Board)(ctx, choose, func(e probe.Event) error {
		variables := slices.DeleteFunc(slices.Clone(e.Variables), func(v probe.Variable) bool {
			return v.Scope == probe.Local || v.Scope == probe.LoopVariable
		})
		r.events++
		switch {
		case e.Call.Function.Source.Optimised:
			return errOptimised
		case e.Kind == probe.Returned && open[e.Call] != nil:
			c := open[e.Call]
			c.atReturn, c.returnLine = o.reader.read(append(variables, probe.Variable{Name: resultName, Value: e.Value})), e.Line
			c.ended, c.returned = r.events, wholeNumber(e.Value)
		case e.Kind == probe.Called:
			open[e.Call] = &call{Call: e.Call, parent: open[e.Call.Parent], atEntry: o.reader.read(variables), began: r.events, ended: toTheEnd}
			r.add(open[e.Call], variables)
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
	r.whole = ending.Failure == nil && ending.Lost == "" && ending.DepthLimit == 0
	r.steady = strings.TrimSpace(ending.Stdout) == o.Got
	return r, err
}

func (r *recording) add(c *call, variables []probe.Variable) {
	r.calls, c.numbers = append(r.calls, c), map[string]int64{}
	for _, v := range slices.Backward(variables) {
		number := wholeNumber(v.Value)
		if number == nil {
			continue
		}
		c.numbers[v.Name] = *number
		if s, known := r.shared[v.Name]; v.Scope != probe.Argument {
			if known && s.value != *number {
				s.lastChange = stretch{s.seenAt, c.began}
			}
			r.shared[v.Name] = sharedNumber{*number, c.began, s.lastChange}
		}
	}
}

func wholeNumber(text probe.JSON) *int64 {
	number, err := strconv.ParseInt(string(text), 10, 64)
	if err != nil {
		return nil
	}
	return &number
}

// isSettled reports whether more calls would be of no use: those so far show the fault, or do not carry the board.
func (o *observer) isSettled(t *tree) bool {
	if t == nil {
		return true
	}
	// Where the answer is last set shows only at the end, which a search of five moves soon reaches.
	const short = 6000
	found, err := o.judge(t)
	return err == nil && (found.Kind != facts.ObservedScore || len(t.calls) > short)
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

func watching(wanted func(*probe.Function) bool, effects bool) probe.Chooser {
	return func(all []*probe.Function) []probe.Watch {
		var watches []probe.Watch
		for _, f := range all {
			if wanted(f) {
				watches = append(watches, probe.Watch{Function: f, Effects: effects})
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

// within returns the nearest call around c that passes a test, or nil.
func (c *call) within(test func(*call) bool) *call {
	outer := c.parent
	for outer != nil && !test(outer) {
		outer = outer.parent
	}
	return outer
}
