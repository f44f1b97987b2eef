package advice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// boardFigures returns boards that stand side by side. Large ones are left out of a terminal, which they would flood.
func (w Writer) boardFigures(name string, panels ...panel.Panel) []page.Figure {
	figures := panel.Figures(w.Printer, name, panels...)
	for i, p := range panels {
		if panel.IsLarge(p.Board) {
			figures[i].Text = nil
		}
	}
	return figures
}

// A MoveView shows a move that went wrong, with the first lane that differs marked.
type MoveView struct {
	Writer
	facts.WrongMove
	// Lane counts from 1, and Others counts the further lanes that differ.
	Lane, Others int
	gotCaption   string
}

// Move prepares a wrong move for its template. The caption says whose the wrong board is.
func (w Writer) Move(m *facts.WrongMove, gotCaption string) MoveView {
	lanes := m.Want.DifferentLanes(m.Got, m.Dir)
	return MoveView{w, *m, lanes[0] + 1, len(lanes) - 1, gotCaption}
}

// Tiles returns the marked lane of a board, from the left or from the top.
func (m MoveView) Tiles(b board.Board) string {
	cells := b.Lane(m.Dir, m.Lane-1)
	if m.Dir == board.Right || m.Dir == board.Down {
		slices.Reverse(cells)
	}
	var tiles []int64
	for _, cell := range cells {
		tiles = append(tiles, b.At(cell))
	}
	return m.Row(tiles)
}

// Row returns tiles with spaces between them.
func (Writer) Row(tiles []int64) string { return strings.Trim(fmt.Sprint(tiles), "[]") }

// Figures returns the board before the move, the right result and the wrong one.
func (m MoveView) Figures() []page.Figure {
	lane := m.Before.Lane(m.Dir, m.Lane-1)
	wrong := scene.BoardLook{Lane: lane, Marked: m.Want.Differences(m.Got), MarkColor: theme.Alert}
	return m.boardFigures("move",
		panel.Panel{Caption: m.say("caption.before", "Arrow", m.Dir.Arrow()), Board: m.Before, Look: scene.BoardLook{Lane: lane}},
		panel.Panel{Caption: m.say("caption.expected"), Board: m.Want, Look: scene.BoardLook{Lane: lane}},
		panel.Panel{Caption: m.gotCaption, Board: m.Got, Look: wrong})
}

// stripPanels returns the boards along a line, each under its move.
func (w Writer) stripPanels(line board.Line, boards []board.Board) []panel.Panel {
	panels := []panel.Panel{{Caption: w.say("start"), Board: boards[0]}}
	for i, b := range boards[1:] {
		panels = append(panels, panel.Panel{Caption: fmt.Sprintf("%d: %s", i+1, line[i].Arrow()), Board: b})
	}
	return panels
}

// strip marks the last board of a whole line at its largest tile, and the one after wrongAt moves, if any, as wrong.
func (w Writer) strip(name string, line board.Line, boards []board.Board, wrongAt int) []page.Figure {
	panels := w.stripPanels(line, boards)
	if 0 < wrongAt && wrongAt < len(panels) {
		p := &panels[wrongAt]
		p.Caption, p.Look.MarkColor = w.say("caption.wrong", "Move", p.Caption), theme.Alert
	}
	if len(boards) > len(line) {
		last := &panels[len(panels)-1]
		last.Look.Marked = largestCell(last.Board)
	}
	return w.boardFigures(name, panels...)
}

func largestCell(b board.Board) []board.Cell {
	at := strings.IndexByte(b.Ranks(), board.Rank(b.Max()))
	return []board.Cell{{Row: at / b.Size(), Col: at % b.Size()}}
}

func boardsAlong(start board.Board, line board.Line) []board.Board {
	var boards []board.Board
	for played := range len(line) + 1 {
		boards = append(boards, start.Play(line[:played]))
	}
	return boards
}

// RightStrip returns the boards of a line played by the true rule.
func (w Writer) RightStrip(start board.Board, line board.Line) []page.Figure {
	return w.strip("right", line, boardsAlong(start, line), 0)
}

// A replayView shows a mistake going wrong on a board.
type replayView struct {
	Writer
	*facts.Replay
	Name      string
	Want, Got int64
}

// Shown returns how the replay goes wrong, as the last part of a message's key.
func (r replayView) Shown() string {
	switch {
	case r.WrongAt == 0:
		return "unscored"
	case r.Replay.Move == nil && r.Got > r.Want:
		return "extra"
	case r.Replay.Move == nil:
		return "unplayed"
	case r.Got > r.Want:
		return "overshoots"
	}
	return "spoils"
}

// Strip returns the faulty search's boards.
func (r replayView) Strip() []page.Figure { return r.strip("faulty", r.Line, r.Boards, r.WrongAt) }

// WrongMove returns the first wrong move for its template.
func (r replayView) WrongMove() MoveView { return r.Writer.Move(r.Replay.Move, r.Name) }
