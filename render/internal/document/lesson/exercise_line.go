package lesson

import (
	"fmt"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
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
	search := searchSection{w.writer, w.tree, &w.Explanation}
	if w.tree == nil || !search.faulty() {
		return nil
	}
	name, what := search.mistake()
	fault := search.Fault()
	e := w.ask("mistake", []string{"verdict"}, "Name", name, "What", what, "Got", w.tree.Summary().Answer, "Answer", w.Answer)
	e.Parts[0].Lines, e.Worked = 1, w.prefixed(fault.Figures)
	e.Answer = sentences(e.Answer, fault.Text)
	return e
}

// prefixed makes figures that the report names this sheet's own.
func (w worksheet) prefixed(figures []page.Figure) []page.Figure {
	for i := range figures {
		figures[i].Name = w.prefix + figures[i].Name
	}
	return figures
}
