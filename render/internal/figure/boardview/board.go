package boardview

import (
	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/board"
)

// Board shows the board that some moves have made, as large as the canvas allows. It also gives it as a diagram, for DOT.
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

// numbersThenColors gives the sizes to try in a figure of few boards: the least with numbers of ordinary size, then two without.
func numbersThenColors(size int, largest int64) []boardSize {
	const least = 180
	return []boardSize{{side: max(least, scene.SideFor(size, largest, scene.TextSize))}, {side: 240, noNumbers: true}, {side: 160, noNumbers: true}}
}

// DropsEssentials reports whether the boards lose their numbers.
func (s boardSize) DropsEssentials() bool { return s.noNumbers }
