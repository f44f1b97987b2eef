package view

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace"
)

// card describes a node; open says whether any of its children are drawn.
func (d *treeDescriber) card(id trace.ID, open bool) diagram.Node {
	v := d.tree.Visit(id)
	n := diagram.Node{ID: strconv.Itoa(int(id)), Level: d.level(id), Caption: d.caption(v)}
	if d.toCome(id) {
		n.Tag = pendingTag
		return n
	}
	onLine, cut := slices.Contains(d.line, id), v.Cut.Rule != trace.NoRule
	if onLine {
		n.Highlight = theme.Accent
	}
	if !open {
		n.Tag = d.leafTag(v)
	}
	withBoard := onLine || open || d.fold.boards == AllBoards || d.fold.boards == UncutBoards && !cut
	if withBoard {
		d.addBoard(&n, id)
	} else if n.Tag.Lines == nil {
		n.Tag.Lines = []string{d.say("stub.max", "Tile", v.Max)}
	}
	if id == trace.Root || v.Changed || v.Cut.Rule == trace.Noop {
		return n
	}
	n.Faded = withBoard || !cut // the stub of a cut keeps its rule's shape
	d.met.unchanged = d.met.unchanged || n.Faded
	if withBoard {
		n.Remarks = slices.Insert(n.Remarks, 0, d.say("stub.unchanged"))
	} else if n.Tag.Lines = slices.Insert(n.Tag.Lines, 0, d.say("stub.unchanged")); n.Faded {
		n.Tag.Shape = diagram.DashedBox
	}
	return n
}

// pendingTag gives its size to a card of which nothing is known yet.
var pendingTag = diagram.Tag{Lines: []string{"? ? ? ?", ""}}

func (v *treeView) toCome(id trace.ID) bool { return v.At != nil && id > *v.At }

// leafTag says why no children are drawn. At full depth that needs no words.
func (d *treeDescriber) leafTag(v trace.Visit) diagram.Tag {
	switch {
	case v.Cut.Rule != trace.NoRule:
		d.met.rules |= trace.RulesOf(v.Cut.Rule)
		return d.CutTag(v, d.tree.Header().Depth)
	case d.tree.Descendants(v.ID) > 0:
		return d.foldTag(span{v.ID, d.lastBelow(v.ID)}, d.say("stub.more", "Count", d.tree.Descendants(v.ID)), d.tree.Largest(v.ID))
	case v.Depth < d.tree.Header().Depth:
		d.met.childless = true
		return diagram.Tag{Lines: []string{d.say("stub.childless")}}
	}
	return diagram.Tag{}
}

func (d *treeDescriber) addBoard(n *diagram.Node, id trace.ID) {
	n.Board = d.tree.Board(id)
	if id == d.end() {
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

// foldTag says what a stub hides, but nothing that the search has yet to find.
func (d *treeDescriber) foldTag(s span, count string, largest int64) diagram.Tag {
	d.met.folded = true
	tag := diagram.Tag{Shape: diagram.Stack, Lines: []string{count}}
	switch {
	case d.At == nil || *d.At > s.last:
		tag.Lines = append(tag.Lines, d.say("stub.max", "Tile", largest))
	case *d.At > s.first:
		tag.Lines = append(tag.Lines, d.say("stub.now", "Node", *d.At))
	}
	return tag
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
