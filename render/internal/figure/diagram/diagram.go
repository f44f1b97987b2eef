// Package diagram draws pictures and tags in levels, joined by edges. It knows nothing of
// searches: a view describes the nodes, and gets them back as a scene or as DOT.
package diagram

import (
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/phrase"
)

// MaxNodes is the most nodes that Graphviz is given: a whole tree of depth 6. Four times as many take a gigabyte.
const MaxNodes = 5461

// ErrTooManyNodes refuses a diagram of more than [MaxNodes].
var ErrTooManyNodes = phrase.Errorf("too many nodes to lay out: the limit is %s", msg.Number(MaxNodes))

// A Diagram is a tree, or any graph whose edges all lead from one level to the next.
type Diagram struct {
	sheet.Sheet
	Nodes []Node
	Edges []Edge // a tree's children keep the order of their edges
	Arrangement
	// Template, if any, has the same nodes and edges, and decides the layout. Diagrams that share one can be flipped through.
	Template *Diagram
}

// An Arrangement says which way the levels run, and where a card has its words.
type Arrangement uint8

// The arrangements.
const (
	Downward     Arrangement = iota // the words are above and below the picture
	DownwardWide                    // the words are beside it, which makes the levels low
	Sideways                        // levels run left to right, and a leaf has its tag and remarks beside it
)

// A Node is drawn as a card: a number and a caption, then any of a picture, a tag and remarks. Without a picture it is a stub.
// With nothing at all it is a point through which an edge passes a level.
type Node struct {
	ID      string // the SVG's data-node; empty for a stub that stands for several nodes
	Level   int
	Number  string // such as "#3", which stands lighter before the caption
	Caption string
	Picture Picture
	Tag     Tag
	Remarks []Remark

	Look
	Current bool // the caption is set on a patch of the Highlight colour
	Pending bool // only an outline, of the size that the card would have
	Ghost   bool // all of it is pale
	Packed  bool // it is a mere dot, and needs no gap beside it
	Narrow  bool // its caption wraps sooner
}

// A Remark is a line of quiet text.
type Remark struct {
	Text string
	Mark Tag  // if it has a colour, its mark stands before the text
	Loud bool // the text is bold, in the mark's colour, and stays so on a ghost
}

// Heading returns the node's number and caption as one line.
func (n Node) Heading() string { return strings.TrimSpace(n.numberBeforeCaption() + " " + n.Caption) }

// numberBeforeCaption adds a colon where "#1 3" would read as one number.
func (n Node) numberBeforeCaption() string {
	if n.Number != "" && strings.IndexAny(n.Caption, "0123456789-") == 0 {
		return n.Number + ":"
	}
	return n.Number
}

// Remark adds lines to a node's remarks.
func (n *Node) Remark(lines ...string) {
	for _, line := range lines {
		n.Remarks = append(n.Remarks, Remark{Text: line})
	}
}

// An Edge joins two nodes, given as indexes.
type Edge struct {
	From, To  int
	Label     string // a sign or a few letters, at the place where the edge leaves From
	Highlight theme.Color
	Dashed    bool
	Ghost     bool // pale
	Back      bool // an arrow points to From
}

// Scene lays the diagram out and paints it.
func (d Diagram) Scene() (scene.Scene, error) {
	layout, err := d.Layout()
	if err != nil {
		return scene.Scene{}, err
	}
	return d.Paint(layout), nil
}

// A Picture shows a node's state. Its size does not depend on the look.
type Picture interface {
	Scene(Look) scene.Scene
	// Tables returns the same picture in the only form that DOT has for it.
	Tables(Look) []Table
	// Swatches returns the values that the picture shows by colour alone, for the legend.
	Swatches() []Cell
}

// A Look is how a node stands out from the others, or recedes.
type Look struct {
	Highlight theme.Color // of the caption and a thick frame
	Faded     bool        // the picture is pale, in a dashed frame
}

// Frame returns the style of a picture's outline.
func (l Look) Frame() scene.Style {
	switch {
	case l.Highlight != theme.None:
		return scene.Style{Stroke: l.Highlight, Width: highlightWidth, Dashed: l.Faded}
	case l.Faded:
		return scene.Style{Stroke: theme.Line, Width: 1.6, Dashed: true}
	}
	return scene.Style{Stroke: theme.Line, Width: 1}
}

// A Table is rows of cells.
type Table struct {
	Rows     [][]Cell
	CellSide int // of square cells; if zero, the cells fit their text
}

// A Cell is some text on a colour.
type Cell struct {
	Text string
	Font scene.Font
	Fill theme.Color
}
