package scene

import (
	"math"
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
)

// Arrow returns a straight arrow whose tip is at to.
func Arrow(from, to Point, color theme.Color, width float64) Path {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	alongX, alongY := (to.X-from.X)/length, (to.Y-from.Y)/length
	at := func(along, across float64) Point {
		return Point{from.X + along*alongX - across*alongY, from.Y + along*alongY + across*alongX}
	}
	neck, shaft, barb := max(0, length-3.6*width), width/2, 1.9*width
	return Polygon(Style{Fill: color}, at(0, shaft), at(neck, shaft), at(neck, barb), to, at(neck, -barb), at(neck, -shaft), at(0, -shaft))
}

// BentArrow leaves and arrives straight down, so that long arrows side by side can be told apart at their ends.
func BentArrow(from, to Point, color theme.Color) []Item {
	neck := Point{X: to.X, Y: to.Y - 8}
	shaft := Path{Style: Style{Stroke: color, Width: 1.6}}
	shaft.MoveTo(from)
	shaft.CurveTo(Point{X: from.X, Y: neck.Y - 10}, Point{X: to.X, Y: from.Y + 10}, neck)
	return []Item{shaft, Arrow(neck, to, color, 2)}
}

// paintMotions draws an arrow from each tile that slides to the cell where it stops.
// The arrows run beside the numbers, on as many tracks as a lane needs to keep them apart.
func (p *boardPainter) paintMotions() {
	const mostTracks, fewArrows = 4, 16
	sliding := slices.DeleteFunc(slices.Clone(p.Motions), func(m board.Motion) bool { return m.From == m.To })
	if len(sliding) == 0 {
		return
	}
	tracks := p.tracksOf(sliding)
	crowded := slices.Max(tracks) >= mostTracks || p.board.Size() > largestRounded && len(sliding) > fewArrows
	for i, m := range sliding {
		// Each end is given as a distance along the slide from the tile's centre, in cells.
		tail, tip, across, width := 0.12, float64(distance(m))-0.06, trackOffset(m, tracks[i]%mostTracks), 0.045
		switch {
		case crowded && p.numbered:
			tail, tip, across, width = -0.28, 0.28, trackOffset(m, 0), 0.06
		case crowded:
			tail, tip, across, width = -0.34, 0.34, 0, 0.12
		case p.hasClearRun(m):
			tail, across, width = 0.48, 0, 0.06
			tip += 0.18
		}
		arrow := Arrow(p.pointOn(m, tail, across), p.pointOn(m, tip, across), theme.Ink, width*p.pitch)
		if crowded {
			_, arrow.Fill = p.colors(m.From)
			p.Add(arrow)
			continue
		}
		halo := arrow // keeps the arrow plain on a dark tile
		halo.Stroke, halo.Width = theme.Paper, 0.05*p.pitch
		p.Add(halo, arrow)
	}
}

func distance(m board.Motion) int {
	return max(m.From.Row-m.To.Row, m.To.Row-m.From.Row, m.From.Col-m.To.Col, m.To.Col-m.From.Col)
}

func heading(m board.Motion) (rows, cols int) {
	return (m.To.Row - m.From.Row) / distance(m), (m.To.Col - m.From.Col) / distance(m)
}

// tracksOf assigns each motion the first track on which it overlaps no earlier one. A clear run needs none.
func (p *boardPainter) tracksOf(sliding []board.Motion) []int {
	type stretch struct {
		leaving board.Cell
		track   int
	}
	taken, tracks := map[stretch]bool{}, make([]int, len(sliding))
	for i, m := range sliding {
		if p.hasClearRun(m) {
			continue
		}
		cells := cellsOf(m)[:distance(m)]
		for slices.ContainsFunc(cells, func(c board.Cell) bool { return taken[stretch{c, tracks[i]}] }) {
			tracks[i]++
		}
		for _, c := range cells {
			taken[stretch{c, tracks[i]}] = true
		}
	}
	return tracks
}

// cellsOf returns the cells that a tile passes, with both ends.
func cellsOf(m board.Motion) []board.Cell {
	rows, cols := heading(m)
	cells := make([]board.Cell, distance(m)+1)
	for i := range cells {
		cells[i] = board.Cell{Row: m.From.Row + i*rows, Col: m.From.Col + i*cols}
	}
	return cells
}

// hasClearRun reports whether a tile slides over empty cells only, so that its arrow can take the middle of the lane.
func (p *boardPainter) hasClearRun(m board.Motion) bool {
	return !slices.ContainsFunc(cellsOf(m)[1:], func(c board.Cell) bool { return p.board.At(c) != 0 })
}

// trackOffset returns a track's distance from the middle of its lane, in cells. Tracks alternate between the two sides.
func trackOffset(m board.Motion, track int) float64 {
	offsets := [...]float64{0.31, -0.31, 0.44, -0.44}
	if m.From.Col == m.To.Col { // numbers are wider than they are tall
		offsets = [...]float64{0.36, -0.36, 0.46, -0.46}
	}
	return offsets[track]
}

func (p *boardPainter) pointOn(m board.Motion, along, across float64) Point {
	r := p.cellRect(m.From)
	rows, cols := heading(m)
	x, y := float64(cols), float64(rows)
	return Point{r.X + r.W/2 + p.pitch*(along*x+across*y*y), r.Y + r.H/2 + p.pitch*(along*y+across*x*x)}
}

// numberBesideArrows is the greatest width of a number, as a share of the pitch, that leaves the tracks of a column clear.
const numberBesideArrows = 0.56

// SideForMotions is like [SideFor], for a board with arrows.
func SideForMotions(size int, largest int64, textSize float64) float64 {
	widest := Font{Size: textSize, Bold: true}.Width(strconv.FormatInt(largest, 10))
	return max(widest/numberBesideArrows, textSize/0.46) * (float64(size) + cellGap)
}

// besideArrows returns the size at which a number keeps clear of the arrows, if the board has any.
func (p *boardPainter) besideArrows(number string, f Font) float64 {
	if !slices.ContainsFunc(p.Motions, func(m board.Motion) bool { return m.From.Row != m.To.Row }) {
		return f.Size
	}
	return min(f.Size, max(SmallestNumber, f.Size*numberBesideArrows*p.pitch/f.Width(number)))
}
