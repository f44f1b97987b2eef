package solver

import (
	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/solver/internal/grid"
	"github.com/tiletree/tiletree/solver/internal/pairs"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A moveCache plays each distinct board's moves once, however often searches come back to it.
// It serves one depth-first search at a time, and names that search's open nodes by their depths.
type moveCache struct {
	start     grid.Grid
	limit     int32 // the number of positions at which it starts afresh, or 0 for never
	positions positionTable
	path      [trace.MaxDepth + 1]pathNode // from the root to the node last visited
	ranks     []byte                       // scratch space
}

type pathNode struct {
	*position
	number int32
	dir    board.Dir
	// children holds this node's child boards only if hasChildren is set. Until they are needed, it is left as it was.
	children    *grid.Moves
	hasChildren bool
}

func newMoveCache(start board.Board, limit int32) *moveCache {
	c := &moveCache{limit: limit}
	c.start.Load(start)
	c.keepOnlyPath(0)
	return c
}

// move visits a child of the open node at some depth.
func (c *moveCache) move(depth int, d board.Dir) (changed bool, merges int, largest int64) {
	parent, child := &c.path[depth], &c.path[depth+1]
	if !parent.played {
		c.play(depth)
	}
	number := parent.next[d]
	child.position, child.number, child.dir, child.hasChildren = c.positions.at(number), number, d, false
	return number != parent.number, int(parent.merges[d]), board.Tile(parent.tops[d])
}

// play records all four moves of an open node.
func (c *moveCache) play(depth int) {
	if c.limit > 0 && c.positions.count >= c.limit {
		c.keepOnlyPath(depth)
	}
	n, children := &c.path[depth], c.children(depth)
	var hashes [4]xxh3.Uint128
	for d := range hashes {
		hashes[d], n.merges[d] = children.After[d].Hash(0), uint16(children.Merges[d])
	}
	// A loop of its own lets the processor wait for the four look-ups together.
	for d, hash := range hashes {
		n.next[d] = c.positions.find(hash)
	}
	n.tops, n.played = children.Top, true
}

func (c *moveCache) children(depth int) *grid.Moves {
	n := &c.path[depth]
	if n.children == nil {
		n.children = new(grid.Moves)
	}
	if !n.hasChildren {
		n.children.Play(c.board(depth))
		n.hasChildren = true
	}
	return n.children
}

func (c *moveCache) board(depth int) *grid.Grid {
	if depth == 0 {
		return &c.start
	}
	return &c.children(depth - 1).After[c.path[depth].dir]
}

func (c *moveCache) keepOnlyPath(depth int) {
	c.positions = positionTable{}
	for i := range depth + 1 {
		n := &c.path[i]
		n.number = c.positions.find(c.board(i).Hash(0))
		n.position = c.positions.at(n.number)
	}
}

// pairsBound is [pairs.Bound] of an open node's board. Nearly all nodes have few moves to go, so only those are cached.
func (c *moveCache) pairsBound(depth, rounds int) int64 {
	cached := new(byte)
	if bounds := &c.path[depth].bounds; rounds <= len(bounds) {
		cached = &bounds[rounds-1]
	}
	if *cached == 0 {
		c.ranks = c.board(depth).AppendRanks(c.ranks[:0])
		*cached = board.Rank(pairs.Bound(c.ranks, rounds))
	}
	return board.Tile(*cached)
}

// A position is a distinct board, with what each move makes of it.
// Its hash stands in for the board, so that it costs the same memory at any board size.
type position struct {
	hash      xxh3.Uint128
	next      [4]int32 // the positions that the moves lead to, by direction
	merges    [4]uint16
	tops      [4]byte // the largest rank after each move
	played    bool    // whether the three are filled in
	bounds    [3]byte // the rank of pairs.Bound for 1, 2 and 3 rounds, or 0 until it is needed
	firstNode int32   // for [Tree]: the first node to hold it, counted from 1
}

// A positionTable numbers positions by their hashes. Its zero value is empty.
// Most look-ups miss the processor's caches: once each here, and several times in a Go map.
type positionTable struct {
	blocks []*[blockSize]position // so that growing neither copies nor moves a position
	count  int32
	slots  []slot // open addressing, at most half full
}

const blockSize = 256

type slot struct {
	hash   uint32
	number int32 // from 1; 0 in a free slot
}

func (t *positionTable) at(number int32) *position {
	return &t.blocks[uint32(number)/blockSize][uint32(number)%blockSize]
}

// find returns the number of the position with some hash, and adds one if there is none.
func (t *positionTable) find(hash xxh3.Uint128) int32 {
	if int(t.count) >= len(t.slots)/2 {
		t.grow()
	}
	short, mask := uint32(hash.Lo), uint32(len(t.slots)-1)
	for i := short; ; i++ {
		s := &t.slots[i&mask]
		switch {
		case s.number == 0:
			*s = slot{short, t.add(hash)}
			return s.number
		case s.hash == short && t.at(s.number).hash == hash:
			return s.number
		}
	}
}

func (t *positionTable) add(hash xxh3.Uint128) int32 {
	t.count++
	if int(t.count) >= len(t.blocks)*blockSize {
		t.blocks = append(t.blocks, new([blockSize]position))
	}
	t.at(t.count).hash = hash
	return t.count
}

func (t *positionTable) grow() {
	old := t.slots
	t.slots = make([]slot, max(blockSize, 2*len(old)))
	mask := uint32(len(t.slots) - 1)
	for _, s := range old {
		if s.number == 0 {
			continue
		}
		i := s.hash
		for t.slots[i&mask].number != 0 {
			i++
		}
		t.slots[i&mask] = s
	}
}
