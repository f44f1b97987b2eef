// Package section makes the parts that the report of 2048 and that of any other search share:
// the picture of the tree, the counts by depth, and the comparison of the rules.
package section

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// Tree returns the picture of a search, folded around its result. Text shows the outline, and never calls present.
func Tree[P view.TreePresenter](printer *msg.Printer, present func() P, outline func() plain.Block) page.Figure {
	return page.Figure{
		Name: "tree",
		Draw: func(width float64) (scene.Scene, error) {
			tree, err := view.Tree(present(), view.TreeOptions{Options: view.OnPage(printer, width)})
			if err != nil {
				return scene.Scene{}, err
			}
			return tree.Scene()
		},
		Text: func(int) plain.Block { return outline() },
	}
}

var columnCounts = map[string]func(search.Level) int64{
	"visited":   func(l search.Level) int64 { return l.Visited },
	"unchanged": func(l search.Level) int64 { return l.Unchanged },
	"distinct":  func(l search.Level) int64 { return l.Distinct },
	"cut":       func(l search.Level) int64 { return l.Cuts },
	"solutions": func(l search.Level) int64 { return l.Solutions },
}

// DepthsPerRow returns how many depths each row of [Depths] covers: one, unless the search is deep.
func DepthsPerRow(stats search.Stats) int {
	const mostRows = 24
	return (len(stats.ByDepth) + mostRows - 1) / mostRows
}

// Depths returns a Markdown table of the counts at each depth, and their total.
// Each column's heading is the message whose key is keyPrefix and the column's name.
func Depths(printer *msg.Printer, stats search.Stats, keyPrefix string, columns ...string) string {
	if DepthsPerRow(stats) > 1 { // a state may stand at several depths of one row, so distinct states do not add up
		columns = slices.DeleteFunc(slices.Clone(columns), func(column string) bool { return column == "distinct" })
	}
	var table strings.Builder
	addRow := func(name string, cell func(column string) string) {
		table.WriteString("| " + name + " |")
		for _, column := range columns {
			table.WriteString(" " + cell(column) + " |")
		}
		table.WriteString("\n")
	}
	addCounts := func(name string, levels ...search.Level) {
		addRow(name, func(column string) string {
			var sum int64
			for _, level := range levels {
				sum += columnCounts[column](level)
			}
			return msg.Number(sum)
		})
	}
	addRow(printer.Text(keyPrefix+"depth"), func(column string) string { return printer.Text(keyPrefix + column) })
	table.WriteString("|--:|" + strings.Repeat("--:|", len(columns)) + "\n")
	first := 0
	for levels := range slices.Chunk(stats.ByDepth, DepthsPerRow(stats)) {
		name := strconv.Itoa(first)
		if len(levels) > 1 {
			name = fmt.Sprintf("%d–%d", first, first+len(levels)-1)
		}
		addCounts(name, levels...)
		first += len(levels)
	}
	addCounts("**"+printer.Text("pruning.total")+"**", stats.Level)
	return table.String()
}

// A Comparison shows what each rule does alone, and added to those that are tried before it.
type Comparison struct {
	facts.Comparison
	Printer *msg.Printer
	Color   func(rule string) theme.Color
}

// A Row is one rule with its counts in words.
type Row struct {
	search.Rule
	Alone, Added string
}

// Rows returns a row for each rule.
func (c Comparison) Rows() (rows []Row) {
	for _, rule := range c.Rules {
		rows = append(rows, Row{rule, c.count(c.Alone[rule.Reason]), c.count(c.Added[rule.Reason])})
	}
	return rows
}

// PastLimit reports whether a count is missing.
func (c Comparison) PastLimit() bool {
	return slices.ContainsFunc(c.Rules, func(rule search.Rule) bool { return c.Alone[rule.Reason] == nil || c.Added[rule.Reason] == nil })
}

// Charts draws the nodes visited, with each rule alone and with the rules added up.
func (c Comparison) Charts() []page.Figure {
	return []page.Figure{
		BarChart("nodes-alone", c.Printer.Text("pruning.chart.alone"), c.Bars("", c.Alone)),
		BarChart("nodes-added", c.Printer.Text("pruning.chart.added"), c.Bars("+ ", c.Added)),
	}
}

// Bars returns a bar for the full tree, and one for each rule, labelled with the prefix and its name.
func (c Comparison) Bars(prefix string, visited map[string]*int64) []Bar {
	bars := []Bar{c.Bar(c.Printer.Text("pruning.chart.none"), &c.Full, theme.Dim)}
	for _, rule := range c.Rules {
		bars = append(bars, c.Bar(prefix+rule.Reason, visited[rule.Reason], c.Color(rule.Reason)))
	}
	return bars
}

// Bar shows a count as a share of the full tree.
func (c Comparison) Bar(label string, visited *int64, color theme.Color) Bar {
	bar := Bar{Label: label, Count: c.count(visited), Color: color}
	if visited != nil {
		bar.Share = float64(*visited) / float64(c.Full)
	}
	return bar
}

func (c Comparison) count(visited *int64) string {
	if visited == nil {
		return c.Printer.Text("pruning.past-limit")
	}
	return msg.Number(*visited)
}
