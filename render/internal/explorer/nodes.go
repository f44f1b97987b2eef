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

// nodeAt gives nil for a key that the tree lacks.
func (x *Index) nodeAt(key string) (*node, error) {
	if id, found := x.find(key); found {
		return x.node(id)
	}
	return x.unvisited(key)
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
	n := x.tree.Node(id)
	v := &visit{ID: id, Below: n.Descendants, SoFar: x.countsBefore(id + 1), Marks: x.marksOf(n), look: x.lookOf(n)}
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

// paths gives the nodes of some keys with their nearest ancestors, each once.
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

// family gives no nodes for a page that is not there.
func (x *Index) family(f family) ([]*node, error) {
	var keys []string
	if id, found := x.find(f.Of); found {
		for _, child := range page(x.children(id), f.Page) {
			keys = append(keys, x.key(child))
		}
	}
	if keys == nil {
		parent, err := x.nodeAt(f.Of)
		if err != nil || parent == nil {
			return []*node{}, err
		}
		keys = page(x.unvisitedChildren(*parent), f.Page)
	}
	return x.nodes(keys)
}

// nodes leaves out the keys that the tree lacks.
func (x *Index) nodes(keys []string) ([]*node, error) {
	nodes := []*node{}
	for _, key := range keys {
		n, err := x.nodeAt(key)
		if err != nil {
			return nil, err
		}
		if n != nil {
			nodes = append(nodes, n)
		}
	}
	return nodes, nil
}

func page[T any](all []T, number int) []T {
	if number < 0 || number > len(all)/pageSize {
		return nil
	}
	return all[number*pageSize : min(len(all), (number+1)*pageSize)]
}
