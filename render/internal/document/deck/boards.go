package deck

import (
	"context"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

// Boards is what a lecture on 2048 is made from.
type Boards struct {
	Searches    []*trace.Tree // one search under ever more rules
	Growth      facts.Growth
	Explanation facts.Explanation
	Shallow     *trace.Tree // the same board, unpruned and a move or two deep; may be nil
	Faulty      *trace.Tree // a search with a mistake; may be nil
	Reach       facts.Reach // for its right answer; may be nil
}

type boardLecture struct {
	lecture
	Boards
	style trace.Style
}

// OfBoards makes the lecture on a 2048 search.
func OfBoards(ctx context.Context, b Boards, o Options) (Deck, error) {
	l := boardLecture{lecture{Options: o, growth: b.Growth, kind: "2048"}, b, b.Searches[0].Header().Style}
	for _, t := range b.Searches {
		l.searches = append(l.searches, boardview.Present(t, o.Printer))
	}
	mistake, err := l.mistake()
	if err != nil {
		return Deck{}, err
	}
	return assemble(ctx, slices.Concat(l.cover(""), l.puzzle(), l.move(), l.recursion(), l.pruning(), l.line(), mistake), o)
}

func (l boardLecture) puzzle() []Slide {
	e := l.Explanation
	return l.slide("problem", "problem", Split, "Depth", e.Depth, "Answer", e.Answer).showing(func(o view.Options) (scene.Scene, error) {
		s, _ := boardview.Board(e.Board, nil, "", o)
		return s, nil
	})
}

func moveDrawing(m boardview.Move) drawing {
	return func(o view.Options) (scene.Scene, error) {
		s, _ := m.Figure(o)
		return s, nil
	}
}

// move shows a move that merges: from the start if one does, or else the first on the winning line.
func (l boardLecture) move() []Slide {
	e := l.Explanation
	m := boardview.TellingMove(e.Board, trace.Copy)
	_, merges := m.Before.Move(m.Dir)
	if i := slices.IndexFunc(e.Shortest.Steps, func(s facts.Step) bool { return s.Merges > 0 }); merges == 0 && i >= 0 {
		played := e.Shortest.Line[:i]
		m = boardview.Move{Before: e.Board.Play(played), Dir: e.Shortest.Line[i], Played: played}
	}
	return l.slide("move", "move", Wide, "Dir", m.Dir).showing(moveDrawing(m))
}

// recursion shows the order of the search, its code and its stack, on a tree small enough to follow.
func (l boardLecture) recursion() []Slide {
	if l.Shallow == nil || l.Shallow.Len() == 1 {
		return nil
	}
	p := boardview.Present(l.Shallow, l.Printer)
	slides := slices.Concat(l.order(p), l.code(p, "code-"+l.style.String()))
	if l.style == trace.Rotate {
		m := boardview.TellingMove(l.Explanation.Board, trace.Rotate)
		slides = append(slides, l.slide("code", "turn", Wide, "Dir", m.Dir).showing(moveDrawing(m))...)
	}
	at := midway(l.Shallow)
	return append(slides, l.slide("stack", "stack", Wide).showing(func(o view.Options) (scene.Scene, error) { return painted(p.Stack(&at, o)) })...)
}

// midway finds a leaf whose stack shows the most: its moves change the board, and have other moves before and after them.
func midway(t *trace.Tree) trace.ID {
	at := trace.Root
	for t.Descendants(at) > 0 {
		children := t.Children(at)
		skipped := 1 + t.Visit(at).Depth%2
		children = slices.Concat(children[skipped:], children[:skipped])
		at = children[max(0, slices.IndexFunc(children, func(id trace.ID) bool { return t.Visit(id).Changed }))]
	}
	return at
}

func (l boardLecture) line() []Slide {
	e := l.Explanation
	key := "wins"
	if len(e.Line) == 0 {
		key = "no-gain"
	}
	s := l.slide("result", key, Wide, "Line", e.Line.Arrows(), "Answer", e.Answer, "Sources", len(e.Sources), "Depth", e.Depth,
		"Winning", e.WinningLines, "Total", e.TotalLines, "Greedy", e.Greedy.Reached, "Sum", e.Sum, "Ceiling", string(e.Ceiling))
	return s.showing(func(o view.Options) (scene.Scene, error) {
		o.NoLegend = true // the points and the notes say it
		return boardview.Path(e, boardview.PathOptions{Options: o}), nil
	})
}

// mistake shows where a faulty search first goes wrong, or its tree if all its boards are right.
func (l boardLecture) mistake() ([]Slide, error) {
	if l.Faulty == nil {
		return nil, nil
	}
	name, start := l.Faulty.Header().Mistake, l.Faulty.Board(trace.Root)
	catalogue := func(part string) string { return l.Printer.Text("mistake." + name + "." + part) }
	p, err := boardview.Present(l.Faulty, l.Printer).Judged(l.Reach)
	s := l.slide("mistake", "mistake", Wide, "Name", name, "Title", catalogue("title"), "What", catalogue("what"), "Fix", catalogue("fix"),
		"OtherBoard", start != l.Explanation.Board)
	m, shared, found := p.WrongMove()
	switch {
	case shared:
		return s.showing(func(o view.Options) (scene.Scene, error) { return painted(p.Stack(nil, o)) }), err
	case found:
		return s.showing(moveDrawing(m)), err
	}
	s.Points[1] = p.TreeWords().Title + "."
	return s.showing(treeDrawing(p, view.TreeOptions{})), err
}
