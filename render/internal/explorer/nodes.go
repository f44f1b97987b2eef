package explorer

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// The page shows a tree through a window, so that no depth or breadth is too much for it.
const (
	pageSize    = 12 // children of one node at a time
	levelsShown = 40 // ancestors of the selected node
)

// A family names one page of a node's children.
type family struct {
	Of   string `json:"of"`
	Page int    `json:"page"`
}

// nodeAt returns nil for a key that the tree lacks.
func (x *Index) nodeAt(key string) (n *node, err error) {
	if id, found := x.find(key); found {
		n, err = x.node(id)
	} else {
		n, err = x.unvisited(key)
	}
	if n != nil && n.Fan == 0 {
		n.Fan = len(x.unvisitedChildren(key))
	}
	return n, err
}

func (x *Index) node(id search.ID) (*node, error) {
	at := x.tree.Node(id)
	n := &node{Key: x.key(id), Depth: at.Depth, Fan: len(x.children(id)), Visit: x.visit(id)}
	if id != search.Top(x.tree) {
		n.Parent = new(x.key(at.Parent))
		n.Index, _ = slices.BinarySearch(x.children(at.Parent), id)
	}
	return n, x.describe(n, id)
}

func (x *Index) visit(id search.ID) *visit {
	n, c := x.tree.Node(id), x.countsBefore(id+1)
	v := &visit{ID: id, Below: n.Descendants, SoFar: soFar{c.Unchanged, c.Solutions, c.Cuts, c.Saved}, Marks: x.marksOf(n), look: x.lookOf(n)}
	v.Best, _ = x.bestAt(id)
	if n.IsCut() {
		v.Cut = &cut{Rule: n.Cut.Reason, Saved: n.Cut.Saved, Color: x.reasonColor(n.Cut.Reason), Detail: n.Cut.Detail}
		x.describeCut(v.Cut, id)
	}
	return v
}

func (x *Index) reasonColor(name string) string {
	if i := slices.IndexFunc(x.summary.Reasons, func(r reason) bool { return r.Name == name }); i >= 0 {
		return x.summary.Reasons[i].Color
	}
	return theme.Muted.String()
}

// paths returns the nodes of some keys with their nearest ancestors, each once.
func (x *Index) paths(keys []string) ([]*node, error) {
	nodes, given := []*node{}, map[string]*node{}
	for _, key := range keys {
		for above, next := 0, &key; next != nil && above <= levelsShown; above++ {
			if given[*next] == nil {
				n, err := x.nodeAt(*next)
				if err != nil {
					return nil, err
				}
				if n == nil {
					break
				}
				nodes, given[*next] = append(nodes, n), n
			}
			next = given[*next].Parent
		}
	}
	return nodes, nil
}

// family returns no nodes for a page that is not there.
func (x *Index) family(f family) ([]*node, error) {
	var keys []string
	if id, found := x.find(f.Of); found {
		for _, child := range page(x.children(id), f.Page) {
			keys = append(keys, x.key(child))
		}
	}
	if keys == nil {
		keys = page(x.unvisitedChildren(f.Of), f.Page)
	}
	nodes := []*node{}
	for _, key := range keys {
		n, err := x.nodeAt(key)
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, n)
	}
	return nodes, nil
}

func page[T any](all []T, number int) []T {
	if number < 0 || number > len(all)/pageSize {
		return nil
	}
	return all[number*pageSize : min(len(all), (number+1)*pageSize)]
}
