package probe

import (
	"maps"
	"slices"
)

// Recursive returns the functions that may call themselves, directly or not, to judge by the names in their source.
// Without any source, all may.
func Recursive(functions []*Function) []*Function {
	if !slices.ContainsFunc(functions, func(f *Function) bool { return f.Source.Text != "" }) {
		return functions
	}
	calls := CallsInSource(functions)
	return slices.DeleteFunc(slices.Clone(functions), func(f *Function) bool { return !calls.Reachable(f)[f] })
}

// A CallGraph holds the functions that each function calls.
type CallGraph map[*Function][]*Function

// CallsInSource takes a call of a name for a call of every function with that name.
func CallsInSource(functions []*Function) CallGraph {
	named, graph := map[string][]*Function{}, CallGraph{}
	for _, f := range functions {
		named[f.Name] = append(named[f.Name], f)
	}
	for _, f := range functions {
		for _, name := range f.Calls {
			graph[f] = append(graph[f], named[name]...)
		}
	}
	return graph
}

// Cycle returns a function and those that recurse together with it.
func (g CallGraph) Cycle(f *Function) map[*Function]bool {
	cycle := g.Reachable(f)
	maps.DeleteFunc(cycle, func(other *Function, _ bool) bool { return !g.Reachable(other)[f] })
	cycle[f] = true
	return cycle
}

// Reachable returns the functions that one or more calls lead to from start.
func (g CallGraph) Reachable(start *Function) map[*Function]bool {
	reached := map[*Function]bool{}
	for queue := []*Function{start}; len(queue) > 0; queue = queue[1:] {
		for _, f := range g[queue[0]] {
			if !reached[f] {
				reached[f] = true
				queue = append(queue, f)
			}
		}
	}
	return reached
}
