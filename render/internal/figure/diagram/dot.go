package diagram

import (
	"bufio"
	"cmp"
	"fmt"
	"html"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

var dotShapes = [...]string{
	Box: `box, style=filled`, DashedBox: `box, style="filled,dashed"`, Stack: `box3d, style=filled`, Rounded: `box, style="filled,rounded"`,
	Slanted: `polygon, sides=4, skew=0.15, style=filled`, DogEared: `note, style=filled`, Octagon: `octagon, style=filled`, Hexagon: `hexagon, style=filled`,
}

// WriteDOT writes the diagram for stock Graphviz, with its pictures as tables.
func (d Diagram) WriteDOT(w io.Writer, palette *theme.Palette) error {
	out := dotWriter{bufio.NewWriter(w), d, palette}
	rankdir := "TB"
	if d.Arrangement == Sideways {
		rankdir = "LR"
	}
	fmt.Fprintf(out, "digraph tiletree {\n  graph [rankdir=%s, ordering=out, nodesep=0.2, pad=0.25, bgcolor=%q, fontname=Helvetica, labelloc=t];\n",
		rankdir, palette[theme.Paper])
	if d.Canvas.Fixed() {
		fmt.Fprintf(out, "  graph [size=\"%g,%g!\", dpi=96];\n", d.Canvas.W/96, d.Canvas.H/96)
	}
	fmt.Fprintf(out, "  label=<%s>;\n", out.heading())
	fmt.Fprintf(out, "  node [shape=plain, fontname=Helvetica, fontcolor=%q];\n", palette[theme.Ink])
	fmt.Fprintf(out, "  edge [arrowhead=none, color=%q, fontname=Helvetica, fontcolor=%q];\n", palette[theme.Line], palette[theme.Ink])
	for i, n := range d.Nodes {
		out.node(i, n)
	}
	for _, e := range d.Edges {
		out.edge(e)
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

// A dotWriter leaves write errors to its Flush.
type dotWriter struct {
	*bufio.Writer
	Diagram
	palette *theme.Palette
}

func (w dotWriter) name(i int) string {
	if id := w.Nodes[i].ID; id != "" {
		return strconv.Quote("n" + id)
	}
	return "stub" + strconv.Itoa(i)
}

func (w dotWriter) heading() string {
	title := scene.Font{Size: 22, Bold: true, Color: theme.Ink}
	if w.Bare {
		w.Title, w.Subtitle = "", ""
	}
	if w.NoLegend {
		w.Keys, w.Nodes, w.Note = nil, nil, ""
	}
	rows := w.row(w.Title, title) + w.row(w.Subtitle, scene.Quiet) + w.row(w.Warning, scene.Strong.In(theme.Alert))
	var keys, swatches string
	for _, key := range w.Keys {
		if key.Sign != "" {
			keys += fmt.Sprintf(`<TR><TD ALIGN="LEFT">%s   %s</TD></TR>`,
				w.text(key.Sign, scene.Strong.In(cmp.Or(key.Color, theme.Ink))), w.text(key.Words, scene.Quiet))
		}
	}
	for _, c := range w.swatches() {
		swatches += fmt.Sprintf(`<TD BGCOLOR="%s">%s</TD>`, w.palette[c.Fill], w.text(c.Text, c.Font))
	}
	if keys != "" {
		rows += "<TR><TD>" + table(keys) + "</TD></TR>"
	}
	if swatches != "" {
		rows += "<TR><TD>" + table("<TR>"+swatches+"</TR>") + "</TD></TR>"
	}
	return table(rows + w.row(w.Note, scene.Quiet) + `<TR><TD HEIGHT="14"></TD></TR>`)
}

func (w dotWriter) node(i int, n Node) {
	if n.Pending {
		n = Node{Number: n.Number, Caption: n.Caption, Tag: Tag{Shape: DashedBox, Lines: []string{pendingSign}}}
	}
	n.Faded = n.Faded || n.Ghost
	fmt.Fprintf(w, "  %s [", w.name(i))
	if n.Picture == nil && n.Tag.Empty() && n.Heading() == "" && n.Remarks == nil {
		fmt.Fprintln(w, `shape=point, width=0, label=""];`)
		return
	}
	if !n.Tag.Empty() && (n.Picture == nil || n.Tag.Color != theme.None) {
		fmt.Fprintf(w, "shape=%s, margin=0.06, color=%q, fillcolor=%q, ",
			dotShapes[n.Tag.Shape], w.palette[cmp.Or(n.Highlight, n.Tag.Color, theme.Line)], w.palette[n.Tag.Color.Soft()])
	}
	if n.Picture == nil && slices.Contains([]Shape{Slanted, Octagon, Hexagon}, n.Tag.Shape) {
		// Graphviz would draw a polygon twice the size of its words. The factors allow for any font.
		const pointsPerInch = 72
		c := n.card(Downward, true)
		fmt.Fprintf(w, "fixedsize=shape, width=%.2f, height=%.2f, ", 1.3*c.W/pointsPerInch, 1.15*c.H/pointsPerInch)
	}
	rows := w.row(n.Heading(), scene.Strong.In(cmp.Or(n.Highlight, theme.Ink)))
	if n.Picture != nil {
		rows += `<TR><TD PORT="board">` + w.picture(n) + "</TD></TR>"
	}
	rows += w.row(n.Tag.Name, scene.Strong.In(cmp.Or(n.Tag.Color, theme.Ink)))
	for _, line := range n.Tag.Lines {
		rows += w.row(line, scene.Plain)
	}
	for _, remark := range n.Remarks {
		if remark.Mark.Color != theme.None {
			remark.Text = remark.Mark.Sign() + " " + remark.Text
		}
		rows += w.row(remark.Text, scene.Quiet)
	}
	fmt.Fprintf(w, "label=<%s>];\n", table(rows))
}

func (w dotWriter) edge(e Edge) {
	var attributes []string
	if e.Highlight != theme.None {
		attributes = append(attributes, fmt.Sprintf("color=%q, penwidth=%d", w.palette[e.Highlight], highlightWidth))
	}
	if w.isStrip() { // the pictures stand level, whatever is written beneath them
		attributes = append(attributes, `tailport="board:e", headport="board:w"`)
	}
	if e.Dashed || e.Ghost {
		attributes = append(attributes, "style=dashed")
	}
	if e.Back {
		attributes = append(attributes, "dir=back, arrowtail=normal")
	}
	if e.Label != "" {
		attributes = append(attributes, "label=< "+w.text(e.Label, scene.Strong)+" >")
	}
	fmt.Fprintf(w, "  %s -> %s", w.name(e.From), w.name(e.To))
	if attributes != nil {
		fmt.Fprintf(w, " [%s]", strings.Join(attributes, ", "))
	}
	fmt.Fprintln(w, ";")
}

// isStrip reports whether the diagram is one row of pictures.
func (d Diagram) isStrip() bool {
	return d.Arrangement == Sideways && d.Nodes[len(d.Nodes)-1].Level == len(d.Nodes)-1 &&
		!slices.ContainsFunc(d.Nodes, func(n Node) bool { return n.Picture == nil || n.Pending })
}

func table(rows string) string {
	return `<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="1">` + rows + "</TABLE>"
}

func (w dotWriter) row(words string, f scene.Font) string {
	if scene.Clean(words) == "" {
		return ""
	}
	return "<TR><TD>" + w.text(words, f) + "</TD></TR>"
}

// text doubles each backslash, as Graphviz would take \G and its like for names.
func (w dotWriter) text(words string, f scene.Font) string {
	words = strings.ReplaceAll(html.EscapeString(scene.Clean(words)), `\`, `\\`)
	if words == "" {
		return "" // an empty element is a syntax error
	}
	if f.Bold {
		words = "<B>" + words + "</B>"
	}
	return fmt.Sprintf(`<FONT COLOR="%s" POINT-SIZE="%.0f">%s</FONT>`, w.palette[f.Color], f.Size, words)
}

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
