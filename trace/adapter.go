package trace

import (
	"context"
	"strconv"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// Search returns a filled tree as a search of any kind, for the views that know no puzzle.
// A node's label is its move's letter, its state the board, and its score the board's largest tile.
func (t *Tree) Search() search.Tree {
	if t.complete() != nil {
		return new(search.Store)
	}
	return adapter{t}
}

type adapter struct{ tree *Tree }

// Tables, so that making a node allocates nothing.
var tileScores, savings = func() (scores [256]search.Value, saved [MaxDepth + 1]int64) {
	for rank := range scores {
		scores[rank] = search.Value(strconv.FormatInt(board.Tile(byte(rank)), 10))
	}
	for left := range saved {
		saved[left] = FullSize(left) - 1
	}
	return scores, saved
}()

func (a adapter) Header() search.Header {
	h := search.Header{Goal: search.Max}
	for _, rule := range a.tree.header.Prune.List() {
		h.Rules = append(h.Rules, search.Rule{Reason: rule.String()})
	}
	return h
}

func (a adapter) Summary() search.Summary {
	return search.Summary{Answer: search.ValueOf(a.tree.summary.Answer)}
}

func (a adapter) Len() int { return a.tree.Len() }

func (a adapter) Node(id search.ID) search.Node {
	if !a.tree.has(id) {
		return search.Node{ID: search.NoNode, Parent: search.NoNode, Depth: -1, Descendants: a.Len()}
	}
	e := &a.tree.entries[id]
	n := search.Node{ID: id, Parent: search.ID(e.parent), Depth: int(e.depth), Descendants: a.tree.Descendants(id), Score: tileScores[e.max]}
	if id != Root {
		n.Label, n.Unchanged = e.dir.String(), !e.changed
	}
	if e.rule != NoRule {
		n.Cut = search.Cut{Reason: e.rule.String(), Saved: &savings[max(0, a.tree.header.Depth-n.Depth)]}
	}
	return n
}

func (a adapter) State(id search.ID) search.Value {
	if !a.tree.has(id) {
		return ""
	}
	return search.Value(a.tree.Board(id).AppendJSON(nil))
}

func (a adapter) Best(top search.ID) (search.ID, bool) {
	best := a.tree.winnerBelow(max(top, Root))
	return best, best != search.NoNode
}

func (a adapter) FirstEqual(id search.ID) (search.ID, bool) {
	if !a.tree.has(id) {
		return search.NoNode, false
	}
	_ = a.tree.findEqualBoards(context.Background()) // which only a context can fail
	return search.ID(a.tree.equal.first[id]), true
}
