package stateview

import (
	"maps"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// The pitch of cells with one character, and of those with none.
const cellSide, smallCellSide = 19, 12

var (
	changedStyle = scene.Style{Fill: theme.AccentSoft, Stroke: theme.Accent, Width: 1.3}
	fadedStyle   = scene.Style{Fill: theme.Paper, Stroke: theme.Line, Width: 0.7, Dashed: true}
)

// styled gives a cell its font and fill. In a grid, a number has a pale colour that depends on its value alone.
func styled(c state.Cell, part part) diagram.Cell {
	cell := diagram.Cell{Text: c.Text, Font: scene.Plain, Fill: theme.Panel}
	switch kind := part.Kind; {
	case c.Faded:
		cell.Font, cell.Fill = scene.Plain.In(theme.Line), fadedStyle.Fill
	case isBlank(c):
		cell.Font = scene.Quiet
	case part.Box > 0, c.Text == "0": // a grid's boxes say more than colours would, and a 0 is seldom news
	case kind == state.Grid && c.Number != nil:
		cell.Fill = theme.Tile(c.Rank()).Soft()
	case kind == state.Grid:
		cell.Font, cell.Fill = scene.Strong, theme.Dim
	}
	cell.Font.Bold = cell.Font.Bold || c.Changed
	return cell
}

// isBlank also takes the characters with which programs fill the background of a grid of letters.
func isBlank(c state.Cell) bool {
	return c.Empty || c.Missing || slices.Contains([]string{".", "_", "-", " ", ""}, c.Text)
}

// cells paints a grid or a row.
func (p picture) cells(part part) scene.Scene {
	if p.rejected == nil && !p.colorsOnly {
		return part.painted()
	}
	return p.paintCells(part)
}

func (p picture) paintCells(part part) scene.Scene {
	paint := p.table
	if part.overview {
		paint = overview
	}
	s := paint(part)
	if s.W == 0 {
		return scene.Label("[ ]", scene.Quiet).Padded(3, 0)
	}
	return scene.Column(scene.Middle, 0, ellipsis(part.top > 0), scene.Row(scene.Middle, 0, ellipsis(part.left > 0), s, ellipsis(part.right)), ellipsis(part.below))
}

// table paints each cell by itself.
func (p picture) table(part part) scene.Scene {
	small := p.colorsOnly && part.Kind == state.Grid
	w, h := part.cellWidth, float64(cellSide)
	if small {
		w, h = smallCellSide, smallCellSide
	}
	var s scene.Scene
	for r, row := range part.Rows {
		for c, cell := range row {
			box := scene.Rect{X: float64(c)*w + 0.6, Y: float64(r)*h + 0.6, W: w - 1.2, H: h - 1.2, Radius: 2}
			if small {
				s.Add(smallCell(cell, box)...)
			} else {
				s.Add(fullCell(cell, part, box)...)
			}
			if tag, rejected := p.rejected[square{part.index, part.top + r, part.left + c}]; rejected {
				s.Place(tag.Mark(0.6*h).Centered(w, h), float64(c)*w, float64(r)*h)
			}
		}
		s.W, s.H = max(s.W, float64(len(row))*w), float64(r+1)*h
	}
	if part.Box > 0 && part.left == 0 && !part.right {
		line := scene.Style{Stroke: theme.Ink, Width: 1.1}
		for i := 0; i <= len(part.Rows); i += part.Box {
			x, y := float64(i)*w, float64(i)*h
			s.Add(scene.Polyline(line, scene.Point{X: x}, scene.Point{X: x, Y: s.H}), scene.Polyline(line, scene.Point{Y: y}, scene.Point{X: s.W, Y: y}))
		}
	}
	return s
}

func fullCell(c state.Cell, part part, box scene.Rect) []scene.Item {
	cell := styled(c, part)
	box.Fill = cell.Fill
	if c.Faded {
		box.Style = fadedStyle
	}
	if c.Changed {
		box.Style = changedStyle
	}
	if cell.Text == "" {
		return []scene.Item{box}
	}
	at := scene.Point{X: box.X + box.W/2, Y: box.Y + box.H/2}
	if cell.Text == "Q" {
		at.Y -= 1.4 // for its tail
	}
	return []scene.Item{box, scene.Text{At: at, Align: scene.Middle, Words: cell.Text, Font: cell.Font}}
}

func smallCell(c state.Cell, box scene.Rect) []scene.Item {
	box.Fill = theme.Panel
	if !isBlank(c) {
		box.Fill = smallFill(c)
	}
	if c.Changed {
		box.Stroke, box.Width = changedStyle.Stroke, 2
	}
	return []scene.Item{box}
}

// overview paints a large grid with one mosaic for each colour, and frames its changes if they are few.
func overview(part part) scene.Scene {
	const mostFramed = 4
	pitch := part.cellWidth
	s := scene.Scene{H: float64(len(part.Rows)) * pitch}
	mosaics, frames := map[theme.Color]scene.Mosaic{}, []scene.Item{}
	for r, row := range part.Rows {
		s.W = max(s.W, float64(len(row))*pitch)
		for c, cell := range row {
			fill := theme.Panel
			if !isBlank(cell) {
				fill = smallFill(cell)
			}
			mosaics[fill] = scene.Mosaic{Pitch: pitch, Side: 0.9 * pitch, Fill: fill, Squares: append(mosaics[fill].Squares, [2]uint8{uint8(r), uint8(c)})}
			if cell.Changed && len(frames) <= mostFramed {
				frame := scene.Style{Stroke: changedStyle.Stroke, Width: 1.6}
				frames = append(frames, scene.Rect{X: float64(c)*pitch - 1.5, Y: float64(r)*pitch - 1.5, W: pitch + 3, H: pitch + 3, Radius: 2, Style: frame})
			}
		}
	}
	for _, fill := range slices.Sorted(maps.Keys(mosaics)) {
		s.Add(mosaics[fill])
	}
	if len(frames) <= mostFramed {
		s.Add(frames...)
	}
	return s
}

// smallFill returns the usual marks of an occupied square a colour that shows even when it is tiny.
func smallFill(c state.Cell) theme.Color {
	if slices.Contains([]string{"Q", "T", "true", "1"}, c.Text) {
		return theme.Ink
	}
	return theme.Tile(c.Rank())
}

// ellipsis returns three dots, if they are needed. They are shapes, so that they take little room.
func ellipsis(needed bool) scene.Scene {
	if !needed {
		return scene.Scene{}
	}
	dot := scene.Scene{W: 2.4, H: 2.4}.Boxed(scene.Style{Fill: theme.Muted}, 1.2)
	return scene.Row(scene.Middle, 2, dot, dot, dot).Padded(3, 4)
}

// Swatches returns the first few values of the grids that have no text.
func (p picture) Swatches() (swatches []diagram.Cell) {
	const most = 12
	for _, part := range p.parts {
		if !part.overview && (!p.colorsOnly || part.Kind != state.Grid) {
			continue
		}
		for _, c := range slices.Concat(part.Rows...) {
			if isBlank(c) || len(swatches) == most {
				continue
			}
			fill := smallFill(c)
			swatch := diagram.Cell{Text: scene.Strong.Clip(c.Text, widestCell), Font: scene.Strong.In(fill.TextOn()), Fill: fill}
			if !slices.Contains(swatches, swatch) {
				swatches = append(swatches, swatch)
			}
		}
	}
	return swatches
}
