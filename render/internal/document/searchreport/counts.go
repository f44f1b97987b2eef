package searchreport

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/document/section"
	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// Depths counts the nodes of each depth, in the columns that have something to say.
func (r report) Depths() string {
	totals := map[string]int64{"visited": r.Visited, "cut": r.Cuts, "solutions": r.Solutions, "distinct": r.Repeats}
	columns := slices.DeleteFunc([]string{"visited", "cut", "solutions", "distinct"}, func(column string) bool { return totals[column] == 0 })
	return section.Depths(r.printer, r.Stats, "searchreport.column.", columns...)
}

// DepthsPerRow is more than one for a deep search.
func (r report) DepthsPerRow() int { return section.DepthsPerRow(r.Stats) }

// Comparison is nil for a search that cannot be run again.
func (r report) Comparison() *section.Comparison {
	if r.comparison == nil || r.comparison.Full == 0 {
		return nil
	}
	return &section.Comparison{Comparison: *r.comparison, Printer: r.printer, Color: func(string) theme.Color { return theme.Accent }}
}

// Cell returns a rule's name for a cell of a table.
func (r report) Cell(name string) string { return codeCell(name) }

// IdleRules returns the rules of the comparison that the part on cuts does not explain, since they cut nothing here.
func (r report) IdleRules() []search.Rule {
	return slices.DeleteFunc(slices.Clone(r.comparison.Rules), func(rule search.Rule) bool { return rule.Why == "" || r.Reasons[rule.Reason].Cuts > 0 })
}

// NotCompared says what a count of equal states leaves out, if anything.
func (r report) NotCompared() string {
	var names []string
	for _, name := range r.Omitted[:min(len(r.Omitted), mostRows)] {
		names = append(names, code(name))
	}
	if len(r.Omitted) > mostRows {
		names = append(names, "…")
	}
	return strings.TrimSpace(r.say("not-compared", "Names", names, "Partial", r.Partial))
}

// A repeatRow is a state that several nodes have.
type repeatRow struct {
	State        string
	First, Again search.ID
	Nodes        int64
}

// RepeatRows lists the states that come up most often.
func (r report) RepeatRows() []repeatRow {
	const mostListed, longestState = 5, 48
	byFirst := map[search.ID]repeatRow{}
	for id := range search.ID(r.tree.Len()) {
		first, hasState := r.tree.FirstEqual(id)
		if !hasState || first == id {
			continue
		}
		row, met := byFirst[first]
		if !met {
			row = repeatRow{First: first, Again: id, Nodes: 1}
		}
		row.Nodes++
		byFirst[first] = row
	}
	rows := slices.SortedFunc(maps.Values(byFirst), func(a, b repeatRow) int {
		return cmp.Or(cmp.Compare(b.Nodes, a.Nodes), cmp.Compare(a.First, b.First))
	})
	rows = rows[:min(len(rows), mostListed)]
	merged := state.Merger(r.tree)
	for i := range rows {
		rows[i].State = codeCell(plain.Shorten(r.oneLine(merged(r.tree.Node(rows[i].First))), longestState))
	}
	return rows
}
