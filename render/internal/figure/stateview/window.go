package stateview

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// The most of a state that a figure shows. The rest gives way to an ellipsis.
const (
	mostParts, mostRows    = 6, 13
	widestPart, widestCell = 250, 240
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
	painted      func() scene.Scene // its cells with no marks, which every fold of a tree measures again
	indexes      string             // such as "[1..5]", if margins were trimmed or the first cell is out of sight
}

// standsAlone reports whether a part tells a node from others without its call, as a row of flags does not.
func (p part) standsAlone() bool {
	return p.Kind == state.Grid || p.Kind == state.Row && !slices.ContainsFunc(p.Rows[0], func(c state.Cell) bool { return c.Text == "T" || c.Text == "F" })
}

// picture returns a node's state, shortened around what has changed. Without a state it has no parts.
func (s *survey) picture(id search.ID) picture {
	if known, found := s.pictures.Load(id); found {
		return known.(picture)
	}
	n, parts := s.tree.Node(id), s.states.Of(id)
	p := picture{partial: n.Partial}
	if parts == nil {
		parts, p.ofParent = s.states.TriedOn(id), true
	}
	for i, whole := range parts {
		if whole.InCall {
			continue
		}
		changes, usual := changesIn(whole, i), s.sample().of[whole.Name].firstChange
		focus := usual
		if changes != nil {
			focus, p.changes = changes[len(changes)-1], append(p.changes, changes...)
		}
		part := s.windowOf(whole, i, usual, focus)
		part.painted = sync.OnceValue(func() scene.Scene { return picture{}.paintCells(part) })
		p.parts = append(p.parts, part)
	}
	p.dropParts()
	s.pictures.Store(id, p)
	return p
}

func changesIn(part state.Part, index int) (changes []square) {
	for r, row := range part.Rows {
		for c, cell := range row {
			if cell.Changed {
				changes = append(changes, square{index, r, c})
			}
		}
	}
	return changes
}

// keep drops all parts but some. It leaves alone the slices, which the survey's own picture shares.
func (p *picture) keep(wanted func(part) bool) {
	parts := p.parts
	p.parts, p.dropped, p.hasMore = nil, slices.Clone(p.dropped), false
	for _, part := range parts {
		if wanted(part) {
			p.parts = append(p.parts, part)
		} else {
			p.dropped = append(p.dropped, part.Name)
		}
	}
}

// dropParts keeps the first parts, and of those the changed ones first.
func (p *picture) dropParts() {
	if len(p.parts) <= mostParts {
		return
	}
	var changed, others []int
	for _, part := range p.parts {
		if _, found := slices.BinarySearchFunc(p.changes, part.index, func(s square, index int) int { return s.part - index }); found {
			changed = append(changed, part.index)
		} else {
			others = append(others, part.index)
		}
	}
	kept := append(changed, others...)[:mostParts-1]
	p.keep(func(part part) bool { return slices.Contains(kept, part.index) })
	p.hasMore = true
}

func (s *survey) windowOf(whole state.Part, index int, usual, focus square) part {
	p := part{Part: whole, index: index, cellWidth: cellSide}
	if p.Kind == state.Text {
		return p
	}
	columns := 0
	for _, row := range whole.Rows {
		columns = max(columns, len(row))
	}
	if min(columns, len(whole.Rows)) > mostRows && max(columns, len(whole.Rows)) <= largestOverview {
		p.overview, p.cellWidth = true, max(3, overviewSide/float64(max(columns, len(whole.Rows))))
		p.right = slices.ContainsFunc(whole.Rows[0], func(c state.Cell) bool { return c.Missing })
		p.below = slices.ContainsFunc(whole.Rows[len(whole.Rows)-1], func(c state.Cell) bool { return c.Missing })
		p.indexes = p.spellIndexes()
		return p
	}
	p.top = windowStart(usual.row, focus.row, mostRows, len(whole.Rows))
	rows := whole.Rows[p.top:min(len(whole.Rows), p.top+mostRows)]
	for _, row := range rows {
		for c := range row {
			if row[c].Object {
				row[c].Text = state.SketchItem(search.Value(row[c].Text), s.header.Source.File)
			}
			row[c].Text = scene.Strong.Clip(cellText(row[c], p.Kind), widestCell)
			p.cellWidth = max(p.cellWidth, scene.Strong.Width(row[c].Text)+5)
		}
	}
	shown := int(widestPart / p.cellWidth)
	p.left = windowStart(usual.column, focus.column, shown, columns)
	p.Rows, p.below, p.right = nil, p.top+len(rows) < len(whole.Rows), p.left+shown < columns
	for _, row := range rows {
		p.Rows = append(p.Rows, row[min(len(row), p.left):min(len(row), p.left+shown)])
	}
	p.indexes = p.spellIndexes()
	return p
}

// spellIndexes returns the program's indexes of the cells in sight, unless they start at 0 and no margin was trimmed.
func (p part) spellIndexes() string {
	rows, columns := 0, 0
	for _, row := range p.Rows {
		count := len(slices.DeleteFunc(slices.Clone(row), func(c state.Cell) bool { return c.Missing }))
		if columns = max(columns, count); count > 0 || len(row) == 0 {
			rows++
		}
	}
	firsts, counts := []int{p.top, p.left}, []int{rows, columns}
	if p.Kind == state.Row {
		firsts, counts = firsts[1:], counts[1:]
	}
	for i, origin := range p.Origin {
		firsts[i] += origin
	}
	if slices.Max(firsts) == 0 && p.Origin == nil || columns == 0 || p.Unindexed {
		return ""
	}
	var text strings.Builder
	for i, first := range firsts {
		if counts[i] == 1 {
			fmt.Fprintf(&text, "[%d]", first)
		} else {
			fmt.Fprintf(&text, "[%d..%d]", first, first+counts[i]-1)
		}
	}
	return text.String()
}

// windowStart places a window so that it holds focus. It stays around the usual place while it can, so that pictures compare.
func windowStart(usual, focus, window, length int) int {
	around := func(at int) int {
		if at < window {
			return 0
		}
		return max(0, min(at-window/2, length-window))
	}
	if start := around(usual); start <= focus && focus < start+window {
		return start
	}
	return around(focus)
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
