package explorer

import (
	"cmp"
	"context"
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

// mostCheckpoints bounds the stored running counts. Those in between are counted on demand.
const mostCheckpoints = 1 << 15

// A presenter holds what is special to one kind of search.
type presenter interface {
	key(search.ID) string
	find(key string) (search.ID, bool)
	// best returns the best score once the search has met a node.
	best(before search.Value, n search.Node) search.Value
	// wins reports whether a node holds the answer.
	wins(search.Node) bool
	// repeats reports whether a node is to be shown as the repeat of an earlier one.
	repeats(search.Node) bool
	// shortfall grades the best that the search found in a node's subtree, from 0 for the answer.
	shortfall(search.Node) int
	// equalTo returns the test for the nodes whose state is that of the node with a key.
	equalTo(ctx context.Context, key string) (marker, error)
	summarize(*summary)
	// describe completes a visited node.
	describe(*node, search.ID) error
	// describeCut completes a cut.
	describeCut(*cut, search.ID)
	// unvisited returns a node below a cut, and unvisitedChildren the keys of the children that a
	// node at or below a cut would have had. Only 2048 has any.
	unvisited(key string) (*node, error)
	unvisitedChildren(key string) []string
	// fitsFile returns an error that wraps ErrTooLarge if one file cannot hold the search.
	fitsFile() error
}

// A Search is a finished search: 2048's Tree, or any other.
type Search struct {
	Tree   *trace.Tree
	Search search.Tree

	// For a built-in puzzle:

	Puzzle string   // with its numbers, as in "queens 4"
	Rules  []string // all that it has, on or off, in the order in which they are tried
}

// A rise is a node that sets the best so far.
type rise struct {
	ID   search.ID
	Best score
}

// An Index answers the page's questions about one search. It is safe for concurrent use.
type Index struct {
	tree search.Tree
	presenter
	summary summary

	checkpointGap search.ID
	checkpoints   []search.Counts // checkpoints[i] counts the nodes before number i × checkpointGap
	rises         []rise
	wideFamilies  map[search.ID][]search.ID // the children of the nodes that have more than a page of them
	showsSavings  bool                      // the overview leaves gaps for the nodes that cuts saved
}

// NewIndex reads a search once through, so that most answers about it take no time.
func NewIndex(s Search) *Index {
	if s.Tree != nil {
		return newIndex(s.Tree.Search(), tiles{tree: s.Tree})
	}
	return newIndex(s.Search, newStates(s))
}

func newIndex(tree search.Tree, p presenter) *Index {
	x := &Index{
		tree: tree, presenter: p, checkpointGap: search.ID(1 + tree.Len()/mostCheckpoints),
		wideFamilies: map[search.ID][]search.ID{}, summary: summary{LastRise: search.NoNode, Savings: map[string]saving{}},
	}
	var best search.Value
	var siblings [][]search.ID // by depth: the latest node's, so far
	for id := range search.ID(tree.Len()) {
		if id%x.checkpointGap == 0 {
			x.checkpoints = append(x.checkpoints, x.summary.Total)
		}
		n := tree.Node(id)
		x.summary.add(n)
		if now := p.best(best, n); now != best {
			best, x.summary.LastRise = now, id
			x.rises = append(x.rises, rise{id, score(now)})
		}
		if n.Depth == len(siblings) {
			siblings = append(siblings, nil)
		}
		if id == n.Parent+1 {
			siblings[n.Depth] = siblings[n.Depth][:0]
		}
		siblings[n.Depth] = append(siblings[n.Depth], id)
		if len(siblings[n.Depth]) > pageSize && n.Last() == tree.Node(n.Parent).Last() {
			x.wideFamilies[n.Parent], siblings[n.Depth] = siblings[n.Depth], nil
		}
	}
	x.completeSummary()
	return x
}

func (s *summary) add(n search.Node) {
	s.Total.Add(n)
	s.Levels = max(s.Levels, n.Depth+1)
	if !n.IsCut() {
		return
	}
	total, known := s.Savings[n.Cut.Reason]
	if !known && len(s.Savings) == mostReasons {
		return
	}
	if !known {
		total.Saved = new(int64)
		s.Reasons = append(s.Reasons, reason{Name: n.Cut.Reason})
	}
	total.Cuts++
	if n.Cut.Saved == nil {
		total.Saved = nil
	} else if total.Saved != nil {
		*total.Saved += *n.Cut.Saved
	}
	s.Savings[n.Cut.Reason] = total
}

func (x *Index) completeSummary() {
	s, h, top := &x.summary, x.tree.Header(), search.Top(x.tree)
	s.LastBacktrack = search.ID(x.tree.Len() - 1)
	for s.LastBacktrack != search.NoNode && !x.backtracks(x.tree.Node(s.LastBacktrack)) {
		s.LastBacktrack--
	}
	s.Title, s.Root = plain.OneLine(h.Title), x.key(top)
	if end := x.tree.Summary(); end.Stopped != "" {
		s.Stopped = map[string]string{msg.English: msg.For(msg.English).OnPage().Stopped(end), msg.Korean: msg.For(msg.Korean).OnPage().Stopped(end)}
	}
	if winner, found := x.tree.Best(top); found {
		s.Winner, s.WinnerID, s.WinnerDepth = new(x.key(winner)), winner, x.tree.Node(winner).Depth
	}
	x.showsSavings = s.Total.Saved <= mostSavedPerNode*s.Total.Visited
	s.Extent = x.offset(s.Total)
	x.summarize(s)
}

// countsBefore returns the running counts of the nodes before a number, which may be one past the last.
func (x *Index) countsBefore(id search.ID) search.Counts {
	if int(id) == x.tree.Len() {
		return x.summary.Total
	}
	id = max(id, 0)
	counts := x.checkpoints[id/x.checkpointGap]
	for earlier := id - id%x.checkpointGap; earlier < id; earlier++ {
		counts.Add(x.tree.Node(earlier))
	}
	return counts
}

// bestAt returns the best so far at a node, and whether that node set it.
func (x *Index) bestAt(id search.ID) (best score, rose bool) {
	i, rose := slices.BinarySearchFunc(x.rises, id, func(r rise, id search.ID) int { return cmp.Compare(r.ID, id) })
	if !rose {
		i--
	}
	if i < 0 {
		return "", false
	}
	return x.rises[i].Best, rose
}

func (x *Index) children(id search.ID) []search.ID {
	if wide, found := x.wideFamilies[id]; found {
		return wide
	}
	return search.Children(x.tree, id)
}
