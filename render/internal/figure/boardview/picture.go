package boardview

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
)

// A boardSize is how large the boards of one figure are.
type boardSize struct {
	side      float64
	noNumbers bool
	tight     bool
}

// sizeFor suits boards of some size with tiles up to largest. Large boards lose their
// numbers. On a fixed canvas numbers are never smaller than the other text.
func sizeFor(size int, largest int64, canvas sheet.Canvas) boardSize {
	const least, most, smallNumber = 56, 236, 12
	side := scene.SideFor(size, largest, scene.TextSize)
	if !canvas.Fixed() {
		side = max(scene.SideFor(size, 2, scene.TextSize), scene.SideFor(size, largest, smallNumber))
	}
	if side > most {
		return numberless(size)
	}
	return boardSize{side: max(side, least)}
}

// numberless suits boards that show only their colours.
func numberless(size int) boardSize {
	return boardSize{side: min(max(64, 12*float64(size)), max(120, 3*float64(size))), noNumbers: true}
}

// thumbnail suits boards that show only their colours, where room is short.
func thumbnail(size int) boardSize {
	return boardSize{side: min(max(44, 11*float64(size)), max(80, 3*float64(size))), noNumbers: true}
}

// tightened takes the spare room from around the numbers, for a figure that has many boards.
func (s boardSize) tightened(size int, largest int64) boardSize {
	if side := scene.TightSide(size, largest); side < s.side && size > 1 {
		return boardSize{side: side, tight: true}
	}
	return s
}

// A boardPicture is a board in a diagram.
type boardPicture struct {
	boardSize
	board  board.Board
	marked []board.Cell // filled in the highlight's colour
	lane   []board.Cell // framed in the highlight's colour
}

func (p boardPicture) Scene(look diagram.Look) scene.Scene {
	l := scene.BoardLook{
		Side: p.side, NoNumbers: p.noNumbers, Tight: p.tight, Marked: p.marked, MarkColor: look.Highlight, Lane: p.lane, Dim: look.Faded, Frame: look.Frame(),
	}
	if p.noNumbers && len(p.marked) == 1 {
		l.Ringed, l.Dim = p.marked, true // or one small tile is lost among the colours
	}
	return scene.Board(p.board, l)
}

func (p boardPicture) Tables(look diagram.Look) []diagram.Table {
	size := p.board.Size()
	var cells []diagram.Cell
	for i := range size * size {
		at := board.Cell{Row: i / size, Col: i % size}
		cell := tileCell(board.Rank(p.board.At(at)))
		if slices.Contains(p.marked, at) {
			cell.Fill, cell.Font.Color = cmp.Or(look.Highlight, theme.Accent), theme.OnStrong
		}
		if p.board.At(at) == 0 || p.noNumbers {
			cell.Text = ""
		} else {
			cell.Font = scene.NumberFont(cell.Text, 0.85*p.side/float64(size)).In(cell.Font.Color)
		}
		cells = append(cells, cell)
	}
	return []diagram.Table{{Rows: slices.Collect(slices.Chunk(cells, size)), CellSide: int(p.side) / size}}
}

func (p boardPicture) Swatches() (swatches []diagram.Cell) {
	if !p.noNumbers {
		return nil
	}
	var met [256]bool
	for _, rank := range []byte(p.board.Ranks()) {
		if rank > 0 && !met[rank] {
			met[rank], swatches = true, append(swatches, tileCell(rank))
		}
	}
	return swatches
}

func tileCell(rank byte) diagram.Cell {
	return diagram.Cell{Text: tileText(board.Tile(rank)), Font: scene.Strong.In(theme.TileInk(rank)), Fill: theme.Tile(rank)}
}

func tileText(tile int64) string { return strconv.FormatInt(tile, 10) }

// largestCell returns a board's largest tile, the first in reading order; an empty board has none.
func largestCell(b board.Board) []board.Cell {
	if b.Max() == 0 {
		return nil
	}
	i := slices.Index([]byte(b.Ranks()), board.Rank(b.Max()))
	return []board.Cell{{Row: i / b.Size(), Col: i % b.Size()}}
}

// Board shows the board that some moves have made, as large as the canvas allows. It also returns it as a diagram, for DOT.
// The mistake names the fault of the search that played them, if any.
func Board(b board.Board, played board.Line, mistake string, o view.Options) (scene.Scene, diagram.Diagram) {
	words := view.Words{
		Title:    o.Say("board.title", "Line", played.Arrows()),
		Subtitle: o.Say("board.subtitle", "Size", b.Size(), "Tile", b.Max()),
		Warning:  warning(o.Printer, mistake), Alt: o.Say("board.alt", "Board", boardInWords(o.Printer, b)),
	}
	type sized struct {
		sheet.Framed
		graph diagram.Diagram
	}
	best := sheet.Fit(o.Canvas, numbersThenColors(b.Size(), b.Max()), func(size boardSize) []sized {
		picture := boardPicture{boardSize: size, board: b}
		d := diagram.Diagram{Sheet: o.NewSheet(words), Nodes: []diagram.Node{{Picture: picture}}}
		d.Keys = d.SwatchKeys()
		return []sized{{sheet.Framed{Sheet: d.Sheet, Picture: picture.Scene(diagram.Look{})}, d}}
	})
	return view.Filling(best.Sheet, best.Picture), best.graph
}

// numbersThenColors returns the sizes to try in a figure of few boards: the least with numbers of ordinary size, then two without.
func numbersThenColors(size int, largest int64) []boardSize {
	const least = 180
	return []boardSize{{side: max(least, scene.SideFor(size, largest, scene.TextSize))}, {side: 240, noNumbers: true}, {side: 160, noNumbers: true}}
}

// DropsEssentials reports whether the boards lose their numbers.
func (s boardSize) DropsEssentials() bool { return s.noNumbers }
