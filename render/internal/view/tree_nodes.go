package view

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A drawnTree is a diagram that remembers which nodes of the trace its cards stand for.
type drawnTree struct {
	diagram.Diagram
	spans    []span      // by card
	cardKeys []sheet.Key // the legend, but for the highlight
}

// A span is the nodes that one card accounts for: its own and those that are folded into it.
type span struct{ first, last trace.ID }

// A treeDescriber turns the chosen nodes into cards, in visit order.
type treeDescriber struct {
	*treeView
	fold   fold
	chosen map[trace.ID]bool
	drawn  drawnTree
	met    features
}

// features are what a figure holds that its legend must explain.
type features struct {
	folded, unchanged, childless bool
	rules                        trace.Rules
}

func (v *treeView) describe(f fold) drawnTree {
	d := &treeDescriber{treeView: v, fold: f, chosen: v.choose(f)}
	d.drawn.Sideways, d.drawn.Boards = f.sideways, f.boardSize(v.tree, v.top(), v.Canvas)
	d.addSubtree(v.top())
	d.drawn.cardKeys = d.cardKeys()
	d.drawn.Sheet = d.words()
	d.drawn.Keyless = f.keyless
	return d.drawn
}

func (d *treeDescriber) add(n diagram.Node, s span) int {
	d.drawn.Nodes, d.drawn.spans = append(d.drawn.Nodes, n), append(d.drawn.spans, s)
	return len(d.drawn.Nodes) - 1
}

func (d *treeDescriber) addSubtree(id trace.ID) {
	children := d.tree.Children(id)
	if !slices.ContainsFunc(children, d.isChosen) {
		d.add(d.card(id, false), span{id, d.lastBelow(id)})
		return
	}
	parent := d.add(d.card(id, true), span{id, id})
	for len(children) > 0 {
		edge, taken := len(d.drawn.Edges), 1
		d.drawn.Edges = append(d.drawn.Edges, diagram.Edge{From: parent, To: len(d.drawn.Nodes)})
		for !d.chosen[children[0]] && taken < len(children) && !d.chosen[children[taken]] {
			taken++
		}
		// A node's own stub takes no more room than a group of one, and says more.
		if taken == 1 && d.MaxNodes == 0 && d.fold.boards == LineBoards {
			d.chosen[children[0]] = true
		}
		if d.chosen[children[0]] {
			d.addSubtree(children[0])
		} else {
			d.addGroup(children[:taken])
		}
		d.drawn.Edges[edge].Highlight = d.drawn.Nodes[d.drawn.Edges[edge].To].Highlight
		children = children[taken:]
	}
}

func (d *treeDescriber) isChosen(id trace.ID) bool { return d.chosen[id] }

func (v *treeView) lastBelow(id trace.ID) trace.ID { return id + trace.ID(v.tree.Descendants(id)) }

// addGroup adds one stub for neighbouring siblings that are not drawn. Their subtrees' numbers run on without a gap.
func (d *treeDescriber) addGroup(siblings []trace.ID) {
	var moves board.Line
	var largest int64
	for _, id := range siblings {
		moves, largest = append(moves, d.tree.Visit(id).Dir), max(largest, d.tree.Largest(id))
	}
	s := span{siblings[0], d.lastBelow(siblings[len(siblings)-1])}
	n := diagram.Node{Level: d.level(s.first), Caption: moves.Arrows(), Tag: pendingTag}
	if !d.toCome(s.first) {
		n.Tag = d.foldTag(s, d.say("stub.nodes", "Count", int(s.last-s.first+1)), largest)
	}
	d.add(n, s)
}
