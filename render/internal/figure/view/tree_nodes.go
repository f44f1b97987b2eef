package view

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// A drawnTree is a diagram with the steps in which the search passes through its cards.
type drawnTree struct {
	diagram.Diagram
	steps []step
}

// A treeDescriber turns the chosen nodes into cards, in visit order.
type treeDescriber struct {
	*treeView
	*selection
	now   *step // nil for the finished search
	drawn drawnTree

	// What the legend must explain:
	shown          int
	folded, leaps  bool
	tagged, marked map[string]bool // by reason
}

// describe gives the figure as it stands at a step, or at the end if that is nil.
func (v *treeView) describe(s *selection, now *step) drawnTree {
	d := &treeDescriber{treeView: v, selection: s, now: now, tagged: map[string]bool{}, marked: map[string]bool{}}
	d.addSubtree(-1, v.top())
	d.drawn.Sheet = d.sheet()
	return d.drawn
}

// add hangs a card, which stands for the nodes from first on, from its parent's, and gives its index.
func (d *treeDescriber) add(parent int, card diagram.Node, first search.ID, leap bool) int {
	const briefestCaption = 125
	if d.brevity == Briefest {
		card.Caption = scene.Strong.Shorten(card.Caption, briefestCaption)
	}
	index := len(d.drawn.Nodes)
	card.Pending = d.now != nil && first > d.now.last
	if parent >= 0 {
		card.Level = d.drawn.Nodes[parent].Level + 1
		edge := diagram.Edge{From: parent, To: index, Highlight: card.Highlight, Dashed: card.Pending || leap}
		if d.now != nil && d.now.kind == returns && d.now.first == first {
			edge.Highlight, edge.Back = theme.Accent, true
		}
		d.drawn.Edges, d.leaps = append(d.drawn.Edges, edge), d.leaps || leap && card.Highlight == theme.None
	}
	d.drawn.Nodes = append(d.drawn.Nodes, card)
	return index
}

func (d *treeDescriber) note(s step) { d.drawn.steps = append(d.drawn.steps, s) }

func (d *treeDescriber) addSubtree(parent int, id search.ID) {
	if d.skipped != nil && id == d.skipped[0] {
		d.addSkipped(parent)
		return
	}
	n, rejected := d.tree.Node(id), d.rejected(d.selection, id)
	open := len(d.children[id]) > 0
	hidden, examples := n.Descendants-len(rejected), d.examplesIn(id+1, n.Last())
	if open {
		hidden, examples = 0, nil
	}
	card := d.add(parent, d.card(id, hidden-d.cardsFor(examples), rejected), id, d.skipped != nil && id == d.resumes)
	switch {
	case hidden > 0:
		d.note(step{kind: passes, node: id, first: id, last: n.Last()})
		d.addExamples(card, id, examples)
	case id == search.NoNode:
		d.addChildren(card, id, nil)
	default:
		d.note(step{kind: enters, node: id, first: id, last: id})
		d.addChildren(card, id, rejected)
	}
	d.noteReturn(n)
}

func (d *treeDescriber) noteReturn(n search.Node) {
	if n.ID != d.top() && n.Depth > 0 {
		d.note(step{kind: returns, node: n.Parent, first: n.ID, last: n.Last()})
	}
}

// addChildren adds the chosen children of a node, and one stub for each run of the others.
func (d *treeDescriber) addChildren(card int, id search.ID, rejected []search.ID) {
	noteRejected := func(before search.ID) {
		for ; len(rejected) > 0 && rejected[0] < before && len(d.drawn.steps) <= mostSteps; rejected = rejected[1:] {
			d.note(step{kind: rejects, node: id, first: rejected[0], last: rejected[0]})
		}
	}
	rest := d.candidates(d.fold, id)
	addRun := func(length int) {
		if length == 0 {
			return
		}
		noteRejected(rest[0])
		d.addRun(card, id, rest[:length])
		for len(rejected) > 0 && rejected[0] < rest[length-1] {
			rejected = rejected[1:]
		}
		rest = rest[length:]
	}
	for _, child := range slices.Sorted(slices.Values(d.children[id])) {
		before, _ := slices.BinarySearch(rest, child)
		addRun(before)
		noteRejected(child)
		d.addSubtree(card, child)
		rest = rest[1:]
	}
	addRun(len(rest))
	noteRejected(d.tree.Node(id).Last() + 1)
}

// addRun adds one stub for neighbouring siblings that were not chosen.
func (d *treeDescriber) addRun(parent int, id search.ID, siblings []search.ID) {
	first, last := siblings[0], d.tree.Node(siblings[len(siblings)-1]).Last()
	// A node's own stub takes no more room than a run of one, and says more. Its picture does, so that is for roomy folds.
	if len(siblings) == 1 && d.MaxNodes == 0 && (d.pictures == LinePictures || d.brevity < Briefest) {
		d.addSubtree(parent, first)
		return
	}
	g, examples := d.group(siblings), d.examplesIn(first, last)
	card := diagram.Node{Caption: g.label, Tag: pendingTag}
	if !d.toCome(first) {
		card.Tag = d.pile(d.Say("stub.nodes", "Count", g.nodes-d.cardsFor(examples)), g.found, first, last)
	}
	card.Current = d.now != nil && d.now.kind == passes && d.now.first == first
	if card.Current {
		card.Highlight = theme.Accent
	}
	d.addExamples(d.add(parent, card, first, false), search.NoNode, examples)
	d.note(step{kind: passes, node: id, first: first, last: last})
}

// addSkipped adds one stub for the middle of the line, with all that branches off it.
func (d *treeDescriber) addSkipped(parent int) {
	top, below, bottom := d.tree.Node(d.skipped[0]), d.tree.Node(d.resumes), d.skipped[len(d.skipped)-1]
	card := diagram.Node{
		Caption: number(top.ID) + " … " + number(bottom), Look: diagram.Look{Highlight: d.highlight(top.ID)},
		Tag: diagram.Tag{Shape: diagram.Stack, Lines: []string{d.Say("stub.levels", "Count", len(d.skipped))}},
	}
	card.Current = d.now != nil && d.now.node == bottom
	index := d.add(parent, card, top.ID, false)
	d.note(step{kind: passes, node: bottom, first: top.ID, last: below.ID - 1})
	d.addExamples(index, search.NoNode, d.examplesIn(top.ID, below.ID-1))
	d.addSubtree(index, below.ID)
	d.addExamples(index, search.NoNode, d.examplesIn(below.Last()+1, top.Last()))
	d.noteReturn(top)
}
