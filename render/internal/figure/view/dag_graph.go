package view

import (
	"slices"

	"github.com/tiletree/tiletree/trace/search"
)

// A vertex is one distinct state of a search, with every choice that the search made there.
type vertex struct {
	node    search.ID // the first of the shallowest nodes that hold the state
	depth   int
	choices []choice
	level   int       // the fewest choices from the top; -1 until it is reached
	parent  *vertex   // on the first shortest way here
	via     search.ID // a node that the last choice of that way led to
}

// A choice is an edge of the graph.
type choice struct {
	node  search.ID // the first that it led to
	label string
	to    *vertex
}

// mergeStates returns the distinct states at and below the top, in the order in which a breadth-first search meets them.
// A node without a state equals no other. If it is a cut, it is left out and counted.
func mergeStates(p DAGPresenter) (vertices []*vertex, leftOut int) {
	t := p.Tree()
	top := t.Node(p.Top())
	stack := []*vertex{{node: top.ID, depth: top.Depth}}
	byState := make([]*vertex, t.Len())
	if first, hasState := t.FirstEqual(top.ID); hasState {
		byState[first] = stack[0]
	}
	made := choiceSet{}
	for id := top.ID + 1; id <= top.Last(); id++ {
		n := t.Node(id)
		first, hasState := t.FirstEqual(id)
		if !hasState && n.IsCut() && t.State(id) == "" {
			leftOut++
			continue
		}
		if !hasState {
			first = id
		}
		if byState[first] == nil {
			byState[first] = &vertex{node: id, depth: n.Depth, level: -1}
		}
		to, level := byState[first], n.Depth-top.Depth
		if n.Depth < to.depth {
			to.node, to.depth = id, n.Depth
		}
		stack = append(stack[:level], to)
		made.add(stack[level-1], choice{id, n.Label, to})
	}
	return breadthFirst(stack[0], p.CompareChoices), leftOut
}

// A choiceSet keeps a vertex from listing a choice twice. It holds only those past the first few, which are quicker to scan.
type choiceSet map[choiceKey]bool

type choiceKey struct {
	from, to *vertex
	label    string
}

func (s choiceSet) add(from *vertex, c choice) {
	const scanned = 8
	for _, other := range from.choices[:min(len(from.choices), scanned)] {
		if other.to == c.to && other.label == c.label {
			return
		}
	}
	if len(from.choices) >= scanned {
		key := choiceKey{from, c.to, c.label}
		if s[key] {
			return
		}
		s[key] = true
	}
	from.choices = append(from.choices, c)
}

func breadthFirst(first *vertex, compare func(a, b search.ID) int) []*vertex {
	vertices := []*vertex{first}
	for i := 0; i < len(vertices); i++ {
		from := vertices[i]
		slices.SortStableFunc(from.choices, func(a, b choice) int { return compare(a.node, b.node) })
		for _, c := range from.choices {
			if c.to.level < 0 {
				c.to.level, c.to.parent, c.to.via = from.level+1, from, c.node
				vertices = append(vertices, c.to)
			}
		}
	}
	return vertices
}

// way returns the vertices from the top to v, and a node for each choice between them.
func (v *vertex) way() (vertices []*vertex, choices []search.ID) {
	for ; v.parent != nil; v = v.parent {
		vertices, choices = append(vertices, v), append(choices, v.via)
	}
	vertices = append(vertices, v)
	slices.Reverse(vertices)
	slices.Reverse(choices)
	return vertices, choices
}

// longestWays returns levels in which every choice leads downward, but for those that close a cycle.
func longestWays(top *vertex) map[*vertex]int {
	var finished []*vertex
	levels := map[*vertex]int{}
	var visit func(*vertex)
	visit = func(v *vertex) {
		levels[v] = 0
		for _, c := range v.choices {
			if _, met := levels[c.to]; !met {
				visit(c.to)
			}
		}
		finished = append(finished, v)
	}
	visit(top)
	for i, v := range slices.Backward(finished) {
		for _, c := range v.choices {
			if slices.Contains(finished[:i], c.to) {
				levels[c.to] = max(levels[c.to], levels[v]+1)
			}
		}
	}
	return levels
}
