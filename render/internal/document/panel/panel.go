// Package panel draws a board under a caption, in every form that a page needs.
package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
)

// A Panel is a board under a caption.
type Panel struct {
	Caption string
	Board   board.Board
	// Look says what is marked, and how. Its MarkColor colours the caption too, and a zero Side is chosen here.
	// As text, the Lane is bracketed, or without one the Marked cells.
	Look scene.BoardLook
	// RoomFor is a tile whose number must fit the cells, so that the boards of one story have the same size.
	RoomFor int64
	// Coordinates numbers the rows and columns, for prose that names places.
	Coordinates bool
}

// IsLarge reports whether a board is too much to take in at a glance, or to work out by hand.
func IsLarge(b board.Board) bool { return b.Size() > 8 }

// Figure returns the panel for a page. The name is that of its file.
func (p Panel) Figure(printer *msg.Printer, name string) page.Figure {
	return page.Figure{
		Name: name,
		Draw: func(width float64) (scene.Scene, error) { return p.Scene(printer, width), nil },
		Text: func(width int) plain.Block { return Text(printer, width, p) },
	}
}

// Figures returns boards of equal size that stand side by side. Each is a figure, so that a page can wrap them to its width.
func Figures(printer *msg.Printer, name string, panels ...Panel) []page.Figure {
	var largest int64
	for _, p := range panels {
		largest = max(largest, p.RoomFor, p.Board.Max())
	}
	figures := make([]page.Figure, len(panels))
	for i, p := range panels {
		p.RoomFor = largest
		figures[i] = p.Figure(printer, fmt.Sprint(name, "-", i))
	}
	return figures
}

// Scene draws the panel in at most some width.
func (p Panel) Scene(printer *msg.Printer, width float64) scene.Scene {
	const padding = 3 // for thick frames
	font := scene.Strong
	if p.Look.MarkColor != theme.None {
		font = font.In(p.Look.MarkColor)
	}
	width -= 2 * padding
	picture := scene.Column(scene.Middle, 4, scene.Paragraph(p.Caption, font, width, scene.Middle), p.grid(width)).Padded(padding, padding)
	picture.Alt = p.alt(printer)
	return picture
}

func (p Panel) alt(printer *msg.Printer) string {
	if p.Look.Blank {
		return printer.Text("worksheet.blank-alt", "Caption", p.Caption)
	}
	var rows string
	if !IsLarge(p.Board) {
		rows = strings.ReplaceAll(p.Board.String(), "/", "; ")
	}
	return printer.Text("explain.board-alt", "Caption", p.Caption, "Rows", rows, "Size", p.Board.Size(), "Max", p.Board.Max())
}

// Text sets panels side by side. If one is wider than the page, all drop their numbers.
func Text(printer *msg.Printer, width int, panels ...Panel) plain.Block {
	blocks := make([]plain.Block, len(panels))
	for i, p := range panels {
		blocks[i] = p.text()
	}
	if text := plain.Beside(width, blocks...); text.Width() <= width {
		return text
	}
	for i, p := range panels {
		blocks[i] = plain.Sketch(p.Caption, p.Board, p.bracketed(), width)
	}
	marks := slices.ContainsFunc(panels, func(p Panel) bool { return len(p.bracketed()) > 0 })
	return append(plain.Beside(width, blocks...), plain.Wrap(printer.Text("explain.sketch-key", "Marked", marks), width)...)
}

func (p Panel) text() plain.Block {
	if p.Look.Blank {
		return plain.BlankBoard(p.Caption, p.Board.Size(), plain.Digits(p.RoomFor))
	}
	return plain.Board(p.Caption, p.Board, p.bracketed())
}

func (p Panel) bracketed() []board.Cell {
	if p.Look.Lane != nil {
		return p.Look.Lane
	}
	return p.Look.Marked
}
