package reach

import (
	"sync"

	"github.com/tiletree/tiletree/solver/internal/grid"
	"github.com/tiletree/tiletree/trace"
)

// The two axes, as seen from the last move.
const (
	along = iota
	across
)

// levels holds the board of each node on the stack, by its moves to go, with either axis as its lanes.
type levels [trace.MaxDepth + 1][2]grid.Grid

var levelsPool = sync.Pool{New: func() any { return new(levels) }}

// A node's board is in the worker's levels.
type node struct {
	left  int
	units int64 // what the tiles that can still be part of the target add up to
	won   bool
	// After a move that merged nothing, the moves along its axis give what they gave one move earlier.
	mergedNothing bool
}

// A worker is one goroutine's part of a targetSearch.
type worker struct {
	*targetSearch
	levels          *levels
	tasks           int64 // passed so far, whoever took them
	moves           int
	mayStartHelpers bool
}

// visit returns the winning lines through a node that are this worker's to count.
func (w *worker) visit(n node) int64 {
	switch {
	case n.left > w.taskMoves && !n.won:
		return w.expand(n)
	case n.left >= w.taskMoves && !w.claimNext():
		return 0
	case n.won: // tiles never shrink, so every continuation wins
		return linesOf(n.left)
	case n.left < w.tableMoves || n.left == w.depth:
		return w.expand(n)
	case w.over():
		return 0
	}
	return w.expandOnce(n)
}

func (w *worker) claimNext() bool {
	w.tasks++
	return w.claim(w.tasks)
}

// expandOnce expands a node unless an equal one is finished.
func (w *worker) expandOnce(n node) int64 {
	if w.mayStartHelpers && w.moves > movesBeforeHelpers {
		w.mayStartHelpers = false
		w.startHelpers()
	}
	seed := uint64(n.left) << 1
	if n.mergedNothing {
		seed++
	}
	key := w.levels[n.left][along].Hash(seed)
	lines, found := w.known.get(key)
	if !found {
		lines = w.expand(n)
		w.known.put(key, lines)
	}
	return lines
}

func (w *worker) expand(n node) int64 {
	grids := &w.levels[n.left]
	grids[across].Transpose(&grids[along])
	lines := w.tryAxis(n, across)
	if n.mergedNothing || w.firstOnly && lines > 0 {
		return lines
	}
	return lines + w.tryAxis(n, along)
}

// tryAxis returns the winning lines that start with either move on an axis.
func (w *worker) tryAxis(n node, axis int) (lines int64) {
	from := &w.levels[n.left][axis]
	child := node{left: n.left - 1, units: n.units}
	if unit := w.unitRank(n.left); unit > 0 {
		child.units -= int64(from.Stranded(byte(unit)))
	}
	child.units /= 2
	switch {
	case child.units < 1<<child.left:
		return 0
	case child.left == 0: // a unit is now the target itself
		return 2
	}
	for _, flip := range [...]bool{true, false} {
		top, merges := w.levels[child.left][along].Slide(from, flip)
		w.moves++
		child.won, child.mergedNothing = top >= w.target, w.firstOnly && merges == 0
		if child.mergedNothing && axis == along && !flip && n.left < w.depth {
			continue // the last move once more, and it changed nothing
		}
		lines += w.visit(child)
		if w.firstOnly && lines > 0 {
			break
		}
	}
	return lines
}
