package plain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
)

// Board returns a board under a caption, with the marked cells in brackets.
func Board(caption string, b board.Board, marked []board.Cell) Block {
	block := Block{Bold(caption)}
	for r, row := range b.Rows() {
		block = append(block, Row(row, Digits(b.Max()), func(c int) bool { return slices.Contains(marked, board.Cell{Row: r, Col: c}) }))
	}
	return block
}

// Sketch returns a board too large for its numbers: o for a tile and # for a marked one.
// Its cells stand apart if width allows, which keeps the board square.
func Sketch(caption string, b board.Board, marked []board.Cell, width int) Block {
	gap := " "
	if 2*b.Size()-1 > width {
		gap = ""
	}
	block := Block{Bold(caption)}
	for r, row := range b.Rows() {
		cells := make([]string, len(row))
		for c, tile := range row {
			switch {
			case slices.Contains(marked, board.Cell{Row: r, Col: c}):
				cells[c] = Paint("#", theme.OnStrong, theme.Accent)
			case tile > 0:
				cells[c] = "o"
			default:
				cells[c] = Faint(".")
			}
		}
		block = append(block, strings.Join(cells, gap))
	}
	return block
}

// BlankBoard returns an empty grid under a caption, to be filled in by hand.
func BlankBoard(caption string, size, digits int) Block {
	row := strings.Repeat(" "+strings.Repeat("_", max(2, digits))+" ", size)
	return append(Block{Bold(caption)}, slices.Repeat(Block{row}, size)...)
}

// Row returns tiles in cells that hold some digits, with the marked ones in brackets.
func Row(tiles []int64, digits int, marked func(i int) bool) string {
	var row strings.Builder
	for i, tile := range tiles {
		row.WriteString(cell(tile, digits, marked(i)))
	}
	return row.String()
}

func cell(tile int64, digits int, marked bool) string {
	number := "."
	if tile > 0 {
		number = strconv.FormatInt(tile, 10)
	}
	number = PadLeft(number, digits)
	switch rank := board.Rank(tile); {
	case marked:
		return Paint("["+number+"]", theme.OnStrong, theme.Accent)
	case tile == 0:
		return Faint(" " + number + " ")
	default:
		return Paint(" "+number+" ", theme.TileInk(rank), theme.Tile(rank))
	}
}

// Digits returns the length of a tile's number.
func Digits(tile int64) int { return len(strconv.FormatInt(tile, 10)) }
