package lesson

import (
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/explorer"
	"github.com/tiletree/tiletree/render/internal/page"
	"github.com/tiletree/tiletree/render/internal/plain"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/render/internal/view"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// The widths of a page's column and of a phone's, in pixels.
const columnWidth, phoneWidth = 960, 340

func (t teacher) onPage(width float64) view.Options {
	return view.Options{Printer: t.Printer, Bare: true, Canvas: sheet.Canvas{W: width}}
}

// strip draws a line as a row of boards with each step's options.
func (w why) strip(name string, play facts.Play) page.Figure {
	e := w.Explanation
	if e.Play = play; !slices.Equal(play.Line, w.Line) { // the judgement is about another line
		e.Judgement = nil
	}
	draw := func(width float64) func() (scene.Scene, error) {
		return func() (scene.Scene, error) { return view.Path(e, view.PathOptions{Options: w.onPage(width)}), nil }
	}
	return page.Figure{
		Name: name, Draw: draw(columnWidth), Narrow: draw(phoneWidth),
		Text: func(width int) plain.Block { return w.stripText(play, width) },
	}
}

func (w why) stripText(play facts.Play, width int) plain.Block {
	boards := []textBoard{{w.Text("explain.start"), w.Board, play.Sources}}
	dirs := board.Dirs()
	rows := [][]string{append([]string{w.Text("explain.column.move"), w.Text("explain.column.role")}, arrows(dirs[:])...)}
	for i, step := range play.Steps {
		caption := moveCaption(i+1, step.Dir)
		boards = append(boards, textBoard{caption, step.Board, step.Ancestors})
		rows = append(rows, append([]string{caption, w.role(step)}, mapped(dirs[:], func(d board.Dir) string {
			option := strconv.FormatInt(step.Options[d], 10)
			if step.Options[d] == w.Answer {
				return plain.Bold(option)
			}
			return option
		})...))
	}
	return slices.Concat(w.boardsText(width, boards...), plain.Block{""}, plain.Table(rows, []bool{false, false, true, true, true, true}, width))
}

// role does not call a move that changes nothing a set-up.
func (t teacher) role(step facts.Step) string {
	if !step.Changed {
		return t.Text("explain.role.idle")
	}
	return t.Text("explain.role." + string(step.Role))
}

// Player lets the reader of a web page watch the line's tiles slide.
func (w why) Player() page.Figure {
	return page.Figure{Widget: func() string { return explorer.LinePlayer(w.Board, w.Shortest.Line, w.Printer) }}
}
