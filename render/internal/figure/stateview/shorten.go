package stateview

import (
	"slices"
	"unicode"

	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// The most of a state that a figure shows. The rest gives way to an ellipsis.
const (
	mostParts, mostRows    = 6, 13
	widestPart, widestCell = 250, 64
)

// A grid too large for text, of up to so many rows and columns, is drawn whole at about this size.
const largestOverview, overviewSide = 64, 130

// A part is a [state.Part], cut down to a window of its cells.
type part struct {
	state.Part
	index        int  // among the state's parts
	top, left    int  // the place in the whole part of the window's first cell
	below, right bool // there is more on these sides
	overview     bool // a large grid is whole, but shows only its colours
	cellWidth    float64
}

// picture returns a node's state, shortened around what has changed. Without a state it has no parts.
func (s *survey) picture(id search.ID) picture {
	if known, found := s.pictures.Load(id); found {
		return known.(picture)
	}
	var p picture
	for i, whole := range state.Of(s.tree, id) {
		focus := square{part: -1}
		for r, row := range whole.Rows {
			for c, cell := range row {
				row[c].Empty = cell.Empty || whole.Kind == state.Grid && s.background[whole.Name] == cell.Text
				if cell.Changed {
					focus = square{i, r, c}
					p.changes = append(p.changes, focus)
				}
			}
		}
		p.parts = append(p.parts, shortened(whole, i, focus))
	}
	p.dropParts()
	s.pictures.Store(id, p)
	return p
}

// backgrounds gives, by the grid's name, a sign such as "#" that fills a whole grid of the first state. It stands for an empty square.
func backgrounds(t search.Tree) map[string]string {
	signs := map[string]string{}
	for _, part := range state.Of(t, 0) {
		cells := slices.Concat(part.Rows...)
		if part.Kind != state.Grid || len(cells) < 4 || len(cells[0].Text) != 1 || !unicode.IsPunct(rune(cells[0].Text[0])) {
			continue
		}
		if !slices.ContainsFunc(cells, func(c state.Cell) bool { return c.Text != cells[0].Text }) {
			signs[part.Name] = cells[0].Text
		}
	}
	return signs
}

// dropParts keeps the first parts, and of those the changed ones first.
func (p *picture) dropParts() {
	if len(p.parts) <= mostParts {
		return
	}
	var changed, others []part
	for _, part := range p.parts {
		_, found := slices.BinarySearchFunc(p.changes, part.index, func(s square, index int) int { return s.part - index })
		if found {
			changed = append(changed, part)
		} else {
			others = append(others, part)
		}
	}
	p.parts, p.hasMore = append(changed, others...)[:mostParts-1], true
	slices.SortFunc(p.parts, func(a, b part) int { return a.index - b.index })
}

func shortened(whole state.Part, index int, focus square) part {
	p := part{Part: whole, index: index, cellWidth: cellSide}
	p.Name = scene.Quiet.Shorten(p.Name, widestBadge)
	if p.Kind == state.Text {
		return p
	}
	columns := 0
	for _, row := range whole.Rows {
		columns = max(columns, len(row))
	}
	if min(columns, len(whole.Rows)) > mostRows && max(columns, len(whole.Rows)) <= largestOverview {
		p.overview, p.cellWidth = true, max(3, overviewSide/float64(max(columns, len(whole.Rows))))
		return p
	}
	p.top = windowStart(focus.row, mostRows, len(whole.Rows))
	rows := whole.Rows[p.top:min(len(whole.Rows), p.top+mostRows)]
	for _, row := range rows {
		for c := range row {
			row[c].Text = cellText(row[c], p.Kind)
			p.cellWidth = max(p.cellWidth, min(widestCell, scene.Strong.Width(row[c].Text))+5)
		}
	}
	shown := int(widestPart / p.cellWidth)
	p.left = windowStart(focus.column, shown, columns)
	p.Rows, p.below, p.right = nil, p.top+len(rows) < len(whole.Rows), p.left+shown < columns
	for _, row := range rows {
		row = slices.Clone(row[min(len(row), p.left):min(len(row), p.left+shown)])
		for c := range row {
			row[c].Text = scene.Strong.Shorten(row[c].Text, widestCell)
		}
		p.Rows = append(p.Rows, row)
	}
	return p
}

// windowStart places a window so that it holds focus, and starts at 0 if it can.
func windowStart(focus, window, length int) int {
	if focus < window {
		return 0
	}
	return min(focus-window/2, length-window)
}

// cellText abbreviates truth values, of which programs keep long rows.
func cellText(c state.Cell, kind state.Kind) string {
	switch {
	case c.Empty && kind == state.Grid:
		return ""
	case c.Text == "true":
		return "T"
	case c.Text == "false" && c.Empty:
		return "F"
	}
	return c.Text
}
