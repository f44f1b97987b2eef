package lesson

import (
	"math"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// laneFigure draws the rows of a lane one below another, each with its label.
func laneFigure(name, heading string, rows []laneRow) page.Figure {
	var largest int64
	for _, row := range rows {
		largest = max(largest, slices.Max(row.tiles))
	}
	return page.Figure{
		Name: name,
		Draw: func(width float64) (scene.Scene, error) { return laneScene(heading, rows, largest, width), nil },
		Text: func(width int) plain.Block { return laneText(rows, plain.Digits(largest), width) },
	}
}

func laneScene(heading string, rows []laneRow, largest int64, width float64) scene.Scene {
	const spare = 12 // the reader's font may run wider than ours
	side := max(34, scene.SideFor(1, largest, 13))
	width -= spare
	if cells := laneCells(rows[0], side, math.Inf(1)); cells.W > width {
		side = max(25, scene.SideFor(1, largest, scene.SmallestNumber+1))
	}
	var beside, above []scene.Scene
	var words []string
	for _, row := range rows {
		cells, label := laneCells(row, side, width), scene.Paragraph(row.label, scene.Plain, width, scene.Start)
		beside = append(beside, scene.Row(scene.Middle, 14, cells, label))
		above = append(above, scene.Column(scene.Start, 2, label, cells))
		if !row.blank {
			words = append(words, row.label+": "+spaced(row.tiles))
		}
	}
	picture := scene.Column(scene.Start, 8, beside...)
	if picture.W > width {
		picture = scene.Column(scene.Start, 10, above...)
	}
	picture.W += spare
	picture.Alt = heading + ". " + strings.Join(words, "; ")
	return picture
}

// laneCells draws the wall and the cells, with a frame around the marked ones. A long lane wraps into lines of equal length.
func laneCells(row laneRow, side, width float64) scene.Scene {
	const wall, gap, margin = 4, 5, 3
	pitch, count := side+gap, float64(len(row.tiles))
	lines := math.Ceil(count / min(count, max(1, math.Floor((width-wall-gap)/pitch))))
	perLine := int(math.Ceil(count / lines))
	cells := scene.Scene{W: wall + gap + float64(perLine)*pitch, H: lines*pitch - gap + 2*margin}
	cells.Add(scene.Rect{W: wall, H: side + 2*margin, Style: scene.Style{Fill: theme.Muted}})
	for i, tile := range row.tiles {
		x, y := wall+gap+float64(i%perLine)*pitch, margin+float64(i/perLine)*pitch
		cells.Place(scene.Tile(tile, side), x, y)
		frame := scene.Rect{X: x, Y: y, W: side, H: side, Radius: 4}
		switch {
		case slices.Contains(row.marked, i):
			frame = scene.Rect{X: x - 1.5, Y: y - 1.5, W: side + 3, H: side + 3, Radius: 5, Style: scene.Style{Stroke: theme.Accent, Width: 3}}
		case tile == 0:
			frame.Style = scene.Style{Stroke: theme.Grid, Width: 1}
		default:
			continue
		}
		cells.Add(frame)
	}
	return cells
}

// laneText shows as many cells, from the wall, as the width holds.
func laneText(rows []laneRow, digits, width int) plain.Block {
	shown, more := len(rows[0].tiles), ""
	if cell := digits + len("[]"); len("|")+shown*cell > width {
		shown, more = max(1, (width-plain.Width("|…"))/cell), "…"
	}
	var beside, above plain.Block
	for _, row := range rows {
		cells := plain.Row(row.tiles[:shown], digits, func(i int) bool { return slices.Contains(row.marked, i) })
		if row.blank {
			cells = strings.Repeat(" "+strings.Repeat("_", digits)+" ", shown)
		}
		cells = "|" + cells + more
		beside, above = append(beside, cells+"  "+row.label), append(append(above, plain.Wrap(row.label, width)...), cells)
	}
	if beside.Width() > width {
		return above
	}
	return beside
}
