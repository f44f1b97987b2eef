package searchreport

import (
	"fmt"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace/search"
)

// A depthTable has only the columns that are not all zero.
type depthTable struct {
	Headings []string
	Rows     [][]string // the depth, then a count for each heading; the last row is the total
	Grouped  int        // the depths in each row, if more than one
}

// Depths counts the nodes of each depth. A deep search gets ranges of depths.
func (r report) Depths() depthTable {
	const mostRows = 24
	step := (len(r.ByDepth) + mostRows - 1) / mostRows
	var names []string
	var levels []search.Level
	for first := 0; first < len(r.ByDepth); first += step {
		last := min(first+step, len(r.ByDepth)) - 1
		names, levels = append(names, depthRange(first, last)), append(levels, sum(r.ByDepth[first:last+1]))
	}
	names, levels = append(names, "**"+r.printer.Text("pruning.total")+"**"), append(levels, r.Level)

	table := depthTable{Rows: make([][]string, len(names))}
	if step > 1 {
		table.Grouped = step
	}
	for i, name := range names {
		table.Rows[i] = []string{name}
	}
	addColumn := func(heading string, wanted bool, count func(search.Level) int64) {
		if !wanted {
			return
		}
		table.Headings = append(table.Headings, r.say("column."+heading))
		for i, level := range levels {
			table.Rows[i] = append(table.Rows[i], msg.Number(count(level)))
		}
	}
	addColumn("visited", true, func(l search.Level) int64 { return l.Visited })
	addColumn("cut", r.Cuts > 0, func(l search.Level) int64 { return l.Cuts })
	addColumn("solutions", r.Solutions > 0, func(l search.Level) int64 { return l.Solutions })
	// A state may stand at several depths of one range, so distinct states do not add up.
	addColumn("distinct", r.Repeats > 0 && step == 1, func(l search.Level) int64 { return l.Distinct })
	return table
}

func depthRange(first, last int) string {
	if first == last {
		return strconv.Itoa(first)
	}
	return fmt.Sprintf("%d–%d", first, last)
}

func sum(levels []search.Level) (total search.Level) {
	for _, l := range levels {
		total.Visited += l.Visited
		total.Cuts += l.Cuts
		total.Solutions += l.Solutions
		total.Distinct += l.Distinct
	}
	return total
}
