package explorer

import (
	"context"
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/trace/search"
)

// A marker reports whether a node is of the kind that the reader asked to see.
type marker func(search.Node) bool

// plainMarks are those that depend on the node alone.
var plainMarks = []string{"winning", "unchanged", "cut", "rise", "repeat", "backtrack"}

func (x *Index) hasMark(n search.Node, mark string) bool {
	switch mark {
	case "winning":
		return x.wins(n)
	case "unchanged":
		return n.Unchanged
	case "cut":
		return n.IsCut()
	case "rise":
		_, rose := x.bestAt(n.ID)
		return rose
	case "repeat":
		return x.repeats(n)
	case "backtrack":
		return x.backtracks(n)
	}
	return false
}

// backtracks reports whether the search enters a node, gets no deeper, and goes back to try something else.
func (x *Index) backtracks(n search.Node) bool {
	if n.IsCut() || int(n.Last()) == x.tree.Len()-1 {
		return false
	}
	for id := n.ID + 1; id <= n.Last(); id++ {
		if !x.tree.Node(id).IsCut() {
			return false
		}
	}
	return true
}

func (x *Index) marksOf(n search.Node) (marks []string) {
	for _, mark := range plainMarks {
		if x.hasMark(n, mark) {
			marks = append(marks, mark)
		}
	}
	return marks
}

func (x *Index) marker(ctx context.Context, r request) (marker, error) {
	switch {
	case r.Mark == "equal":
		return x.equalTo(ctx, r.Like)
	case r.Mark == "" || slices.Contains(plainMarks, r.Mark):
		return func(n search.Node) bool { return x.hasMark(n, r.Mark) }, nil
	}
	return nil, fmt.Errorf("unknown mark %q", r.Mark)
}

// next returns the key of the first marked node after one, or nil.
func (x *Index) next(after search.ID, marked marker) *string {
	for id := max(after+1, 0); int(id) < x.tree.Len(); id++ {
		if marked(x.tree.Node(id)) {
			return new(x.key(id))
		}
	}
	return nil
}
