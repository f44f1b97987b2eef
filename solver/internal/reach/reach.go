// Package reach finds what a board can make, as fast as it can and with no record of the search.
//
// Every search here has one target tile. With left moves to go, a tile smaller than target/2^left
// cannot become part of it, and one of just that size, a unit, must merge on every move. So the
// search adds up the useful tiles in units, subtracts the units that a move would leave
// unmerged, and skips the move if too few remain. That is the pairs bound, known before moving.
package reach

import (
	"context"

	"github.com/tiletree/tiletree/trace/board"
)

// Largest returns the largest tile that at most depth moves can make.
func Largest(ctx context.Context, start board.Board, depth int) (int64, error) {
	best := board.Rank(start.Max())
	for {
		s := targetSearch{ctx: ctx, start: start, depth: depth, target: best + 1, firstOnly: true}
		if s.run() == 0 || ctx.Err() != nil {
			return board.Tile(best), context.Cause(ctx)
		}
		best++
	}
}

// Lines counts the lines of exactly depth moves that end with a tile of at least target.
func Lines(ctx context.Context, start board.Board, depth int, target int64) (int64, error) {
	if start.Max() >= target {
		return linesOf(depth), context.Cause(ctx)
	}
	s := targetSearch{ctx: ctx, start: start, depth: depth, target: board.Rank(target)}
	return s.run(), context.Cause(ctx)
}

func linesOf(moves int) int64 { return 1 << (2 * moves) }

// unitsOf adds up the tiles from the rank of a unit upward, in units.
func unitsOf(b board.Board, unit int) (units int64) {
	for _, rank := range []byte(b.Ranks()) {
		if rank > 0 && int(rank) >= unit {
			units += 1 << (int(rank) - unit)
		}
	}
	return units
}
