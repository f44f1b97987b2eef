package lesson

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/document/section"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// A searchSection tells what one traced search did.
type searchSection struct {
	writer
	tree  *trace.Tree
	exact *facts.Explanation // what the trace may have missed; statistics go without
}

// Answer states the answer, unless the notice of a mistake has.
func (s searchSection) Answer() string {
	if s.faulty() {
		return ""
	}
	return s.Text("explain.answer", "Answer", s.tree.Summary().Answer)
}

// Method says how the search goes about its work.
func (s searchSection) Method() string {
	header := s.tree.Header()
	size := s.Text("search.size", "Visited", s.tree.Len())
	switch {
	case s.tree.Len() == 1:
		return size
	case header.Style == trace.Rotate && !header.OwnPruning:
		return sentences(s.Text("search.rotate"), size)
	case header.OwnPruning || header.Order == nil: // it need not copy boards, nor try every move
		return sentences(s.Text("search.own"), size)
	}
	return sentences(s.Text("search.copy", "Order", header.Order.Arrows()), size)
}

// Findings says where the search meets the answer, and which line the picture highlights.
func (s searchSection) Findings() string {
	winner := s.tree.Winner()
	if winner == trace.Root || s.faulty() {
		return ""
	}
	first := trace.Root
	for s.tree.Visit(first).Max < s.exact.Answer {
		first++
	}
	wasted := slices.DeleteFunc(s.tree.Path(first)[1:], func(id search.ID) bool { return s.tree.Visit(id).Changed })
	firstLine := s.tree.Line(first)
	return sentences(
		s.Text("search.first", "Answer", s.exact.Answer, "Node", first, "Line", firstLine.Arrows(),
			"Longer", len(firstLine) > len(s.exact.Shortest.Line), "Wasted", len(wasted)),
		s.highlight(winner, winner == first))
}

func (s searchSection) highlight(winner search.ID, isFirst bool) string {
	line, shortest := s.tree.Line(winner), s.exact.Shortest.Line
	last, whole := s.tree.Follow(shortest)
	if whole {
		return s.Text("search.highlight", "Same", isFirst, "Line", line.Arrows(), "Node", winner)
	}
	stop := s.tree.Visit(last)
	return s.Text("search.hidden", "Same", isFirst, "Line", line.Arrows(),
		"Shortest", shortest.Arrows(), "Shorter", len(shortest) < len(line),
		"Rule", stop.Cut.Rule, "Node", last, "CutLine", shortest[:stop.Depth].Arrows(), "Next", shortest[stop.Depth].Arrow())
}

// Picture draws the tree, folded around its winning line.
func (s searchSection) Picture() page.Figure {
	return section.Tree(s.Printer, func() boardview.Presenter { return boardview.Present(s.tree, s.Printer) },
		func() plain.Block { return s.outline(s.tree.Path(s.tree.Winner())) })
}

// outline lists the nodes of a path, and the children of all but its end. A root alone lists its children too.
func (s searchSection) outline(path []search.ID) plain.Block {
	return plain.Outline(trace.Root, func(id search.ID) (text string, children []search.ID, rest string) {
		onPath := slices.Contains(path, id)
		if id == trace.Root || onPath && id != path[len(path)-1] {
			children = s.tree.Children(id)
		}
		return s.nodeText(id, onPath), children, ""
	})
}

func (s searchSection) nodeText(id search.ID, highlighted bool) string {
	v := s.tree.Visit(id)
	name := s.Text("explain.start")
	if id != trace.Root {
		name = v.Dir.Arrow()
	}
	name = fmt.Sprintf("#%d %s", id, name)
	if highlighted {
		name = "[" + name + "]"
	}
	return name + "  " + s.Text("search.node", "Max", v.Max, "Unchanged", id != trace.Root && !v.Changed,
		"Rule", v.Cut.Rule, "Saved", v.Cut.Saved, "Folded", !highlighted, "Below", s.tree.Descendants(id), "Largest", s.tree.Largest(id))
}
