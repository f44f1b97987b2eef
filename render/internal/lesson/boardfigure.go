package lesson

import (
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/page"
	"github.com/tiletree/tiletree/render/internal/plain"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace/board"
)

// isLarge reports whether a board is too much to take in at a glance, or to work out by hand.
func isLarge(b board.Board) bool { return b.Size() > 8 }

// boardSide is the same for most boards of one size, so that those in a row match.
func boardSide(size int, largest int64) float64 {
	const usualTile, numberlessSide = 128, 640
	textSize := 15.0
	if size > 8 {
		textSize = 11
	}
	if side := scene.SideFor(size, max(largest, usualTile), textSize); side <= columnWidth {
		return max(96, side)
	}
	return numberlessSide
}

func captioned(caption, alt string, body scene.Scene) scene.Scene {
	picture := scene.Column(scene.Middle, 4, scene.Label(caption, scene.Strong), body).Padded(1, 1)
	picture.Alt = alt
	return picture
}

// board draws one board under a caption. Marked tiles stand out, and the others fade.
func (t teacher) board(name, caption string, b board.Board, marked []board.Cell) page.Figure {
	return page.Figure{
		Name: name,
		Draw: func() (scene.Scene, error) {
			look := scene.BoardLook{Side: boardSide(b.Size(), b.Max()), Marked: marked, Dim: len(marked) > 0}
			return captioned(caption, t.boardAlt(caption, b), scene.Board(b, look)), nil
		},
		Text: func(width int) plain.Block { return t.boardsText(width, textBoard{caption, b, marked}) },
	}
}

func (t teacher) boardAlt(caption string, b board.Board) string {
	var rows string
	if !isLarge(b) {
		rows = strings.ReplaceAll(b.String(), "/", "; ")
	}
	return t.Text("explain.board-alt", "Caption", caption, "Rows", rows, "Size", b.Size(), "Max", b.Max())
}

// withCoordinates numbers the rows and columns of a board's picture, for prose that names places.
func withCoordinates(picture scene.Scene, size int) scene.Scene {
	const gap = 5
	font := scene.Font{Size: 12, Color: theme.Muted}
	left, top := font.Width(strconv.Itoa(size))+gap+2, font.LineHeight()+2
	var framed scene.Scene
	framed.Place(picture, left, top)
	every := 1
	if picture.W/float64(size) < left {
		every = 5
	}
	for i := every - 1; i < size; i += every {
		middle, number := picture.W*(float64(i)+0.5)/float64(size), strconv.Itoa(i+1)
		framed.Add(
			scene.Text{At: scene.Point{X: left + middle, Y: top/2 - 1}, Align: scene.Middle, Words: number, Font: font},
			scene.Text{At: scene.Point{X: left - gap, Y: top + middle}, Align: scene.End, Words: number, Font: font})
	}
	return framed
}

// A textBoard is a board to be set as text.
type textBoard struct {
	caption string
	board   board.Board
	marked  []board.Cell
}

// boardsText sets boards side by side. If one is wider than the page, all drop their numbers.
func (t teacher) boardsText(width int, boards ...textBoard) plain.Block {
	blocks := make([]plain.Block, len(boards))
	for i, b := range boards {
		blocks[i] = plain.Board(b.caption, b.board, b.marked)
	}
	if text := plain.Beside(width, blocks...); text.Width() <= width {
		return text
	}
	for i, b := range boards {
		blocks[i] = plain.Sketch(b.caption, b.board, b.marked, width)
	}
	key := t.Text("explain.sketch-key", "Marked", len(boards[0].marked) > 0)
	return append(plain.Beside(width, blocks...), plain.Wrap(key, width)...)
}

// blank draws an empty board with room for tiles up to largest.
func (t teacher) blank(caption string, size int, largest int64) page.Figure {
	name := strings.NewReplacer(" ", "-", "_", "", "↑", "U", "↓", "D", "←", "L", "→", "R").Replace("blank " + caption)
	return page.Figure{
		Name: strings.TrimSuffix(name, "-"),
		Draw: func() (scene.Scene, error) {
			look := scene.BoardLook{Side: boardSide(size, largest), Blank: true}
			empty := board.FromRanks(size, make([]byte, size*size))
			return captioned(caption, t.Text("worksheet.blank-alt", "Caption", caption), scene.Board(empty, look)), nil
		},
		Text: func(int) plain.Block { return plain.BlankBoard(caption, size, plain.Digits(largest)) },
	}
}
