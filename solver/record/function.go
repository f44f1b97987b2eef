package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/phrase"
)

// called returns the watched functions that ran, in the order of their first calls, so that a cycle is known by its entry.
func (t *callTree) called() (functions []*probe.Function) {
	walk(t.roots, func(n *node) {
		if !slices.Contains(functions, n.plan.function) {
			functions = append(functions, n.plan.function)
		}
	})
	return functions
}

// searches returns the outermost functions that recursed, the one with the largest tree first:
// a helper may be called more often, but on small things.
func (t *callTree) searches(stopped bool) []*probe.Function {
	called := t.called()
	if len(t.wishes.Functions) > 0 {
		named := filter(called, t.isNamed)
		return named[:min(1, len(named))]
	}
	candidates := filter(called, func(f *probe.Function) bool { return t.made.Reachable(f)[f] })
	if len(candidates) == 0 && stopped {
		candidates = called // it may have been about to recurse
	}
	var outermost []*probe.Function
	largest := map[*probe.Function]int{}
	for i, f := range candidates {
		leadsHere := func(other *probe.Function) bool { return t.made.Reachable(other)[f] }
		if !slices.ContainsFunc(candidates[:i], leadsHere) && !slices.ContainsFunc(candidates[i+1:], func(other *probe.Function) bool {
			return leadsHere(other) && !t.made.Reachable(f)[other]
		}) {
			outermost = append(outermost, f)
			largestTree(t.roots, t.made.Cycle(f), func(size int) { largest[f] = max(largest[f], size) })
		}
	}
	slices.SortStableFunc(outermost, func(a, b *probe.Function) int { return cmp.Compare(largest[b], largest[a]) })
	return outermost
}

// largestTree reports the size of every tree of the members' calls, and returns the total of those that start at the nodes.
func largestTree(nodes []*node, members map[*probe.Function]bool, report func(size int)) (total int) {
	for _, n := range nodes {
		if size := 1 + largestTree(n.children, members, report); members[n.plan.function] {
			report(size)
			total += size
		}
	}
	return total
}

// nodesOf returns the nodes of one search in visit order, and its functions. The calls of all other functions are dropped.
func (t *callTree) nodesOf(entry *probe.Function) (nodes []*node, functions []*probe.Function) {
	members := t.made.Cycle(entry)
	if len(t.wishes.Functions) > 0 {
		members = t.withNamed(t.made, t.functions)
	}
	isMember := func(n *node) bool { return members[n.plan.function] }
	var gather func(n *node)
	gather = func(n *node) {
		if isMember(n) {
			if n.parent != nil && isMember(n.parent) {
				n.visit.Depth = n.parent.visit.Depth + 1
			} else {
				n.parent = nil
			}
			n.printed, nodes = n.output(isMember), append(nodes, n)
		}
		for _, child := range n.children {
			gather(child)
		}
		n.children = slices.DeleteFunc(n.children, func(child *node) bool { return !isMember(child) })
	}
	functions = filter(t.called(), func(f *probe.Function) bool { return members[f] })
	for _, root := range t.roots {
		gather(root)
	}
	return nodes, functions
}

// output returns what a call printed, with what its recursive helpers did in between.
func (n *node) output(isMember func(*node) bool) string {
	if !n.isCall() {
		return ""
	}
	var text strings.Builder
	own, from := n.call.Printed, 0
	for _, child := range n.children {
		if to := min(child.printedSoFar, len(own)); child.isCall() && !isMember(child) && text.Len() < maxPrinted {
			text.WriteString(own[from:to] + child.output(isMember))
			from = to
		}
	}
	if text.Len() >= maxPrinted {
		return strings.ToValidUTF8(text.String()[:maxPrinted], "") + "…"
	}
	return text.String() + own[from:]
}

// noSearchError says why there is no tree. trouble is what kept the program from its end, if anything did.
func (t *callTree) noSearchError(trouble string, ending probe.Ending) error {
	watched := filter(t.functions, func(f *probe.Function) bool { return t.plans[f] != nil })
	called, call := t.called(), t.suggestedCall(watched)
	switch {
	case trouble == "" && slices.ContainsFunc(t.functions, func(f *probe.Function) bool { return f.Source.Optimised }):
		return phrase.Errorf("no search was recorded: the compiler optimised this program, so calls may be missing; compile it with -g -O0")
	case len(t.wishes.Functions) > 0 && len(watched) == 0 && len(t.functions) > 0:
		return phrase.Errorf("the program has no function %s: it has %s", shortList(t.wishes.Functions), shortList(namesOf(t.functions)))
	case lacksInput(ending):
		return phrase.Errorf("no search was recorded: before any recursive call, %s; give it its input with --input FILE, or on standard input", trouble)
	case call != "" && len(called) == 0 && strings.HasPrefix(ending.Crash, "NameError"):
		return phrase.Errorf("no search was recorded: before any recursive call, %s; "+
			"if it was written for a judge that supplies imports and calls it, say what to run, with values for the arguments: --call '%s'", trouble, call)
	case trouble != "":
		return phrase.Errorf("no search was recorded: before any recursive call, %s", trouble)
	case ending.Failure != nil:
		return phrase.Errorf("no search was recorded: before any recursive call, the program ended with %w", ending.Failure)
	case call != "" && len(called) == 0:
		return phrase.Errorf("the program never called %s: say what to run, with values for the arguments: --call '%s'", shortList(namesOf(watched)), call)
	case len(watched) > 0 && len(called) == 0 || len(t.wishes.Functions) > 0:
		return phrase.Errorf("the program never called %s, so there is no search tree", cmp.Or(shortList(t.wishes.Functions), shortList(namesOf(watched))))
	case len(called) > 0:
		return phrase.Errorf("no function called itself on this input, so there is no search tree: check the input, "+
			"or give --function %s to record its calls anyway", strings.Join(namesOf(called), ","))
	}
	return phrase.Errorf("found no recursion in the program, so there is no search tree: " +
		"a search with its own stack or queue can print its trace (see docs/recording.md), and --function NAME records the calls of any function")
}

// suggestedCall returns a value for --call: the first function that can be called from outside, leads to a watched one,
// and is called by no other.
func (t *callTree) suggestedCall(watched []*probe.Function) string {
	if t.wishes.Call != "" {
		return ""
	}
	graph := probe.CallsInSource(t.functions)
	for _, outer := range t.functions {
		for _, inner := range t.functions {
			if inner != outer && inner.Source == outer.Source && outer.Holds(inner.First) {
				graph[outer] = append(graph[outer], inner)
			}
		}
	}
	for _, f := range t.functions {
		reached := graph.Reachable(f)
		leads := slices.ContainsFunc(watched, func(w *probe.Function) bool { return w == f || reached[w] })
		inside := slices.ContainsFunc(t.functions, func(other *probe.Function) bool { return !reached[other] && other != f && graph.Reachable(other)[f] })
		if isPython(f.Source) && leads && !inside {
			call := f.Name + "(" + strings.Join(f.Parameters, ", ") + ")"
			if f.Class != "" {
				return f.Class + "()." + call
			}
			return call
		}
	}
	return ""
}

// lacksInput reports whether a crash looks like reading past the end of the input.
func lacksInput(ending probe.Ending) bool {
	signs := []string{"EOFError", "NoSuchElementException", "int() with base 10: ''", "got 0)", "parse null string", "NumberFormatException: null", "input.txt"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(ending.Crash, sign) })
}

// namesOf returns the names that --function takes, each once.
func namesOf(functions []*probe.Function) (names []string) {
	for _, f := range functions {
		if !slices.Contains(names, f.Name) && f.Name != "lambda" && !strings.ContainsAny(f.Name, "<$") {
			names = append(names, f.Name)
		}
	}
	return names
}

func shortList(names []string) string {
	const most = 12
	if len(names) > most {
		return fmt.Sprintf("%s, … (+%d)", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
