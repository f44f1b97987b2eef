package explorer

import (
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// The overview is a flame chart: time runs to the right, and a node's bar lasts until the search leaves it.
const (
	// mostSavedPerNode is where the gaps for saved nodes would leave the visited ones too little room.
	mostSavedPerNode = 50
	// No screen tells more bars apart than this.
	overviewColumns, overviewRows = 800, 128
)

type bars struct {
	Bars  []bar `json:"bars"`
	Count int   `json:"count"` // of all the nodes that they stand for
}

type bar struct {
	ID    search.ID `json:"id"`
	Depth int       `json:"depth"`
	look
}

// offset returns how far to the right the search has come with some counts.
func (x *Index) offset(c search.Counts) int64 {
	if x.showsSavings {
		return c.Visited + c.Saved
	}
	return c.Visited
}

func (x *Index) lookOf(n search.Node) look {
	start := x.offset(x.countsBefore(n.ID))
	l := look{Span: [2]int64{start, x.offset(x.countsBefore(n.Last()+1)) - start}}
	shortfall := x.shortfall(n)
	switch {
	case shortfall == 0:
		l.Color = theme.Accent.String()
	case n.IsCut():
		l.Color = x.reasonColor(n.Cut.Reason)
	default:
		l.Color = theme.Shade(min(shortfall, theme.ShadeCount) - 1).String()
	}
	return l
}

// bars returns the bars of the nodes that pass a test. Of those that start at one spot it keeps
// the one nearest the answer, and the last if that reaches further.
func (x *Index) bars(wanted marker) bars {
	type spot struct {
		best, last search.ID
		shortfall  int
		taken      bool
	}
	result, rows := bars{Bars: []bar{}}, min(x.summary.Levels, overviewRows)
	spots := make([]spot, rows*overviewColumns)
	var counts search.Counts
	for id := range search.ID(x.tree.Len()) {
		n, column := x.tree.Node(id), int(x.offset(counts)*overviewColumns/x.summary.Extent)
		counts.Add(n)
		if !wanted(n) {
			continue
		}
		result.Count++
		s := &spots[n.Depth*rows/x.summary.Levels*overviewColumns+column]
		if shortfall := x.shortfall(n); !s.taken || shortfall < s.shortfall {
			*s = spot{best: id, shortfall: shortfall, taken: true}
		}
		s.last = id
	}
	for _, s := range spots {
		if !s.taken {
			continue
		}
		if last := x.barOf(s.last); s.last != s.best && last.Span[1] > x.summary.Extent/overviewColumns {
			result.Bars = append(result.Bars, last)
		}
		result.Bars = append(result.Bars, x.barOf(s.best))
	}
	return result
}

func (x *Index) barOf(id search.ID) bar {
	n := x.tree.Node(id)
	return bar{id, n.Depth, x.lookOf(n)}
}
