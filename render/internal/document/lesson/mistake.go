package lesson

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func (s searchSection) faulty() bool { return s.tree.Header().Mistake != "" }

// Mistake labels a search that was run with a deliberate fault.
func (s searchSection) Mistake() *passage {
	if !s.faulty() {
		return nil
	}
	name, what := s.mistake()
	return &passage{Heading: s.Text("mistake-label", "Name", name), Text: sentences(what, s.outcome(), s.Text("search.faulty"))}
}

// mistake gives the fault's name as Markdown, and what it does if the catalogue knows it.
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
			return s.wrongBoard(path[n.Depth-1], n)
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

// wrongBoard sets a node's board beside the right one, and marks the tiles that differ.
func (s searchSection) wrongBoard(before board.Board, n trace.Node) *passage {
	want := before.Play(board.Line{n.Dir})
	marked := func(name string, b board.Board) page.Figure {
		tiles := slices.DeleteFunc(want.Differences(n.Board), func(c board.Cell) bool { return b.At(c) == 0 })
		return s.board("fault-"+name, s.Text("search.board."+name, "Dir", n.Dir), b, tiles)
	}
	return &passage{
		Text:    s.Text("search.wrong-board", "Node", n.ID, "Line", s.tree.Line(n.ID).Arrows()),
		Figures: []page.Figure{s.board("fault-before", s.Text("steps.before"), before, nil), marked("got", n.Board), marked("want", want)},
	}
}
