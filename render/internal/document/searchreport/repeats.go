package searchreport

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/trace/search"
)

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
	for i := range rows {
		rows[i].State = codeCell(plain.Shorten(oneLine(state.Of(r.tree, rows[i].First)), longestState))
	}
	return rows
}
