package stateview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// Tables returns the picture for DOT.
func (p picture) Tables(diagram.Look) (tables []diagram.Table) {
	var lines diagram.Table // neighbouring texts and rows share a table
	flush := func() {
		if lines.Rows != nil {
			tables, lines = append(tables, lines), diagram.Table{}
		}
	}
	addLine := func(text string, f scene.Font) {
		if flush(); text != "" {
			tables = append(tables, diagram.Table{Rows: [][]diagram.Cell{{{Text: text, Font: f, Fill: cmp.Or(p.tint, theme.Paper)}}}})
		}
	}
	if p.unfinished {
		p.result, p.printed = nil, nil
	}
	addLine(strings.Join(slices.Concat(p.call, p.result), " "), scene.Plain)
	addLine(p.note, scene.Quiet)
	for _, part := range p.parts {
		rows := p.tableRows(part)
		if part.Kind == state.Grid {
			addLine(p.heading(part), scene.Quiet)
			tables = append(tables, diagram.Table{Rows: rows})
			continue
		}
		lines.Rows = append(lines.Rows, append([]diagram.Cell{{Text: p.heading(part), Font: scene.Quiet, Fill: theme.Paper}}, rows[0]...))
	}
	if p.hasMore {
		lines.Rows = append(lines.Rows, []diagram.Cell{ellipsisCell})
	}
	flush()
	for _, line := range p.printed {
		addLine(printedSign+" "+line, scene.Code)
	}
	return tables
}

var ellipsisCell = diagram.Cell{Text: "…", Font: scene.Quiet, Fill: theme.Paper}

func (p picture) tableRows(part part) (rows [][]diagram.Cell) {
	if part.top > 0 {
		rows = append(rows, []diagram.Cell{ellipsisCell})
	}
	for r, row := range part.Rows {
		var cells []diagram.Cell
		if part.left > 0 {
			cells = append(cells, ellipsisCell)
		}
		for c, cell := range row {
			shown := styled(cell, part)
			if part.overview {
				shown.Text = cellText(cell, part.Kind)
			}
			shown.Text = scene.Plain.Clip(shown.Text, 2*widestLabel)
			if cell.Changed {
				shown.Fill = changedStyle.Fill
			}
			if tag, rejected := p.rejected[square{part.index, part.top + r, part.left + c}]; rejected {
				shown.Text, shown.Font = tag.Sign(), scene.Strong.In(tag.Color)
			}
			cells = append(cells, shown)
		}
		if part.right {
			cells = append(cells, ellipsisCell)
		}
		if cells == nil { // DOT has no empty rows
			cells = []diagram.Cell{{Fill: theme.Paper}}
		}
		rows = append(rows, cells)
	}
	if part.below {
		rows = append(rows, []diagram.Cell{ellipsisCell})
	}
	return rows
}
