package explorer

import (
	"context"
	"fmt"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A marker reports whether a node is of the kind that the reader asked to see.
type marker func(trace.Visit) bool

func (x *Index) marker(ctx context.Context, mark string, ranks []byte) (marker, error) {
	switch mark {
	case "":
		return func(trace.Visit) bool { return false }, nil
	case "winning":
		return func(v trace.Visit) bool { return v.Max == x.summary.Answer }, nil
	case "unchanged":
		return isUnchanged, nil
	case "cut":
		return func(v trace.Visit) bool { return v.Cut.Rule != trace.NoRule }, nil
	case "equal":
		equal := make([]bool, x.tree.Len())
		for n := range x.tree.All() {
			if ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
			equal[n.ID] = n.Board.Ranks() == string(ranks)
		}
		return func(v trace.Visit) bool { return equal[v.ID] }, nil
	}
	return nil, fmt.Errorf("unknown mark %q", mark)
}

// next gives the line of the first marked node after one, or nil.
func (x *Index) next(after trace.ID, marked marker) *board.Line {
	for id := max(after+1, trace.Root); int(id) < x.tree.Len(); id++ {
		if marked(x.tree.Visit(id)) {
			line := x.tree.Line(id)
			return &line
		}
	}
	return nil
}
