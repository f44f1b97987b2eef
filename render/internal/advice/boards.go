package advice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/page"
	"github.com/tiletree/tiletree/render/internal/plain"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// largestInText is the largest board of which several are worth printing in a terminal.
const largestInText = 8

// A panel is a board under a caption.
type panel struct {
	caption string
	board   board.Board
	lane    []board.Cell // framed in a picture, and bracketed in text
	marked  []board.Cell // filled in a picture; bracketed in text if there is no lane
	color   theme.Color
}

// panelFigures gives a figure for each panel, so that a page can wrap them to its width.
func panelFigures(name string, panels []panel) []page.Figure {
	var largest int64
	for _, p := range panels {
		largest = max(largest, p.board.Max())
	}
	figures := make([]page.Figure, len(panels))
	for i, p := range panels {
		figures[i] = page.Figure{Name: fmt.Sprintf("%s-%d", name, i), Draw: func() (scene.Scene, error) { return p.scene(largest), nil }}
		if p.board.Size() <= largestInText {
			figures[i].Text = func(int) plain.Block { return p.text() }
		}
	}
	return figures
}

func (p panel) text() plain.Block {
	if p.lane != nil {
		return plain.Board(p.caption, p.board, p.lane)
	}
	return plain.Board(p.caption, p.board, p.marked)
}

func (p panel) scene(largest int64) scene.Scene {
	const leastSide, numberSize, largeNumberSize = 110, 17, 11
	side := scene.SideFor(p.board.Size(), largest, numberSize)
	if p.board.Size() > largestInText {
		side = scene.SideFor(p.board.Size(), largest, largeNumberSize)
	}
	font := scene.Strong
	if p.color != theme.None {
		font = font.In(p.color)
	}
	picture := scene.Board(p.board, scene.BoardLook{Side: max(side, leastSide), Lane: p.lane, Marked: p.marked, MarkColor: p.color})
	s := scene.Column(scene.Middle, 4, scene.Label(p.caption, font), picture).Padded(3, 3)
	s.Alt = p.caption
	if p.board.Size() <= largestInText {
		s.Alt += ": " + p.board.String()
	}
	return s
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

// Tiles gives the marked lane of a board, from the left or from the top.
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

// Row gives tiles with spaces between them.
func (Writer) Row(tiles []int64) string { return strings.Trim(fmt.Sprint(tiles), "[]") }

// Figures gives the board before the move, the right result and the wrong one.
func (m MoveView) Figures() []page.Figure {
	lane := m.Before.Lane(m.Dir, m.Lane-1)
	return panelFigures("move", []panel{
		{caption: m.say("caption.before", "Arrow", m.Dir.Arrow()), board: m.Before, lane: lane},
		{caption: m.say("caption.expected"), board: m.Want, lane: lane},
		{caption: m.gotCaption, board: m.Got, lane: lane, marked: m.Want.Differences(m.Got), color: theme.Alert},
	})
}

// strip gives the boards along a line. The last is marked at its largest tile, and the one after wrongAt moves, if any, as wrong.
func (w Writer) strip(name string, line board.Line, boards []board.Board, wrongAt int) []page.Figure {
	panels := []panel{{caption: w.say("start"), board: boards[0]}}
	for i, b := range boards[1:] {
		p := panel{caption: fmt.Sprintf("%d: %s", i+1, line[i].Arrow()), board: b}
		if i+1 == wrongAt {
			p.caption, p.color = w.say("caption.wrong", "Move", p.caption), theme.Alert
		}
		panels = append(panels, p)
	}
	if last := &panels[len(panels)-1]; len(boards) > len(line) {
		at := strings.IndexByte(last.board.Ranks(), board.Rank(last.board.Max()))
		last.marked = []board.Cell{{Row: at / last.board.Size(), Col: at % last.board.Size()}}
	}
	return panelFigures(name, panels)
}

// RightStrip gives the boards of a line played by the true rule.
func (w Writer) RightStrip(start board.Board, line board.Line) []page.Figure {
	var boards []board.Board
	for played := range len(line) + 1 {
		boards = append(boards, start.Play(line[:played]))
	}
	return w.strip("right", line, boards, 0)
}

// A replayView shows a mistake going wrong on a board.
type replayView struct {
	Writer
	*facts.Replay
	Name      string
	Want, Got int64
}

// Shown gives how the replay goes wrong, as the last part of a message's key.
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

// Strip gives the faulty search's boards.
func (r replayView) Strip() []page.Figure { return r.strip("faulty", r.Line, r.Boards, r.WrongAt) }

// WrongMove gives the first wrong move for its template.
func (r replayView) WrongMove() MoveView { return r.Writer.Move(r.Replay.Move, r.Name) }
