package lesson

import (
	"strings"

	"github.com/tiletree/tiletree/render/internal/page"
	"github.com/tiletree/tiletree/render/internal/plain"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/trace/board"
)

// isLarge reports whether a board is too much to take in at a glance, or to work out by hand.
func isLarge(b board.Board) bool { return b.Size() > 8 }

// boardSide is the same for most boards of one size, so that those in a row match.
func boardSide(size int, largest int64) float64 {
	const usualTile = 128
	textSize := 15.0
	if size > 8 {
		textSize = 11
	}
	return max(96, scene.SideFor(size, max(largest, usualTile), textSize))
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
			var rows string
			if !isLarge(b) {
				rows = strings.ReplaceAll(b.String(), "/", "; ")
			}
			alt := t.Text("explain.board-alt", "Caption", caption, "Rows", rows, "Size", b.Size(), "Max", b.Max())
			look := scene.BoardLook{Side: boardSide(b.Size(), b.Max()), Marked: marked, Dim: len(marked) > 0}
			return captioned(caption, alt, scene.Board(b, look)), nil
		},
		Text: func(width int) plain.Block { return textBoard(caption, b, marked, width) },
	}
}

// textBoard drops the numbers of a board that is wider than the page.
func textBoard(caption string, b board.Board, marked []board.Cell, width int) plain.Block {
	if block := plain.Board(caption, b, marked); block.Width() <= width {
		return block
	}
	return plain.Sketch(caption, b, marked)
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
