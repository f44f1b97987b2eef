package reach

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/trace/board"
)

const (
	// A task is a subtree for one core. Tasks lie at most maxTaskDepth moves deep, and have at least minTaskMoves to go.
	maxTaskDepth = 4
	minTaskMoves = 7
	// movesBeforeHelpers is how many moves a search makes before it starts the other cores, which take some time to wake.
	movesBeforeHelpers = 1000
)

// A targetSearch looks for the lines that make one tile. Each of its workers goes through the top
// of the tree in the same order, and down into the tasks that it is first to claim.
type targetSearch struct {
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

// run returns the number of winning lines. It means nothing once the context has ended.
func (s *targetSearch) run() int64 {
	s.root = node{left: s.depth, units: unitsOf(s.start, s.unitRank(s.depth))}
	if s.root.units < 1<<s.depth || s.depth == 0 {
		return 0
	}
	s.taskMoves = max(s.depth-maxTaskDepth, min(s.depth, minTaskMoves))
	s.tableMoves = s.minTableMoves()
	s.work(s.taskMoves < s.depth)
	s.helpers.Wait()
	return s.lines.Load()
}

// minTableMoves weighs a look-up against the subtree that it may save. Boards come
// up again most often when they are small and a count has to follow the moves that merge nothing too.
func (s *targetSearch) minTableMoves() (moves int) {
	if !s.firstOnly && s.start.Size() <= 7 {
		return 3
	}
	return 5
}

// unitRank returns the smallest rank that left moves can raise to the target. It may be below every real rank.
func (s *targetSearch) unitRank(left int) int { return int(s.target) - left }

func (s *targetSearch) work(mayStartHelpers bool) {
	w := worker{targetSearch: s, levels: levelsPool.Get().(*levels), mayStartHelpers: mayStartHelpers}
	defer levelsPool.Put(w.levels)
	w.levels[s.depth][along].Load(s.start)
	s.lines.Add(w.visit(s.root))
}

func (s *targetSearch) startHelpers() {
	for range runtime.GOMAXPROCS(0) - 1 {
		s.helpers.Go(func() { s.work(false) })
	}
}

// claim reports whether a task is still free, and takes it. A worker must ask for the tasks in order, from 1.
func (s *targetSearch) claim(task int64) bool { return s.claimed.CompareAndSwap(task-1, task) }

func (s *targetSearch) over() bool { return s.firstOnly && s.lines.Load() > 0 || s.ctx.Err() != nil }

// maxKnown keeps a table under 100 MB. A full one starts afresh, which costs time but no exactness.
const maxKnown = 1_500_000

// A table holds the winning lines of finished positions, by their hashes. Its zero value is empty.
type table struct {
	mutex sync.Mutex
	lines map[xxh3.Uint128]int64
}

func (t *table) get(key xxh3.Uint128) (lines int64, found bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	lines, found = t.lines[key]
	return lines, found
}

func (t *table) put(key xxh3.Uint128, lines int64) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch len(t.lines) {
	case 0:
		t.lines = map[xxh3.Uint128]int64{}
	case maxKnown:
		clear(t.lines)
	}
	t.lines[key] = lines
}
