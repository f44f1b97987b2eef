package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/probe"
)

// searchFunction gives the outermost function that recursed, and those that recursed with it.
// The one called most would often be a helper. Of several that are outermost, it takes the one called most.
func (t *callTree) searchFunction(stopped bool) (*probe.Function, map[*probe.Function]bool) {
	var called []*probe.Function // in the order of their first calls, so that a cycle is known by its entry
	walk(t.roots, func(n *node) {
		if !slices.Contains(called, n.plan.function) {
			called = append(called, n.plan.function)
		}
	})
	candidates := filter(called, func(f *probe.Function) bool { return t.made.Reachable(f)[f] })
	if t.options.Function != "" {
		candidates = filter(called, func(f *probe.Function) bool { return f.Name == t.options.Function })
	} else if len(candidates) == 0 && stopped {
		candidates = called // it may have been about to recurse
	}
	candidates = filter(candidates, func(f *probe.Function) bool {
		return !slices.ContainsFunc(candidates, func(outer *probe.Function) bool {
			return t.made.Reachable(outer)[f] && !t.made.Reachable(f)[outer]
		})
	})
	if len(candidates) == 0 {
		return nil, nil
	}
	calls := func(f *probe.Function) (sum int) {
		for member := range t.made.Cycle(f) {
			sum += t.counts[member]
		}
		return sum
	}
	best := slices.MaxFunc(candidates, func(a, b *probe.Function) int { return cmp.Compare(calls(a), calls(b)) })
	return best, t.made.Cycle(best)
}

// nodesOf drops the calls of all other functions, and gives the rest in visit order.
func (t *callTree) nodesOf(members map[*probe.Function]bool) (nodes []*node) {
	isMember := func(n *node) bool { return members[n.plan.function] }
	walk(t.roots, func(n *node) {
		if !isMember(n) {
			return
		}
		if n.parent != nil && isMember(n.parent) {
			n.depth = n.parent.depth + 1
		} else {
			n.parent = nil
		}
		n.children = filter(n.children, isMember)
		nodes = append(nodes, n)
	})
	return nodes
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

func (t *callTree) noSearchError(trouble string, ending probe.Ending) error {
	var names, watched, called []string
	for _, f := range t.functions {
		if !slices.Contains(names, f.Name) && f.Name != "lambda" && !strings.ContainsAny(f.Name, "<$") {
			names = append(names, f.Name)
		}
		if t.plans[f] != nil {
			watched = append(watched, f.Name)
		}
		if t.counts[f] > 0 {
			called = append(called, f.Name)
		}
	}
	name := t.options.Function
	switch {
	case trouble == "" && slices.ContainsFunc(t.functions, func(f *probe.Function) bool { return f.Source.Optimised }):
		return errors.New("no search was recorded: " + optimisedAdvice)
	case name != "" && len(watched) == 0 && len(names) > 0:
		return fmt.Errorf("the program has no function %s: it has %s", name, shortList(names))
	case trouble != "":
		return fmt.Errorf("no search was recorded: before any recursive call, %s%s", trouble, inputHint(ending))
	case ending.Failure != nil:
		return fmt.Errorf("no search was recorded: before any recursive call, the program ended with %w", ending.Failure)
	case name != "" || len(watched) > 0 && len(called) == 0:
		return fmt.Errorf("the program never called %s, so there is no search tree", cmp.Or(name, shortList(watched)))
	case len(called) > 0:
		return fmt.Errorf("no function called itself on this input, so there is no search tree: check the input, "+
			"or give --function %s to record its calls anyway", called[0])
	}
	return errors.New("found no recursion in the program, so there is no search tree: " +
		"a search with its own stack or queue can print its trace (see docs/recording.md), and --function NAME records the calls of any function")
}

// inputHint speaks up where a crash looks like reading past the end of the input.
func inputHint(ending probe.Ending) string {
	for _, sign := range []string{"EOFError", "NoSuchElementException", "int() with base 10: ''", "got 0)", "parse null string", `NumberFormatException: null`} {
		if strings.Contains(ending.Crash, sign) {
			return "; give it its input with --input FILE, or on standard input"
		}
	}
	return ""
}

func shortList(names []string) string {
	const most = 12
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
