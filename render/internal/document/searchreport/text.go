package searchreport

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/trace/search"
)

// The figures as text, for a terminal and for Markdown without files.

const (
	mostCells   = 12 // of a row, and rows of a grid
	longestCell = 16
)

func cellText(c state.Cell, kind state.Kind) string {
	if c.Faded {
		return "_"
	}
	if c.Empty && kind == state.Grid {
		return "·"
	}
	if kind == state.Text {
		return shortLine(c.Text, 3*longestCell)
	}
	return cmp.Or(shortLine(c.Text, longestCell), "·")
}

// rowTexts returns a part's rows, with all cells padded to one width.
func rowTexts(p state.Part) []string {
	rows, width := p.Rows[:min(len(p.Rows), mostCells)], 0
	for _, row := range rows {
		for _, c := range row[:min(len(row), mostCells)] {
			width = max(width, plain.Width(cellText(c, p.Kind)))
		}
	}
	var lines []string
	for _, row := range rows {
		var cells []string
		for _, c := range row[:min(len(row), mostCells)] {
			cells = append(cells, plain.PadLeft(cellText(c, p.Kind), width))
		}
		if len(row) > mostCells {
			cells = append(cells, "…")
		}
		lines = append(lines, strings.Join(cells, " "))
	}
	if len(p.Rows) > mostCells {
		lines = append(lines, "…")
	}
	if p.Kind == state.Row {
		return []string{"[" + plain.OneLine(lines[0]) + "]"}
	}
	return lines
}

func namePrefix(p state.Part) string {
	name := shortLine(p.Name, longestCell)
	for _, first := range p.Origin {
		name += fmt.Sprintf("[%d..]", first)
	}
	if name == "" {
		return ""
	}
	return name + " = "
}

// parts returns a node's state, but for what its call spells out.
func (r report) parts(id search.ID) []state.Part {
	return slices.DeleteFunc(r.states.Of(id), func(p state.Part) bool { return p.InCall })
}

// oneLine returns a node's call and state, with slashes between a grid's rows.
func (r report) oneLine(n search.Node) string {
	var texts []string
	if n.Call != "" {
		texts = []string{plain.OneLine(n.Call)}
	}
	for _, p := range r.parts(n.ID) {
		texts = append(texts, namePrefix(p)+plain.OneLine(strings.Join(rowTexts(p), " / ")))
	}
	return strings.Join(texts, ", ")
}

// stateText returns a node's state under its caption.
func (r report) stateText(id search.ID) plain.Block {
	block := plain.Block{plain.Bold(r.caption(r.tree.Node(id)))}
	parts := r.parts(id)
	for _, p := range parts[:min(len(parts), mostCells)] {
		prefix := namePrefix(p)
		for _, line := range rowTexts(p) {
			block, prefix = append(block, prefix+line), strings.Repeat(" ", plain.Width(prefix))
		}
	}
	if len(parts) > mostCells {
		block = append(block, "…")
	}
	return block
}

func (r report) caption(n search.Node) string {
	if n.ID == search.NoNode {
		return "·"
	}
	name := shortLine(n.Label, 2*longestCell)
	if call := shortLine(n.Call, 3*longestCell); n.Label == n.Call || name == "" {
		name = call
	} else if call != "" {
		name += ": " + call
	}
	return strings.TrimSpace(fmt.Sprintf("#%d %s", n.ID, name))
}

// lineText returns the states along a line, with a gap for the middle of a long one.
func (r report) lineText(line []search.ID, width int) plain.Block {
	const atEachEnd = 6
	var blocks []plain.Block
	for i, id := range line {
		switch {
		case i < atEachEnd || i >= len(line)-atEachEnd:
			blocks = append(blocks, r.stateText(id))
		case i == atEachEnd:
			blocks = append(blocks, plain.Block{r.say("text.skipped", "Count", len(line)-2*atEachEnd)})
		}
	}
	return plain.Beside(width, blocks...)
}

// outline returns the tree, unfolded along the first levels of a line. A small tree of calls is whole.
func (r report) outline(line []search.ID) plain.Block {
	const mostLevels, mostCalls = 12, 40
	top := search.Top(r.tree)
	open := map[search.ID]bool{top: true}
	for id := search.ID(0); r.Recorded() && r.tree.Len() <= mostCalls && int(id) < r.tree.Len(); id++ {
		open[id] = r.tree.Node(id).Depth < mostLevels
	}
	for _, id := range line[:min(len(line), mostLevels)] {
		open[id] = true
	}
	return plain.Outline(top, func(id search.ID) (string, []search.ID, string) {
		n := r.tree.Node(id)
		text := r.caption(n) + r.remarks(n, open[id])
		if !open[id] {
			return text, nil, ""
		}
		var shown []search.ID
		children := search.Children(r.tree, id)
		for i, child := range children {
			if i < mostCells || open[child] {
				shown = append(shown, child)
			}
		}
		if len(shown) == len(children) {
			return text, shown, ""
		}
		return text, shown, r.say("text.siblings", "Count", len(children)-len(shown))
	})
}

func (r report) remarks(n search.Node, open bool) string {
	short := func(text string) string { return shortLine(text, 3*longestCell) }
	var remarks []string
	add := func(wanted bool, key string, value any) {
		if wanted {
			remarks = append(remarks, r.say("text."+key, "It", value))
		}
	}
	add(n.Solution, "solution", nil)
	add(n.Score != "", "score", string(n.Score))
	add(n.Value != "", "returns", short(r.spell(n.Value)))
	add(strings.TrimSpace(n.Printed) != "", "prints", short(strings.ReplaceAll(strings.TrimSpace(n.Printed), "\n", " / ")))
	add(n.Cached, "cached", nil)
	add(n.IsCut(), "cut", short(n.Cut.Reason))
	add(!open && n.Descendants > 0, "below", n.Descendants)
	if remarks == nil {
		return ""
	}
	return "  " + plain.Faint(strings.Join(remarks, ", "))
}
