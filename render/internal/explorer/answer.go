package explorer

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// maxKeys bounds one request for nodes. The page asks for more in several.
const maxKeys = 2048

// A request is one question of the served page; templates/explorer/sources.js asks them.
type request struct {
	Ask      string    `json:"ask"`
	Keys     []string  `json:"lines"`
	Families []family  `json:"families"`
	ID       search.ID `json:"id"`
	Depth    *int      `json:"depth"`
	Mark     string    `json:"mark"`
	Like     string    `json:"like"` // the key of the node whose state the mark "equal" looks for
}

// Answer returns the reply to one of the page's questions. Both are JSON. Only 2048 needs a reach.
func (x *Index) Answer(ctx context.Context, question []byte, reach facts.Reach) ([]byte, error) {
	var r request
	if err := json.Unmarshal(question, &r); err != nil {
		return nil, fmt.Errorf("unreadable question: %w", err)
	}
	if asked := len(r.Keys) + len(r.Families); asked > maxKeys {
		return nil, fmt.Errorf("asked for %d nodes at once, and the limit is %d", asked, maxKeys)
	}
	reply, err := x.withReach(reach).reply(ctx, r)
	if err != nil {
		return nil, err
	}
	return json.Marshal(reply)
}

func (x *Index) reply(ctx context.Context, r request) (any, error) {
	marked, err := x.marker(ctx, r)
	if err != nil {
		return nil, err
	}
	switch r.Ask {
	case "summary":
		return x.summary, nil
	case "line":
		return x.keyAbove(r.ID, r.Depth)
	case "paths":
		return x.paths(r.Keys)
	case "families":
		return x.families(r.Families)
	case "next":
		return x.next(r.ID, marked), nil
	case "bars":
		return x.bars(func(n search.Node) bool { return r.Mark == "" || marked(n) }), nil
	}
	return nil, fmt.Errorf("unknown question %q", r.Ask)
}

// keyAbove returns the key of a node, or of its ancestor at some depth.
func (x *Index) keyAbove(id search.ID, depth *int) (string, error) {
	if id < 0 || int(id) >= x.tree.Len() {
		return "", fmt.Errorf("no node #%d: the search has %d nodes", id, x.tree.Len())
	}
	for depth != nil && x.tree.Node(id).Depth > max(*depth, 0) {
		id = x.tree.Node(id).Parent
	}
	return x.key(id), nil
}

func (x *Index) families(asked []family) (pages [][]*node, err error) {
	pages = make([][]*node, len(asked))
	for i, f := range asked {
		pages[i], err = x.family(f)
		if err != nil {
			return nil, err
		}
	}
	return pages, nil
}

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
