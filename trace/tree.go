package trace

import (
	"errors"
	"iter"
	"slices"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/internal/jsonl"
	"github.com/tiletree/tiletree/trace/search"
)

// A Tree is a trace indexed for random access. Its zero value is an empty [Sink];
// once filled, it is safe for concurrent readers. Nodes are numbered by their place in the trace.
// Asked about a node that it does not hold, it gives zero values.
type Tree struct {
	header  Header
	summary Summary
	entries []entry
	// boards holds only what replaying cannot give: the root, and the results of wrong moves.
	boards     map[search.ID]board.Board
	boardBytes int
	open       []openNode // while filling: from the root to the last node
	equal      *equalBoards
}

// An entry is a Visit packed small, for trees of millions of nodes. Tiles are held as ranks.
type entry struct {
	parent, end, sameAs       int32
	merges                    uint16
	depth                     uint8
	dir                       board.Dir
	rule                      Rule
	changed                   bool
	max, best, bound, largest byte
}

// complete reports a tree that has not been filled to its End.
func (t *Tree) complete() error {
	switch {
	case t == nil || t.Len() == 0:
		return jsonl.ErrNoNodes
	case len(t.open) > 0:
		return errors.New("the trace is incomplete: its End was never called")
	}
	return nil
}

func (t *Tree) has(id search.ID) bool { return id >= Root && int(id) < len(t.entries) }

// entry returns the zero entry for a node that the tree does not hold.
func (t *Tree) entry(id search.ID) entry {
	if !t.has(id) {
		return entry{}
	}
	return t.entries[id]
}

// Header returns the trace's header.
func (t *Tree) Header() Header { return t.header }

// Summary returns the trace's summary.
func (t *Tree) Summary() Summary { return t.summary }

// Len returns the number of nodes.
func (t *Tree) Len() int { return len(t.entries) }

// Visit returns a node without its board, in constant time.
func (t *Tree) Visit(id search.ID) Visit {
	if !t.has(id) {
		return Visit{}
	}
	e := t.entries[id]
	v := Visit{
		ID: id, Parent: search.ID(e.parent), Depth: int(e.depth), Dir: e.dir, Changed: e.changed,
		Merges: int(e.merges), Max: board.Tile(e.max), Best: board.Tile(e.best),
	}
	if id != Root {
		v.Turns = t.header.Turns(e.dir)
	}
	if e.rule != NoRule {
		left := max(0, t.header.Depth-v.Depth)
		v.Cut = Cut{Rule: e.rule, Saved: FullSize(left) - 1, SameAs: search.ID(e.sameAs), Bound: board.Tile(e.bound)}
	}
	if e.rule == Bound || e.rule == Pairs {
		v.Cut.Best = v.Best
	}
	return v
}

// Board returns a node's board, by replaying its moves.
func (t *Tree) Board(id search.ID) board.Board {
	if b, kept := t.boards[id]; kept || !t.has(id) {
		return b
	}
	return t.boardAfter(t.Board(search.ID(t.entries[id].parent)), id)
}

func (t *Tree) boardAfter(parent board.Board, id search.ID) board.Board {
	b, kept := t.boards[id]
	if !kept {
		b, _ = parent.Move(t.entries[id].dir)
	}
	return b
}

// Node returns a node with its board.
func (t *Tree) Node(id search.ID) Node { return Node{t.Visit(id), t.Board(id)} }

// Path returns the nodes from the root to id, both included.
func (t *Tree) Path(id search.ID) []search.ID {
	var path []search.ID
	for ; t.has(id); id = search.ID(t.entries[id].parent) {
		path = append(path, id)
	}
	slices.Reverse(path)
	return path
}

// Line returns the moves that lead to a node.
func (t *Tree) Line(id search.ID) board.Line {
	line := board.Line{}
	for ; t.entry(id).depth > 0; id = search.ID(t.entries[id].parent) {
		line = append(line, t.entries[id].dir)
	}
	slices.Reverse(line)
	return line
}

// All returns every node with its board, in visit order.
func (t *Tree) All() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		boards := []board.Board{{}} // boards[d] belongs to the parent of the next node at depth d
		for id := range search.ID(t.Len()) {
			v := t.Visit(id)
			b := t.boardAfter(boards[v.Depth], id)
			boards = append(boards[:v.Depth+1], b)
			if !yield(Node{v, b}) {
				return
			}
		}
	}
}

// Descendants counts the nodes below id. They are the ones that directly follow it in number.
func (t *Tree) Descendants(id search.ID) int {
	if !t.has(id) {
		return 0
	}
	return max(0, int(t.entries[id].end)-int(id)-1)
}

// Children returns a node's children in visit order.
func (t *Tree) Children(id search.ID) []search.ID {
	var children []search.ID
	for child, last := id+1, id+search.ID(t.Descendants(id)); child <= last; child = search.ID(t.entries[child].end) {
		children = append(children, child)
	}
	return children
}

// Largest returns the largest tile that the trace holds at or below a node.
// Where the search was pruned, the node's board may be able to reach more.
func (t *Tree) Largest(id search.ID) int64 { return board.Tile(t.entry(id).largest) }

// Follow walks a line down from the root and returns the last node of it that the trace holds,
// and whether that is the line's end.
func (t *Tree) Follow(line board.Line) (id search.ID, whole bool) {
	for _, d := range line {
		children := t.Children(id)
		i := slices.IndexFunc(children, func(child search.ID) bool { return t.entries[child].dir == d })
		if i < 0 {
			return id, false
		}
		id = children[i]
	}
	return id, true
}

// Winner returns the end of the shortest line in the trace that makes its largest tile;
// of several, the first in UDLR order. A cut may have hidden a shorter one. An empty or unfinished tree gives NoNode.
func (t *Tree) Winner() search.ID { return t.winnerBelow(Root) }

func (t *Tree) winnerBelow(top search.ID) search.ID {
	if t.complete() != nil || !t.has(top) {
		return search.NoNode
	}
	goal := t.entries[top].largest
	for level := []search.ID{top}; ; {
		var next []search.ID
		for _, id := range level {
			if t.entries[id].max == goal {
				return id
			}
			children := slices.DeleteFunc(t.Children(id), func(child search.ID) bool { return t.entries[child].largest < goal })
			slices.SortStableFunc(children, func(a, b search.ID) int { return int(t.entries[a].dir) - int(t.entries[b].dir) })
			next = append(next, children...)
		}
		level = next
	}
}
