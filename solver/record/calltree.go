package record

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/search"
)

// A node is a call, or a call that a guard kept from happening.
type node struct {
	plan     *plan       // of the function that is called, or that holds the guard
	call     *probe.Call // nil for a call that did not happen
	parent   *node
	children []*node
	line     int      // in the parent's function: of the call, or of the guard
	values   []*value // at the start of the call, or of the guard's test

	guards []*guard // that made it a cut
	tested []*value // the variables of their conditions

	returned     bool
	returnLine   int
	result       probe.JSON
	printedSoFar int // the bytes that the parent had printed when this call started
	printed      string
	progress     *progress

	visit search.Visit // but for the state, which is made as it is written
	shown []probe.JSON // the values of --show
}

func (n *node) isCall() bool { return n.call != nil }

// A callTree gathers the calls of all watched functions while the program runs.
type callTree struct {
	wishes    wishes
	functions []*probe.Function
	plans     map[*probe.Function]*plan
	variables variableTable

	roots []*node
	nodes map[*probe.Call]*node
	count int64
	bytes int             // of the values that have changed, which a trace may have to hold
	made  probe.CallGraph // the calls that really happened
}

// maxBytes leaves room under a reader's limit on the states of a trace.
const maxBytes = 200 << 20

// A limitError stops a program whose trace could not be read if it went on.
type limitError struct {
	cause string
	limit int64
}

func (e limitError) Error() string { return e.cause + " " + strconv.FormatInt(e.limit, 10) }

func newCallTree(w wishes) *callTree {
	return &callTree{
		wishes: w, plans: map[*probe.Function]*plan{}, variables: variableTable{},
		nodes: map[*probe.Call]*node{}, made: probe.CallGraph{},
	}
}

// choose watches the named functions and those that recurse with them, or else all that may recurse.
func (t *callTree) choose(all []*probe.Function) (watches []probe.Watch) {
	t.functions = all
	graph, watched := probe.CallsInSource(all), probe.Recursive(all)
	together := func(f *probe.Function) map[*probe.Function]bool { return graph.Cycle(f) }
	if len(t.wishes.Functions) > 0 {
		named := t.withNamed(graph, all)
		watched = filter(all, func(f *probe.Function) bool { return named[f] })
		together = func(*probe.Function) map[*probe.Function]bool { return named }
	}
	for _, f := range watched {
		if t.plans[f] == nil {
			t.plans[f] = newPlan(f, together(f), t.wishes)
		}
		watches = append(watches, t.plans[f].watch())
	}
	return watches
}

// withNamed returns those of the functions that --function names, and all that recurse with them in a graph.
func (t *callTree) withNamed(graph probe.CallGraph, functions []*probe.Function) map[*probe.Function]bool {
	named := map[*probe.Function]bool{}
	for _, f := range filter(functions, t.isNamed) {
		for member := range graph.Cycle(f) {
			named[member] = true
		}
	}
	return named
}

func (t *callTree) isNamed(f *probe.Function) bool {
	return slices.ContainsFunc(t.wishes.Functions, func(name string) bool { return hasName(f, name) })
}

// hasName takes a name with or without its class, which only Python's probe reports.
func hasName(f *probe.Function, name string) bool {
	words := append([]string{""}, strings.FieldsFunc(name, func(r rune) bool { return r == '.' || r == ':' || r == ' ' })...)
	class := words[max(0, len(words)-2)]
	return f.Name == words[len(words)-1] && (class == "" || f.Class == "" || class == f.Class)
}

func (t *callTree) take(e probe.Event) error {
	if e.Kind == probe.Called {
		return t.enter(e)
	}
	n := t.nodes[e.Call]
	if e.Kind == probe.Reached {
		n.visit.Solution = n.visit.Solution || e.Line == n.plan.solutionLine
		return t.reach(n, e)
	}
	n.returned, n.returnLine, n.result = true, e.Line, e.Value
	n.visit.Solution = n.visit.Solution || n.plan.solutionExit.Holds(e.Line) && n.exit().line > 0
	return t.leave(n)
}

func (t *callTree) enter(e probe.Event) error {
	if e.Call.Depth > t.wishes.MaxDepth {
		return limitError{"depth", int64(t.wishes.MaxDepth)}
	}
	f, parent := e.Call.Function, t.nodes[e.Call.Parent]
	n := &node{plan: t.plans[f], call: e.Call, parent: parent, line: e.Call.Site.Line, values: t.variables.intern(e.Variables)}
	if isPython(f.Source) { // where a bare name is never a field, and so a field hides nothing
		isField := func(v *value) bool { return v.of.scope == probe.Field }
		if slices.ContainsFunc(n.values, isField) {
			fields := filter(n.values, isField)
			n.values = append(slices.DeleteFunc(n.values, isField), fields...)
		}
	}
	for _, v := range n.values {
		if v != v.of.first {
			t.bytes += len(v.text)
		}
	}
	if parent != nil {
		n.printedSoFar = len(parent.call.Printed)
		if caller := parent.plan.function; !slices.Contains(t.made[caller], f) {
			t.made[caller] = append(t.made[caller], f)
		}
		if parent.plan.recursion[f.Name] {
			n.plan.noteArguments(e.Variables, parent)
			t.recurse(parent, n)
		}
	}
	t.nodes[e.Call] = n
	return t.add(n)
}

func (t *callTree) add(n *node) error {
	t.count++
	switch {
	case t.count > t.wishes.MaxNodes:
		return limitError{"nodes", t.wishes.MaxNodes}
	case t.bytes > maxBytes:
		return limitError{"bytes", maxBytes >> 20}
	case n.parent == nil:
		t.roots = append(t.roots, n)
	default:
		n.parent.children = append(n.parent.children, n)
	}
	return nil
}

func walk(nodes []*node, visit func(*node)) {
	for _, n := range nodes {
		visit(n)
		walk(n.children, visit)
	}
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !keep(item) })
}
