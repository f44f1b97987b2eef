package lesson

import (
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/explorer"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// strip draws a line as a row of boards with each step's options.
func (w explanation) strip(name string, play facts.Play) page.Figure {
	e := w.Explanation
	e.Play = play
	if !slices.Equal(play.Line, w.Line) { // the judgement is about another line
		e.LostAt = nil
	}
	return page.Figure{
		Name: name,
		Draw: func(width float64) (scene.Scene, error) {
			return boardview.Path(e, boardview.PathOptions{Options: view.OnPage(w.Printer, width)}), nil
		},
		Text: func(width int) plain.Block { return w.stripText(play, width) },
	}
}

func (w explanation) stripText(play facts.Play, width int) plain.Block {
	boards := []panel.Panel{markedPanel(w.Text("explain.start"), w.Board, play.Sources)}
	dirs := board.Dirs()
	rows := [][]string{append([]string{w.Text("explain.column.move"), w.Text("explain.column.role")}, arrows(dirs[:])...)}
	for i, step := range play.Steps {
		caption := moveCaption(i+1, step.Dir)
		boards = append(boards, markedPanel(caption, step.Board, step.Ancestors))
		rows = append(rows, append([]string{caption, w.role(step)}, mapped(dirs[:], func(d board.Dir) string {
			option := strconv.FormatInt(step.Options[d], 10)
			if step.Options[d] == w.Answer {
				return plain.Bold(option)
			}
			return option
		})...))
	}
	return slices.Concat(panel.Text(w.Printer, width, boards...), plain.Block{""}, plain.Table(rows, []bool{false, false, true, true, true, true}, width))
}

// role does not call a move that changes nothing a set-up.
func (w writer) role(step facts.Step) string {
	if !step.Changed {
		return w.Text("explain.role.idle")
	}
	return w.Text("explain.role." + string(step.Role))
}

// Player lets the reader of a web page watch the line's tiles slide.
func (w explanation) Player() page.Figure {
	note := func(moves int, effect string) explorer.LineNote {
		b, marked := w.boardAfter(w.Shortest, moves)
		return explorer.LineNote{Marked: marked, Text: sentences(effect, w.Text("steps.marked", "Tiles", w.tally(tilesAt(b, marked))))}
	}
	return page.Figure{Widget: func() string {
		notes := []explorer.LineNote{note(0, "")}
		for i, step := range w.Shortest.Steps {
			notes = append(notes, note(i+1, w.effect(step)))
		}
		return explorer.LinePlayer(w.Board, w.Shortest.Line, notes, w.Printer)
	}}
}
