package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A drawnTree is a diagram that remembers which nodes of the trace its cards stand for.
type drawnTree struct {
	diagram.Diagram
	spans []span // by card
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
	folded, grouped, unchanged, childless bool
	rules                                 trace.Rules
}

func (v *treeView) describe(f fold) drawnTree {
	d := &treeDescriber{treeView: v, fold: f, chosen: v.choose(f)}
	d.drawn.Sideways, d.drawn.Boards = f.sideways, f.boardSize(v.tree, v.top(), v.Canvas)
	d.addSubtree(v.top())
	d.drawn.Sheet = d.words()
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
		if d.chosen[children[0]] {
			d.addSubtree(children[0])
		} else {
			for taken < len(children) && !d.chosen[children[taken]] {
				taken++
			}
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
	d.met.grouped = true
	lines := []string{d.say("stub.nodes", "Count", int(s.last-s.first+1)), d.say("stub.max", "Tile", largest)}
	d.add(diagram.Node{Level: d.level(s.first), Caption: moves.Arrows(), Tag: diagram.Tag{Shape: diagram.Stack, Lines: lines}}, s)
}

// card describes a node; open says whether any of its children are drawn.
func (d *treeDescriber) card(id trace.ID, open bool) diagram.Node {
	v := d.tree.Visit(id)
	n := diagram.Node{ID: strconv.Itoa(int(id)), Level: d.level(id), Caption: d.caption(v)}
	onLine := slices.Contains(d.line, id)
	if onLine {
		n.Highlight = theme.Accent
	}
	cut, unchanged := v.Cut.Rule != trace.NoRule, id != trace.Root && !v.Changed && v.Cut.Rule != trace.Noop
	withBoard := onLine || open || d.fold.boards == AllBoards || d.fold.boards == UncutBoards && !cut
	switch {
	case cut:
		n.Tag = d.CutTag(v, d.tree.Header().Depth)
		d.met.rules |= trace.RulesOf(v.Cut.Rule)
	case !open && d.tree.Descendants(id) > 0:
		n.Tag = d.foldTag(id)
		d.met.folded = true
	case !open && v.Depth < d.tree.Header().Depth:
		n.Tag = diagram.Tag{Lines: []string{d.say("stub.childless")}}
		d.met.childless = true
	case !withBoard:
		n.Tag = diagram.Tag{Lines: []string{d.say("stub.max", "Tile", v.Max)}}
	}
	if withBoard {
		d.addBoard(&n, id)
	}
	if unchanged {
		d.met.unchanged = true
		if n.Faded = true; withBoard {
			n.Remarks = slices.Insert(n.Remarks, 0, d.say("stub.unchanged"))
		} else if n.Tag.Lines = slices.Insert(n.Tag.Lines, 0, d.say("stub.unchanged")); !cut {
			n.Tag.Shape = diagram.DashedBox
		}
	}
	return n
}

func (d *treeDescriber) addBoard(n *diagram.Node, id trace.ID) {
	n.Board = d.tree.Board(id)
	if id == d.end() && d.At == nil && !d.playing {
		n.Marked = largestCell(n.Board)
	}
	if d.drawn.Boards.NoNumbers && n.Tag.Shape != diagram.Stack {
		n.Remarks = []string{d.say("stub.max", "Tile", n.Board.Max())}
	}
}

func (o Options) caption(v trace.Visit) string {
	if v.ID == trace.Root {
		return "#0 " + o.say("start")
	}
	return fmt.Sprintf("#%d %s", v.ID, v.Dir.Arrow())
}

// foldTag takes one line where that is hardly wider than a board.
func (d *treeDescriber) foldTag(id trace.ID) diagram.Tag {
	lines := []string{d.say("stub.more", "Count", d.tree.Descendants(id)), d.say("stub.max", "Tile", d.tree.Largest(id))}
	if joined := strings.Join(lines, ", "); scene.Plain.Width(joined) <= d.drawn.Boards.Side {
		lines = []string{joined}
	}
	return diagram.Tag{Shape: diagram.Stack, Lines: lines}
}

var ruleShapes = map[trace.Rule]diagram.Shape{
	trace.Noop: diagram.Rounded, trace.Axis: diagram.Slanted, trace.Seen: diagram.DogEared,
	trace.Bound: diagram.Octagon, trace.Pairs: diagram.Hexagon,
}

// RuleTag gives the shape, colour and name by which a rule's cuts are known.
func RuleTag(rule trace.Rule) diagram.Tag {
	return diagram.Tag{Shape: ruleShapes[rule], Color: theme.Rule(rule), Name: rule.String()}
}

// CutTag gives a cut's reason, evidence and saving, in a search of some depth.
func (o Options) CutTag(v trace.Visit, depth int) diagram.Tag {
	tag := RuleTag(v.Cut.Rule)
	evidence := o.say("evidence."+v.Cut.Rule.String(),
		"SameAs", v.Cut.SameAs, "Max", v.Max, "Factor", int64(1)<<max(0, depth-v.Depth), "Bound", v.Cut.Bound, "Best", v.Cut.Best)
	tag.Lines = []string{evidence, o.say("stub.cuts", "Count", v.Cut.Saved)}
	return tag
}
