package lesson

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/document/section"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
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

func (s searchSection) faulty() bool { return s.tree.Header().Mistake != "" }

// Mistake labels a search that was run with a deliberate fault.
func (s searchSection) Mistake() *passage {
	if !s.faulty() {
		return nil
	}
	name, what := s.mistake()
	return &passage{Heading: s.Text("mistake-label", "Name", name), Text: sentences(what, s.outcome(), s.Text("search.faulty"))}
}

// mistake returns the fault's name as Markdown, and what it does if the catalogue knows it.
func (s searchSection) mistake() (name, what string) {
	name = s.tree.Header().Mistake
	if key := "mistake." + name + ".what"; s.Has(key) {
		what = s.Text(key)
	}
	return page.Escape(name), what
}

func (s searchSection) outcome() string {
	if s.exact == nil {
		return s.Text("search.faulty-gives", "Got", s.tree.Summary().Answer)
	}
	return s.Text("search.faulty-answer", "Got", s.tree.Summary().Answer, "Answer", s.exact.Answer)
}

// Fault shows where a faulty search goes wrong: at a board, or else in the lines that it plays.
func (s searchSection) Fault() *passage {
	if !s.faulty() {
		return nil
	}
	var path []board.Board
	deepest := 0
	for n := range s.tree.All() {
		if n.Depth > 0 && path[n.Depth-1].Play(board.Line{n.Dir}) != n.Board {
			return s.wrongBoard(n)
		}
		path, deepest = append(path[:n.Depth], n.Board), max(deepest, n.Depth)
	}
	text, shortest := s.Text("search.right-boards"), s.exact.Shortest.Line
	if deepest > s.exact.Depth {
		text = sentences(text, s.Text("search.too-deep", "Deepest", deepest, "Depth", s.exact.Depth))
	}
	if last, whole := s.tree.Follow(shortest); !whole && s.tree.Summary().Answer < s.exact.Answer {
		next := shortest[s.tree.Visit(last).Depth]
		text = sentences(text, s.Text("search.gives-up", "Line", shortest.Arrows(), "Node", last, "Next", next.Arrow()))
	}
	return &passage{Text: text}
}

// wrongMove returns the board before a node's move, the node's own and the right one, with the tiles that differ marked.
func (s searchSection) wrongMove(n trace.Node) []panel.Panel {
	before := s.tree.Board(n.Parent)
	want := before.Play(board.Line{n.Dir})
	marked := func(name string, b board.Board) panel.Panel {
		tiles := slices.DeleteFunc(want.Differences(n.Board), func(c board.Cell) bool { return b.At(c) == 0 })
		return markedPanel(s.Text("search.board."+name, "Dir", n.Dir), b, tiles)
	}
	return []panel.Panel{markedPanel(s.Text("steps.before"), before, nil), marked("got", n.Board), marked("want", want)}
}

func (s searchSection) wrongBoard(n trace.Node) *passage {
	told := &passage{Text: s.Text("search.wrong-board", "Node", n.ID, "Line", s.tree.Line(n.ID).Arrows())}
	for i, p := range s.wrongMove(n) {
		told.Figures = append(told.Figures, p.Figure(s.Printer, "fault-"+[...]string{"before", "got", "want"}[i]))
	}
	return told
}
