package explorer

import (
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// checkpointGap is how many nodes lie between stored running counts; the rest are counted on demand.
const checkpointGap = 256

// An Index answers the page's questions about one search. It is safe for concurrent use.
type Index struct {
	tree        *trace.Tree
	summary     summary
	checkpoints []tally // checkpoints[i] counts the nodes before number i × checkpointGap
}

// NewIndex reads a tree once through.
func NewIndex(tree *trace.Tree) *Index {
	h, start := tree.Header(), tree.Board(trace.Root)
	x := &Index{tree: tree, summary: summary{
		Start: boardText(start), Size: start.Size(), Depth: h.Depth, Levels: h.Depth + 1,
		Style: h.Style, Order: h.Order, Rules: h.Prune, Fixed: !Switchable(h), Mistake: h.Mistake,
		Answer: tree.Summary().Answer, Winner: tree.Line(tree.Winner()), Full: trace.FullSize(h.Depth),
		Savings: map[trace.Rule]trace.Saving{},
	}}
	for id := range trace.ID(tree.Len()) {
		if id%checkpointGap == 0 {
			x.checkpoints = append(x.checkpoints, x.summary.Total)
		}
		x.summary.add(tree.Visit(id))
	}
	return x
}

// Switchable reports whether the header says enough to run the same search with other rules.
func Switchable(h trace.Header) bool {
	return h.Mistake == "" && !h.OwnPruning && (h.Style == trace.Rotate || h.Order != nil)
}

// boardText gives a board on one line. A lone number could be read as a size, so it gets one before it.
func boardText(b board.Board) string {
	if b.Size() == 1 {
		return "1/" + b.String()
	}
	return b.String()
}

func (s *summary) add(v trace.Visit) {
	s.Total.add(v)
	s.Levels = max(s.Levels, v.Depth+1)
	if v.ID == trace.Root || v.Best > s.Rises[len(s.Rises)-1].Best {
		s.Rises = append(s.Rises, rise{v.ID, v.Best})
	}
	if rule := v.Cut.Rule; rule != trace.NoRule {
		s.Savings[rule] = trace.Saving{Cuts: s.Savings[rule].Cuts + 1, Saved: s.Savings[rule].Saved + v.Cut.Saved}
	}
}

func (x *Index) visit(id trace.ID) *visit {
	soFar := x.checkpoints[id/checkpointGap]
	for earlier := id - id%checkpointGap; earlier <= id; earlier++ {
		soFar.add(x.tree.Visit(earlier))
	}
	v := x.tree.Visit(id)
	return &visit{ID: id, Below: x.tree.Descendants(id), Best: v.Best, Cut: cutOf(v), SoFar: soFar}
}
