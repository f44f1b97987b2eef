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

var spareLevels = sync.Pool{New: func() any { return new(levels) }}

// A node's board is in the walker's levels.
type node struct {
	left   int
	pieces int64
	won    bool
	// idle marks a node whose move merged nothing. Moves along its axis give what they gave one move earlier.
	idle bool
}

// A walker is one goroutine's part of a hunt.
type walker struct {
	*hunt
	levels         *levels
	tasks          int64 // passed so far, whoever took them
	moves          int
	mayCallHelpers bool
}

// visit gives the winning lines through a node that are this walker's to count.
func (w *walker) visit(n node) int64 {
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
	return w.recall(n)
}

func (w *walker) claimNext() bool {
	w.tasks++
	return w.claim(w.tasks)
}

// recall expands a node unless an equal one is finished.
func (w *walker) recall(n node) int64 {
	if w.mayCallHelpers && w.moves > soloMoves {
		w.mayCallHelpers = false
		w.callHelpers()
	}
	seed := uint64(n.left) << 1
	if n.idle {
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

func (w *walker) expand(n node) int64 {
	grids := &w.levels[n.left]
	grids[across].Transpose(&grids[along])
	lines := w.tryAxis(n, across)
	if n.idle || w.firstOnly && lines > 0 {
		return lines
	}
	return lines + w.tryAxis(n, along)
}

// tryAxis gives the winning lines that start with either move on an axis.
func (w *walker) tryAxis(n node, axis int) (lines int64) {
	from := &w.levels[n.left][axis]
	child := node{left: n.left - 1, pieces: n.pieces}
	if piece := w.piece(n.left); piece > 0 {
		child.pieces -= int64(from.Stranded(byte(piece)))
	}
	switch child.pieces /= 2; {
	case child.pieces < 1<<child.left:
		return 0
	case child.left == 0: // a piece is now the target itself
		return 2
	}
	for _, flip := range [...]bool{true, false} {
		top, merges := w.levels[child.left][along].Slide(from, flip)
		w.moves++
		child.won, child.idle = top >= w.target, w.firstOnly && merges == 0
		if child.idle && axis == along && !flip && n.left < w.depth {
			continue // the last move once more, and it changed nothing
		}
		if lines += w.visit(child); w.firstOnly && lines > 0 {
			break
		}
	}
	return lines
}
