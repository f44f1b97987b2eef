package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// A callTree gathers the calls of all watched functions while the program runs.
type callTree struct {
	options   Options
	functions []*probe.Function
	plans     map[*probe.Function]*plan

	roots []*node
	nodes map[*probe.Call]*node
	count int64
	bytes int // of the values that have changed, which a trace may have to hold

	made   probe.CallGraph // the calls that really happened
	counts map[*probe.Function]int
	first  map[variableName]probe.JSON
}

type variableName struct {
	scope probe.Scope
	name  string
}

// maxBytes leaves room under a reader's limit on the states of a trace.
const maxBytes = 200 << 20

// A limitError stops a program whose trace could not be read if it went on.
type limitError struct{ error }

func newCallTree(options Options) *callTree {
	options.Function = options.Function[strings.LastIndexAny(options.Function, ".:")+1:] // probes leave out the class
	return &callTree{
		options: options, plans: map[*probe.Function]*plan{}, nodes: map[*probe.Call]*node{},
		made: probe.CallGraph{}, counts: map[*probe.Function]int{}, first: map[variableName]probe.JSON{},
	}
}

// choose watches the named function and those that recurse with it, or else all that may recurse.
func (t *callTree) choose(all []*probe.Function) (watches []probe.Watch) {
	t.functions = all
	calls, candidates := probe.CallsInSource(all), probe.Recursive(all)
	if t.options.Function != "" {
		candidates = all
	}
	for _, f := range candidates {
		p := newPlan(f, calls.Cycle(f), t.options.Solution)
		if t.options.Function == "" || p.recursion[t.options.Function] {
			if t.plans[f] == nil {
				t.plans[f] = p
			}
			watches = append(watches, t.plans[f].watch())
		}
	}
	return watches
}

func (t *callTree) take(e probe.Event) error {
	n := t.nodes[e.Call]
	switch e.Kind {
	case probe.Called:
		return t.enter(e)
	case probe.Reached:
		return t.reach(n, e)
	}
	n.returned, n.returnLine, n.value = true, e.Line, e.Value
	n.solution = n.solution || n.plan.solutionExit.Holds(e.Line) && n.plan.exitAt(e.Line, e.Value).line > 0
	return t.settle(n, e.Line)
}

func (t *callTree) enter(e probe.Event) error {
	f, parent := e.Call.Function, t.nodes[e.Call.Parent]
	n := &node{plan: t.plans[f], parent: parent, site: e.Call.Site, variables: intern(e.Variables)}
	if e.Call.Depth > search.MaxDepth {
		return limitError{fmt.Errorf("the recursion passed a depth of %d", search.MaxDepth)}
	}
	if err := t.add(n); err != nil {
		return err
	}
	t.nodes[e.Call] = n
	t.counts[f]++
	if parent != nil {
		caller := parent.plan.function
		if !slices.Contains(t.made[caller], f) {
			t.made[caller] = append(t.made[caller], f)
		}
		if parent.plan.recursion[f.Name] {
			parent.pending = nil
		}
	}
	for _, v := range e.Variables {
		name := variableName{v.Scope, v.Name}
		if t.first[name] == "" {
			t.first[name] = v.Value
		} else if t.first[name] != v.Value {
			t.bytes += len(v.Value)
		}
	}
	return nil
}

func (t *callTree) add(n *node) error {
	t.count++
	switch {
	case t.count > t.options.MaxNodes:
		return limitError{fmt.Errorf("the search passed --max-traced %d", t.options.MaxNodes)}
	case t.bytes > maxBytes:
		return limitError{fmt.Errorf("the states passed %d MiB", maxBytes>>20)}
	case n.parent == nil:
		t.roots = append(t.roots, n)
	default:
		n.parent.children = append(n.parent.children, n)
	}
	return nil
}

// reach follows a call from line to line. The line after a guard's test tells which way the test went.
func (t *callTree) reach(n *node, e probe.Event) error {
	n.solution = n.solution || e.Line == n.plan.solutionLine
	if n.pending != nil && n.pending.cut.test.Holds(e.Line) {
		return nil
	}
	err := t.settle(n, e.Line)
	for _, g := range n.plan.guards {
		if g.test.Holds(e.Line) {
			site := probe.Frame{Source: n.plan.function.Source, Line: g.test.First}
			n.pending = &node{plan: n.plan, parent: n, site: site, variables: intern(e.Variables), cut: g}
			break
		}
	}
	return err
}

// settle adds the pending cut, unless the call has gone on to a line that the guard protects.
func (t *callTree) settle(n *node, line int) error {
	cut := n.pending
	n.pending = nil
	if cut == nil || !cut.cut.test.Holds(line) && slices.ContainsFunc(cut.cut.passed, func(b probe.Block) bool { return b.Holds(line) }) {
		return nil
	}
	return t.add(cut)
}
