package deck

import (
	"context"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/lane"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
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
	l := boardLecture{lecture{Options: o, growth: b.Growth, kind: of2048}, b, b.Searches[0].Header().Style}
	for _, t := range b.Searches {
		l.searches = append(l.searches, boardview.Present(t, o.Printer))
	}
	mistake, err := l.mistake()
	if err != nil {
		return Deck{}, err
	}
	return assemble(ctx, slices.Concat(l.cover(""), l.puzzle(), l.move(), l.lanes(), l.recursion(), l.cost(), l.pruning(), l.line(), mistake), o)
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

func laneDrawing(l lane.Lane) drawing {
	return func(o view.Options) (scene.Scene, error) { return l.Figure(lane.Options{Options: o, Code: true}), nil }
}

// lanes shows both ways to code a move, that of the search's style first.
// It makes up a row unless the board has a short one on which every line of the code has work to do.
func (l boardLecture) lanes() (slides []Slide) {
	const longest = 6
	start := l.Explanation.Board
	row := lane.Best(lane.Along(start, nil, l.style))
	own := row.NeedsEveryLine() && start.Size() <= longest
	if !own {
		row.Tiles = []int64{2, 0, 2, 4, 8}
	}
	styles := []trace.Style{trace.Copy, trace.Rotate}
	if l.style == trace.Rotate {
		slices.Reverse(styles)
	}
	for i, style := range styles {
		row.Style = style
		s := l.slide("lane", "lane-"+style.String(), Wide, "First", i == 0)
		s.Notes = l.say("lane.source", "Own", own, "Vertical", row.Dir.Vertical(), "Lane", row.Index+1, "Dir", row.Dir) + " " + s.Notes
		slides = append(slides, s.showing(laneDrawing(row))...)
	}
	return slides
}

// cost multiplies out the work of the unpruned search, here and at the judges' limits.
func (l boardLecture) cost() []Slide {
	const judgesSize, hardDepth = 20, 10
	size, depth := l.Explanation.Board.Size(), l.Explanation.Depth
	columns := [][]string{{""}}
	for _, row := range []string{"size", "depth", "lines", "moves", "cells", "steps"} {
		columns[0] = append(columns[0], l.say("cost.row."+row))
	}
	add := func(name string, size, depth int) (steps int64) {
		moves, cells := trace.FullSize(depth)-1, int64(size*size)
		column := []string{l.say("cost.column." + name)}
		for _, count := range []int64{int64(size), int64(depth), 1 << (2 * depth), moves, cells, moves * cells} {
			column = append(column, msg.Number(count))
		}
		columns = append(columns, column)
		return moves * cells
	}
	s := l.slide("cost", "cost", Wide, "Here", add("here", size, depth), "Easy", add("easy", judgesSize, trace.JudgeDepth), "Hard", add("hard", judgesSize, hardDepth))
	return s.showing(func(o view.Options) (scene.Scene, error) { return table(columns, o), nil })
}

// table sets columns of numbers beside one of names. The first row has the headings, and the last the totals.
func table(columns [][]string, o view.Options) scene.Scene {
	const rowHeight = 30
	var painted []scene.Scene
	var words []string
	for i, column := range columns {
		var cells []scene.Scene
		for row, text := range column {
			font := scene.Plain
			switch row {
			case 0:
				font = scene.Strong
			case len(column) - 1:
				font = scene.Strong.In(theme.Accent)
			}
			cells = append(cells, scene.Label(text, font).Centered(0, rowHeight))
		}
		painted, words = append(painted, scene.Column(scene.Align(min(i, 1)), 0, cells...)), append(words, strings.Join(column, "; "))
	}
	picture := scene.Row(scene.Start, 36, painted...)
	for _, y := range []float64{rowHeight, picture.H - rowHeight} {
		picture.Add(scene.Polyline(scene.Style{Stroke: theme.Line, Width: 1}, scene.Point{Y: y}, scene.Point{X: picture.W, Y: y}))
	}
	return o.NewSheet(view.Words{Alt: strings.Join(words, ". ")}).Around(picture.Padded(30, 10))
}

// recursion shows the order of the search, its code and its stack, on a tree small enough to follow.
func (l boardLecture) recursion() []Slide {
	if l.Shallow == nil || l.Shallow.Len() == 1 {
		return nil
	}
	p := boardview.Present(l.Shallow, l.Printer)
	slides := slices.Concat(l.order(p), l.code(p.Code(), "code-"+l.style.String()))
	if l.style == trace.Rotate {
		m := boardview.TellingMove(l.Explanation.Board, trace.Rotate)
		slides = append(slides, l.slide("code", "turn", Wide, "Dir", m.Dir).showing(moveDrawing(m))...)
	}
	at := midway(l.Shallow)
	return append(slides, l.slide("stack", "stack", Wide).showing(func(o view.Options) (scene.Scene, error) { return painted(p.Stack(&at, o)) })...)
}

// midway finds a leaf whose stack shows the most: its moves change the board, and have other moves before and after them.
func midway(t *trace.Tree) search.ID {
	at := trace.Root
	for t.Descendants(at) > 0 {
		children := t.Children(at)
		skipped := 1 + t.Visit(at).Depth%2
		children = slices.Concat(children[skipped:], children[:skipped])
		at = children[max(0, slices.IndexFunc(children, func(id search.ID) bool { return t.Visit(id).Changed }))]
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
		slides := s.showing(moveDrawing(m))
		if rows, notInMove := lane.WithMistake(lane.Of(m.Before, m.Played, m.Dir, l.style), name); notInMove == nil {
			slides = append(slides, l.slide("mistake", "faulty-line", Wide, "Fix", catalogue("fix")).showing(laneDrawing(lane.Best(rows)))...)
		}
		return slides, err
	}
	s.Points[1] = p.TreeWords().Title + "."
	return s.showing(treeDrawing(p, view.TreeOptions{})), err
}
