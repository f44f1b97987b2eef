package lesson

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/page"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

// A searchStory tells what one traced search did.
type searchStory struct {
	teacher
	tree  *trace.Tree
	exact *facts.Explanation // what the trace may have missed; statistics go without
}

// A mistakeNotice labels a search that was run with a deliberate fault.
type mistakeNotice struct{ Label, Text string }

// Mistake labels a faulty search.
func (s searchStory) Mistake() *mistakeNotice {
	name := s.tree.Header().Mistake
	if name == "" {
		return nil
	}
	var what string
	if key := "mistake." + name + ".what"; s.Has(key) {
		what = s.Text(key)
	}
	got := s.tree.Summary().Answer
	outcome := s.Text("search.faulty-gives", "Got", got)
	if s.exact != nil {
		outcome = s.Text("search.faulty-answer", "Got", got, "Answer", s.exact.Answer)
	}
	return &mistakeNotice{s.Text("mistake-label", "Name", page.Escape(name)), sentences(what, outcome, s.Text("search.faulty"))}
}

// Answer states the answer, unless the notice of a mistake has.
func (s searchStory) Answer() string {
	if s.Mistake() != nil {
		return ""
	}
	return s.Text("explain.answer", "Answer", s.tree.Summary().Answer)
}

// Method says how the search goes about its work.
func (s searchStory) Method() string {
	header := s.tree.Header()
	size := s.Text("search.size", "Visited", s.tree.Len())
	switch {
	case s.tree.Len() == 1:
		return size
	case header.Style == trace.Rotate:
		return sentences(s.Text("search.rotate"), size)
	}
	return sentences(s.Text("search.copy", "Order", header.Order.Arrows()), size)
}

// Findings says where the search meets the answer, and which line the picture highlights.
func (s searchStory) Findings() string {
	winner := s.tree.Winner()
	if winner == trace.Root || s.Mistake() != nil {
		return ""
	}
	first := trace.Root
	for s.tree.Visit(first).Max < s.exact.Answer {
		first++
	}
	wasted := slices.DeleteFunc(s.tree.Path(first)[1:], func(id trace.ID) bool { return s.tree.Visit(id).Changed })
	firstLine := s.tree.Line(first)
	return sentences(
		s.Text("search.first", "Answer", s.exact.Answer, "Node", first, "Line", firstLine.Arrows(),
			"Longer", len(firstLine) > len(s.exact.Shortest.Line), "Wasted", len(wasted)),
		s.highlight(winner, winner == first))
}

func (s searchStory) highlight(winner trace.ID, isFirst bool) string {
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
