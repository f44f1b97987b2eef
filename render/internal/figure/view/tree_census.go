package view

import (
	"slices"

	"github.com/tiletree/tiletree/trace/search"
)

// mostExamples bounds the rules of which a folded tree keeps a cut.
const mostExamples = 5

// A census counts the nodes in the levels that the figure may reach.
type census struct {
	nodes, cuts int
	examples    []search.ID // for each rule, the cut that is nearest to the highlighted line
}

func (v *treeView) takeCensus() (c census) {
	top := v.tree.Node(v.top())
	if v.levels == allLevels && len(v.tree.Header().Rules) == 0 && v.CutMarks == NoMarks {
		return census{nodes: 1 + top.Descendants}
	}
	place, distances := map[string]int{}, []int{}
	fork := 0 // the level of the last ancestor on the line
	for id := top.ID; id <= top.Last(); id++ {
		n := v.tree.Node(id)
		level := n.Depth - top.Depth
		fork = min(fork, level-1)
		if level < len(v.line) && v.line[level] == id {
			fork = level
		}
		c.nodes++
		if n.IsCut() {
			c.cuts++
			i, met := place[n.Cut.Reason]
			switch {
			case v.toCome(id):
			case !met && len(place) < mostExamples:
				place[n.Cut.Reason], c.examples, distances = len(place), append(c.examples, id), append(distances, level-fork)
			case met && level-fork < distances[i]:
				c.examples[i], distances[i] = id, level-fork
			}
		}
		if level == v.levels {
			id = n.Last()
		}
	}
	slices.Sort(c.examples)
	return c
}

// A family is a node's children, in visit order. Roots and the end of the line count as uncut, so that they have cards.
type family struct{ all, cut, uncut []search.ID }

func (v *treeView) family(id search.ID) family {
	f, known := v.families[id]
	if known {
		return f
	}
	f.all = search.Children(v.tree, id)
	for _, child := range f.all {
		if v.tree.Node(child).IsCut() && child != v.End && id != search.NoNode {
			f.cut = append(f.cut, child)
		} else {
			f.uncut = append(f.uncut, child)
		}
	}
	v.families[id] = f
	return f
}

// A group sums up neighbouring siblings with their subtrees.
type group struct {
	label, found string
	nodes        int
}

type groupKey struct {
	first    search.ID
	siblings int
	last     search.ID
}

func (v *treeView) group(siblings []search.ID) group {
	key := groupKey{siblings[0], len(siblings), siblings[len(siblings)-1]}
	g, known := v.groups[key]
	if known {
		return g
	}
	g = group{label: v.presenter.Label(siblings...), found: v.presenter.Found(siblings...)}
	for _, id := range siblings {
		g.nodes += 1 + v.tree.Node(id).Descendants
	}
	v.groups[key] = g
	return g
}
