package trace

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// equalBoards holds, for each node, the first node with an equal board.
// Unless [Tree.AddMove] was told for every node, it is worked out on first use.
type equalBoards struct {
	first []int32
	found atomic.Bool
	mutex sync.Mutex
}

// findEqualBoards tells boards apart by 128-bit hashes, since a tree keeps none.
func (t *Tree) findEqualBoards(ctx context.Context) error {
	if t.complete() != nil || t.equal.found.Load() {
		return nil
	}
	t.equal.mutex.Lock()
	defer t.equal.mutex.Unlock()
	if len(t.equal.first) < t.Len() {
		first, byHash := make([]int32, t.Len()), map[xxh3.Uint128]int32{}
		for n := range t.All() {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			hash := xxh3.HashString128(n.Board.Ranks())
			if _, met := byHash[hash]; !met {
				byHash[hash] = int32(n.ID)
			}
			first[n.ID] = byHash[hash]
		}
		t.equal.first = first
	}
	t.equal.found.Store(true)
	return nil
}

// Count is [search.Count] of the tree, but can also be interrupted while it tells equal boards.
func (t *Tree) Count(ctx context.Context) (search.Stats, error) {
	if err := t.findEqualBoards(ctx); err != nil {
		return search.Stats{}, err
	}
	return search.Count(ctx, t.Search())
}

// A Rise is a node at which the best tile so far grew.
type Rise struct {
	Node search.ID  `json:"node"`
	Line board.Line `json:"line"`
	Best int64      `json:"best"`
}

// Rises returns the tree's rises in the order of their visits.
func (t *Tree) Rises() []Rise {
	rises := []Rise{}
	for id := Root + 1; int(id) < t.Len(); id++ {
		if best := t.entries[id].best; best > t.entries[id-1].best {
			rises = append(rises, Rise{id, t.Line(id), board.Tile(best)})
		}
	}
	return rises
}
