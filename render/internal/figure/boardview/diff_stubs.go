package boardview

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// stub folds siblings that the same traces hold, with all that is below them.
func (d *diffDescriber) stub(siblings []pair) diagram.Node {
	var moves board.Line
	var nodes [2]int
	var largest int64
	for _, p := range siblings {
		moves = append(moves, d.diff.Tree(p.side()).Visit(p[p.side()]).Dir)
		for _, side := range sides {
			if t := d.diff.Tree(side); p[side] != search.NoNode {
				nodes[side], largest = nodes[side]+1+t.Descendants(p[side]), max(largest, t.Largest(p[side]))
			}
		}
	}
	count := func(side trace.Side) string { return d.Say("diff.nodes", "Count", nodes[side]) }
	tag := diagram.Tag{Shape: diagram.Stack, Lines: []string{"A: " + count(trace.A), "B: " + count(trace.B)}}
	first := siblings[0]
	switch {
	case !first.shared():
		tag.Name, tag.Color = d.Say("diff.only", "Side", first.side()), theme.Accent
		tag.Lines = []string{count(first.side()), d.Say("stub.max", "Tile", largest)}
	case slices.ContainsFunc(siblings, d.boardsDiffer):
		tag.Name, tag.Color, d.met.unlike = d.unlikeTag().Name, theme.Alert, true
	case nodes[trace.A] == nodes[trace.B] && !slices.ContainsFunc(siblings, d.lacksTwin):
		tag.Name, tag.Lines = d.Say("diff.alike"), []string{count(trace.A)}
	}
	return diagram.Node{Caption: moves.Arrows(), Tag: tag}
}

func (v *diffView) unlikeTag() diagram.Tag {
	return diagram.Tag{Name: v.Say("diff.unlike"), Color: theme.Alert}
}

// boardsDiffer reports whether the traces hold different boards at a node or below it.
func (v *diffView) boardsDiffer(p pair) bool {
	return p.shared() && v.diff.Mismatches > 0 && v.anyBelow(p, func(a, b search.ID) bool {
		return b != search.NoNode && v.diff.Tree(trace.A).Board(a) != v.diff.Tree(trace.B).Board(b)
	})
}

func (v *diffView) lacksTwin(p pair) bool {
	return v.anyBelow(p, func(_, b search.ID) bool { return b == search.NoNode })
}

// anyBelow tests each node of A's subtree, with its twin.
func (v *diffView) anyBelow(top pair, test func(a, b search.ID) bool) bool {
	first := top[trace.A]
	for id := first; id <= first+search.ID(v.diff.Tree(trace.A).Descendants(first)); id++ {
		if test(id, v.diff.Twin(trace.A, id)) {
			return true
		}
	}
	return false
}
