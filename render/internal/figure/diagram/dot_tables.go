package diagram

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

func (w dotWriter) picture(n Node) string {
	tables := n.Picture.Tables(n.Look)
	if len(tables) == 1 {
		return w.cells(tables[0], n.Look)
	}
	var rows string
	for _, t := range tables {
		rows += "<TR><TD>" + w.cells(t, n.Look) + "</TD></TR>"
	}
	return table(rows)
}

func (w dotWriter) cells(t Table, look Look) string {
	border, style := 1, ""
	if look.Highlight != theme.None {
		border = highlightWidth
	}
	if look.Faded {
		style = ` STYLE="dashed"`
	}
	tableSize, cellSize, padding := "", "", 2
	if t.CellSide > 0 {
		length := func(cells int) int { return cells*(t.CellSide+1) + 1 + 2*border }
		tableSize = fmt.Sprintf(` FIXEDSIZE="TRUE" WIDTH="%d" HEIGHT="%d"`, length(len(t.Rows[0])), length(len(t.Rows)))
		cellSize, padding = fmt.Sprintf(` WIDTH="%[1]d" HEIGHT="%[1]d"`, t.CellSide), 0
	}
	var out strings.Builder
	fmt.Fprintf(&out, `<TABLE%s BORDER="%d"%s COLOR="%s" CELLBORDER="0" CELLSPACING="1" CELLPADDING="%d">`,
		tableSize, border, style, w.palette[cmp.Or(look.Highlight, theme.Line)], padding)
	for _, row := range t.Rows {
		out.WriteString("\n    <TR>")
		for _, c := range row {
			fmt.Fprintf(&out, `<TD%s BGCOLOR="%s">%s</TD>`, cellSize, w.palette[c.Fill], w.text(c.Text, c.Font))
		}
		out.WriteString("</TR>")
	}
	return out.String() + "</TABLE>"
}
