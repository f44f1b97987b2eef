// Package diagram draws boards and stubs in levels, joined by edges. It knows nothing of
// searches: a view describes the nodes, and gets them back as a scene or as DOT.
package diagram

import (
	"fmt"

	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace/board"
)

// MaxNodes is the most nodes that Graphviz is given: a whole tree of depth 6. Four times as many take a gigabyte.
const MaxNodes = 5461

// ErrTooManyNodes refuses a diagram of more than [MaxNodes].
var ErrTooManyNodes = fmt.Errorf("too many nodes to lay out: the limit is %d,%03d", MaxNodes/1000, MaxNodes%1000)

// A Diagram is a tree, or any graph whose edges all lead from one level to the next.
type Diagram struct {
	sheet.Sheet
	Nodes    []Node
	Edges    []Edge // a tree's children keep the order of their edges
	Sideways bool   // levels run left to right, not top to bottom
	Boards   BoardSize
}

// A Node is a card: a caption, then any of a board, remarks and a tag. Without a board it is a stub.
type Node struct {
	ID      string // the SVG's data-node; empty for a stub that stands for several nodes
	Level   int
	Caption string

	Board  board.Board
	Marked []board.Cell // filled in the Highlight colour
	Lane   []board.Cell // framed in the Highlight colour
	Faded  bool         // the board is pale, in a dashed frame

	Remarks []string
	Tag     Tag

	Highlight theme.Color // of the caption and a thick frame
	Current   bool        // the caption is reversed out of the Highlight colour
	Pending   bool        // only an outline, of the size that the card would have
}

// An Edge joins two nodes, given as indexes.
type Edge struct {
	From, To  int
	Label     string // one sign, at the place where the edge leaves From
	Highlight theme.Color
	Dashed    bool
}

// A BoardSize is how large the boards of one figure are.
type BoardSize struct {
	Side      float64
	NoNumbers bool
}

// SizeFor suits boards of some size with tiles up to largest. Large boards lose their
// numbers. On a fixed canvas numbers are never smaller than the other text.
func SizeFor(size int, largest int64, canvas sheet.Canvas) BoardSize {
	const least, most, smallNumber = 56, 236, 12
	side := scene.SideFor(size, largest, scene.TextSize)
	if !canvas.Fixed() {
		side = max(scene.SideFor(size, 2, scene.TextSize), scene.SideFor(size, largest, smallNumber))
	}
	if side > most {
		return Numberless(size)
	}
	return BoardSize{Side: max(side, least)}
}

// Numberless suits boards that show only their colours.
func Numberless(size int) BoardSize {
	return BoardSize{Side: min(max(64, 12*float64(size)), max(120, 3*float64(size))), NoNumbers: true}
}

// Scene lays the diagram out and paints it.
func (d Diagram) Scene() (scene.Scene, error) {
	layout, err := d.Layout()
	if err != nil {
		return scene.Scene{}, err
	}
	return d.Paint(layout), nil
}
