package diagram

import (
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// A Picture shows a node's state. Its size does not depend on the look.
type Picture interface {
	Scene(Look) scene.Scene
	// Tables gives the same picture in the only form that DOT has for it.
	Tables(Look) []Table
	// Swatches gives the values that the picture shows by colour alone, for the legend.
	Swatches() []Cell
}

// A Look is how a node stands out from the others, or recedes.
type Look struct {
	Highlight theme.Color // of the caption and a thick frame
	Faded     bool        // the picture is pale, in a dashed frame
}

// Frame gives the style of a picture's outline.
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
