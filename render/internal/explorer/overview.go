package explorer

import (
	"github.com/tiletree/tiletree/trace"
)

// splitLevels is the number of moves by which the overview tells nodes apart: 4^5 columns fill a screen.
const splitLevels = 5

// An overview is the icicle of a whole tree: a row for each depth, a column for each opening.
type overview struct {
	Rows   [][]*bar `json:"rows"` // nil where the search visited nothing
	Marked int      `json:"marked"`
}

// A bar stands for the nodes of one row and column by the most notable of them.
type bar struct {
	ID     trace.ID `json:"id"`
	Max    int64    `json:"max"`
	Marked bool     `json:"marked,omitzero"`
}

func (b bar) outranks(other *bar) bool {
	if other == nil || b.Marked != other.Marked {
		return other == nil || b.Marked
	}
	return b.Max > other.Max
}

func (x *Index) overview(marked marker) overview {
	o := overview{Rows: make([][]*bar, x.summary.Levels)}
	for depth := range o.Rows {
		o.Rows[depth] = make([]*bar, 1<<(2*min(depth, splitLevels)))
	}
	// Along the path to the node at hand: each node's column, and how many children it has had.
	columns, children := make([]int, len(o.Rows)), make([]int, len(o.Rows))
	for id := range trace.ID(x.tree.Len()) {
		v := x.tree.Visit(id)
		if parent := v.Depth - 1; parent >= splitLevels {
			columns[v.Depth] = columns[parent]
		} else if parent >= 0 {
			columns[v.Depth] = 4*columns[parent] + min(children[parent], 3)
			children[parent]++
		}
		children[v.Depth] = 0
		b := bar{ID: id, Max: v.Max, Marked: marked(v)}
		if b.Marked {
			o.Marked++
		}
		if held := &o.Rows[v.Depth][columns[v.Depth]]; b.outranks(*held) {
			*held = new(b)
		}
	}
	return o
}
