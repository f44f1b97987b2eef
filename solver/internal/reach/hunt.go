package reach

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/tiletree/tiletree/trace/board"
)

const (
	// A task is a subtree for one core. Tasks lie at most maxTaskDepth moves deep, and have at least minTaskMoves to go.
	maxTaskDepth = 4
	minTaskMoves = 7
	// soloMoves is how many moves a hunt makes before it calls in the other cores, which take some time to wake.
	soloMoves = 1000
)

// A hunt is the search for one target. Each of its walkers goes through the top
// of the tree in the same order, and down into the tasks that it is first to claim.
type hunt struct {
	ctx       context.Context
	start     board.Board
	depth     int
	target    byte // a rank above every tile of start
	firstOnly bool // whether one winning line settles it, so that the count only tells none from some

	root       node
	taskMoves  int // the moves to go at the top of a task
	tableMoves int // the fewest moves to go at which a node is looked up
	claimed    atomic.Int64
	lines      atomic.Int64
	known      table
	helpers    sync.WaitGroup
}

// run gives the number of winning lines. It means nothing once the context has ended.
func (h *hunt) run() int64 {
	h.root = node{left: h.depth, pieces: piecesOf(h.start, h.piece(h.depth))}
	if h.root.pieces < 1<<h.depth || h.depth == 0 {
		return 0
	}
	h.taskMoves = max(h.depth-maxTaskDepth, min(h.depth, minTaskMoves))
	h.tableMoves = h.tablePaysFrom()
	h.walk(h.taskMoves < h.depth)
	h.helpers.Wait()
	return h.lines.Load()
}

// tablePaysFrom weighs a look-up against the subtree that it may save. Boards come
// up again most often when they are small and a count has to follow idle moves too.
func (h *hunt) tablePaysFrom() (moves int) {
	if !h.firstOnly && h.start.Size() <= 7 {
		return 3
	}
	return 5
}

// piece gives the smallest rank that left moves can raise to the target. It may be below every real rank.
func (h *hunt) piece(left int) int { return int(h.target) - left }

func (h *hunt) walk(mayCallHelpers bool) {
	w := walker{hunt: h, levels: spareLevels.Get().(*levels), mayCallHelpers: mayCallHelpers}
	defer spareLevels.Put(w.levels)
	w.levels[h.depth][along].Load(h.start)
	h.lines.Add(w.visit(h.root))
}

func (h *hunt) callHelpers() {
	for range runtime.GOMAXPROCS(0) - 1 {
		h.helpers.Go(func() { h.walk(false) })
	}
}

// claim reports whether a task is still free, and takes it. A walker must ask for the tasks in order, from 1.
func (h *hunt) claim(task int64) bool { return h.claimed.CompareAndSwap(task-1, task) }

func (h *hunt) over() bool { return h.firstOnly && h.lines.Load() > 0 || h.ctx.Err() != nil }
