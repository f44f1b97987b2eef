package lesson

import (
	"fmt"
	"math"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// The exercises on a whole line of moves, and on how far it can get.

func (w worksheet) sourceTiles() *exercise {
	if !w.byHand() || len(w.Shortest.Line) == 0 {
		return nil
	}
	var setups []int
	worked := []page.Figure{w.board(w.prefix+"sources", w.Text("explain.start"), w.Board, w.Shortest.Sources)}
	for i, step := range w.Shortest.Steps {
		worked = append(worked, w.board(fmt.Sprint(w.prefix, "marked-", i+1), moveCaption(i+1, step.Dir), step.Board, step.Ancestors))
		if step.Role == facts.Setup {
			setups = append(setups, i+1)
		}
	}
	e := w.ask("sources", []string{"setups"}, "Line", w.Shortest.Line.Arrows(), "Moves", setups)
	e.Worked = worked
	return e
}

// lastMove stands in for the exercises that a large board would make a chore.
func (w worksheet) lastMove() *exercise {
	const largestOnPaper = 20
	moves := len(w.Shortest.Line)
	if w.byHand() || moves == 0 || w.Board.Size() > largestOnPaper {
		return nil
	}
	before, _ := w.boardAfter(w.Shortest, moves-1)
	dirs := dirsWhere(func(d board.Dir) bool { return before.Play(board.Line{d}).Max() == w.Answer })
	join := w.Shortest.Steps[moves-1].Joins[0]
	e := w.ask("last-move", []string{"tile", "dirs"}, "Answer", w.Answer, "Dirs", arrows(dirs), "First", join.From[0], "Second", join.From[1])
	given := panel.Panel{Caption: w.Text("worksheet.given"), Board: before, Coordinates: true}
	e.Blanks = []page.Figure{given.Figure(w.Printer, w.prefix+"last-move")}
	return e
}

func (w worksheet) ownLine() *exercise {
	if w.LostAt == nil || len(w.Line) == 0 {
		return nil
	}
	e := w.ask("own-line", []string{"tile", "verdict"}, "Line", w.Line.Arrows(), "Reached", w.Reached, "Wins", w.Reached == w.Answer, "LostAt", *w.LostAt)
	if w.byHand() {
		var captions []string
		for i, d := range w.Line[:min(len(w.Line), 2*mostBlanks)] {
			captions = append(captions, moveCaption(i+1, d))
		}
		e.Blanks = w.blanks("own", captions)
	}
	e.Worked = w.prefixed(w.Own().Fork)
	return e
}

func (w worksheet) ceiling() *exercise {
	if !w.byHand() {
		return nil
	}
	e := w.ask("ceiling", []string{"sum", "pairs", "proof"}, "Depth", w.Depth, "Sum", w.Sum, "Pairs", w.PairsBound,
		"BySum", w.Sum < 2*w.Answer, "ByPairs", w.PairsBound == w.Answer)
	e.Parts[2].Lines = 1
	return e
}

func (w worksheet) mistake() *exercise {
	section := searchSection{w.writer, w.tree, &w.Explanation}
	if w.tree == nil || !section.faulty() {
		return nil
	}
	name, what := section.mistake()
	got, line := w.tree.Summary().Answer, w.tellingLine()
	last, whole := w.tree.Follow(line)
	wrong, found := w.firstWrongMove(last)
	e := w.ask("mistake", []string{"verdict"}, "Name", name, "What", what, "Got", got, "Answer", w.Answer, "Depth", w.Depth,
		"Line", line.Arrows(), "Moves", len(line), "WrongAt", wrong.Depth, "StopsEarly", !whole, "Played", w.tree.Visit(last).Depth,
		"Pictured", !panel.IsLarge(w.Board))
	e.Parts[0].Lines = 1
	if found && !panel.IsLarge(w.Board) {
		for i, p := range section.wrongMove(wrong) {
			e.Worked = append(e.Worked, p.Figure(w.Printer, fmt.Sprint(w.prefix, "fault-", i+1)))
			e.KeyBoards = append(e.KeyBoards, w.thumbnail(fmt.Sprint("fault-", i+1), p))
		}
	}
	return e
}

// tellingLine returns the line that explains a faulty search's answer: the winning one that it misses, or else
// one by which it gets its own. That is the shortest without a wrong move, if there is one.
func (w worksheet) tellingLine() board.Line {
	got := w.tree.Summary().Answer
	if got < w.Answer {
		return w.Shortest.Line
	}
	best, least := trace.Root, math.MaxInt
	for id := range search.ID(w.tree.Len()) {
		if v := w.tree.Visit(id); v.Max == got && v.Depth < least {
			cost := v.Depth
			if _, wrong := w.firstWrongMove(id); wrong {
				cost += trace.MaxDepth + 2
			}
			if cost < least {
				best, least = id, cost
			}
		}
	}
	return w.tree.Line(best)
}

// firstWrongMove returns the first node on the way to one whose board does not follow from its parent's.
func (w worksheet) firstWrongMove(end search.ID) (wrong trace.Node, found bool) {
	for _, id := range w.tree.Path(end)[1:] {
		if n := w.tree.Node(id); w.tree.Board(n.Parent).Play(board.Line{n.Dir}) != n.Board {
			return n, true
		}
	}
	return trace.Node{}, false
}

// prefixed makes figures that the report names this sheet's own.
func (w worksheet) prefixed(figures []page.Figure) []page.Figure {
	for i := range figures {
		figures[i].Name = w.prefix + figures[i].Name
	}
	return figures
}
