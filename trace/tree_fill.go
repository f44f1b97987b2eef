package trace

import (
	"errors"
	"fmt"
	"math"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/internal/jsonl"
	"github.com/tiletree/tiletree/trace/search"
)

type openNode struct {
	id, givenID search.ID
	board       board.Board // zero after AddMove
}

var errNotBegun = errors.New("the trace has no header: call Begin first")

// Begin empties the tree and starts a trace.
func (t *Tree) Begin(h Header) error {
	if err := h.Validate(); err != nil {
		return err
	}
	*t = Tree{header: h, boards: map[search.ID]board.Board{}, equal: new(equalBoards)}
	return nil
}

// Add appends the next node in visit order.
func (t *Tree) Add(n Node) error {
	if n.Board.Size() == 0 {
		return fmt.Errorf("node #%d has no board", n.ID)
	}
	n.Max = n.Board.Max()
	if err := t.add(&n.Visit, search.NoNode); err != nil {
		return err
	}
	t.open[len(t.open)-1].board = n.Board
	if depth := len(t.open) - 1; depth > 0 {
		if replayed, _ := t.open[depth-1].board.Move(n.Dir); replayed == n.Board {
			return nil
		}
	}
	return t.keep(search.ID(t.Len()-1), n.Board)
}

// AddMove is Add for a node below the root whose board is what its move gives. It takes the visit on trust
// and plays no move. firstEqual is the first node with an equal board, perhaps this one, or NoNode if unknown.
func (t *Tree) AddMove(v Visit, firstEqual search.ID) error {
	switch {
	case t.Len() == 0:
		return errors.New("the root needs its board: give it to Add")
	case firstEqual < search.NoNode || int(firstEqual) > t.Len():
		return fmt.Errorf("node #%d cannot repeat the board of #%d, which does not come before it", t.Len(), firstEqual)
	}
	return t.add(&v, firstEqual)
}

func (t *Tree) add(v *Visit, firstEqual search.ID) error {
	id := search.ID(t.Len())
	switch {
	case t.boards == nil:
		return errNotBegun
	case id == math.MaxInt32:
		return pastLimit(math.MaxInt32)
	}
	parent := search.NoNode
	if id == Root {
		firstEqual = Root
	} else {
		for len(t.open) > 0 && t.open[len(t.open)-1].givenID != v.Parent {
			t.closeLast()
		}
		if len(t.open) == 0 {
			return fmt.Errorf("%w: node #%d", ErrOrder, v.ID)
		}
		parent = t.open[len(t.open)-1].id
	}
	if id == manyNodes {
		t.reserve()
	}
	t.entries = append(t.entries, entry{
		parent: int32(parent), sameAs: int32(v.Cut.SameAs), merges: uint16(v.Merges), depth: uint8(len(t.open)), dir: v.Dir,
		rule: v.Cut.Rule, changed: v.Changed, max: board.Rank(v.Max), best: board.Rank(v.Best),
		bound: board.Rank(v.Cut.Bound), largest: board.Rank(v.Max),
	})
	if firstEqual != search.NoNode && len(t.equal.first) == int(id) {
		t.equal.first = append(t.equal.first, int32(firstEqual))
	}
	t.open = append(t.open, openNode{id: id, givenID: v.ID})
	return nil
}

// manyNodes must arrive before a tree believes its header, since a file may promise any depth.
const manyNodes = 10_000

// reserve makes room for all of an unpruned search, which append would copy a dozen times.
func (t *Tree) reserve() {
	if t.header.Prune != 0 || t.header.OwnPruning {
		return
	}
	nodes := min(FullSize(t.header.Depth), search.DefaultMaxNodes)
	t.entries = append(make([]entry, 0, nodes), t.entries...)
	if len(t.equal.first) == t.Len() {
		t.equal.first = append(make([]int32, 0, nodes), t.equal.first...)
	}
}

// maxBoardBytes bounds the memory of the boards that a faulty search makes a tree keep.
const maxBoardBytes = 256 << 20

func (t *Tree) keep(id search.ID, b board.Board) error {
	const overhead = 64 // a board's place in the map
	t.boardBytes += len(b.Ranks()) + overhead
	if t.boardBytes > maxBoardBytes {
		return fmt.Errorf("the boards of wrong moves pass the limit of %d MiB: use a smaller board or a lower depth", maxBoardBytes>>20)
	}
	t.boards[id] = b
	return nil
}

// End completes the tree.
func (t *Tree) End(s Summary) error {
	if len(t.entries) == 0 {
		return jsonl.ErrNoNodes
	}
	for len(t.open) > 0 {
		t.closeLast()
	}
	t.summary, t.open = s, nil
	return nil
}

func (t *Tree) closeLast() {
	e := &t.entries[t.open[len(t.open)-1].id]
	t.open = t.open[:len(t.open)-1]
	e.end = int32(len(t.entries))
	if e.depth > 0 {
		parent := &t.entries[e.parent]
		parent.largest = max(parent.largest, e.largest)
	}
}
