package lesson

import (
	"fmt"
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

// markedPanel returns a board on which the marked tiles stand out, and the others fade.
func markedPanel(caption string, b board.Board, marked []board.Cell) panel.Panel {
	return panel.Panel{Caption: caption, Board: b, Look: scene.BoardLook{Marked: marked, Dim: len(marked) > 0}}
}

func (w writer) board(name, caption string, b board.Board, marked []board.Cell) page.Figure {
	return markedPanel(caption, b, marked).Figure(w.Printer, name)
}

// move draws one move with its arrows. The panels stand in for it as text, and where it would be too small to read.
func (w writer) move(name string, m boardview.Move, panels ...panel.Panel) page.Figure {
	return page.Figure{
		Name: name,
		Draw: func(width float64) (scene.Scene, error) {
			picture, _ := m.Figure(view.OnPage(w.Printer, width))
			if picture.W > width || picture.SmallestText() < scene.SmallestNumber {
				return page.Joined(name, panel.Figures(w.Printer, name, panels...)).Draw(width)
			}
			return picture, nil
		},
		Text: func(width int) plain.Block { return panel.Text(w.Printer, width, panels...) },
	}
}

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

// stepBoards shows a move with an arrow for each tile that slides, and its result with the merges ringed.
// It has no text form: as text, the lead picture has shown these boards a few lines earlier.
func (w explanation) stepBoards(i int) page.Figure {
	step, large := w.Shortest.Steps[i], panel.IsLarge(w.Board)
	b, marked := w.boardAfter(w.Shortest, i)
	before := markedPanel(w.Text("steps.before"), b, marked)
	before.Look.Motions = slices.DeleteFunc(b.Motions(step.Dir), func(m board.Motion) bool {
		return large && !slices.Contains(marked, m.From) // hundreds of arrows would hide those that matter
	})
	after := markedPanel(w.Text("steps.after", "Moves", step.Dir.Arrow()), step.Board, step.Ancestors)
	for _, join := range step.Joins {
		after.Look.Ringed = append(after.Look.Ringed, join.To)
	}
	draw := func(width float64) (scene.Scene, error) {
		const margins = 40 // of each board: its coordinates, its frame and half the gap
		// The boards stand side by side if their numbers allow it.
		least, most := scene.SideForMotions(b.Size(), w.Answer, 12), scene.SideForMotions(b.Size(), w.Answer, 22)
		if large {
			least = scene.SideFor(b.Size(), w.Answer, scene.SmallestNumber)
		}
		var pair []page.Figure
		for _, p := range []panel.Panel{before, after} {
			p.RoomFor, p.Coordinates, p.Look.Side = w.Answer, true, max(least, min(most, width/2-margins))
			pair = append(pair, p.Figure(w.Printer, ""))
		}
		return page.Joined("", pair).Draw(width)
	}
	return page.Figure{Name: fmt.Sprint("move-", i+1), Draw: draw}
}
