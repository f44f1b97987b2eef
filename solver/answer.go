package solver

import (
	"context"

	"github.com/tiletree/tiletree/solver/internal/pairs"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// Answer gives the largest tile that at most depth moves can make. It records
// nothing, so it is far faster than [Search].
func Answer(ctx context.Context, start board.Board, depth int) (int64, error) {
	if err := validate(start, trace.Settings{Depth: depth}); err != nil {
		return 0, err
	}
	var best int64
	var explore func(b board.Board, left int, dirs []board.Dir)
	all := board.Dirs()
	explore = func(b board.Board, left int, dirs []board.Dir) {
		best = max(best, b.Max())
		if left == 0 || ctx.Err() != nil || pairs.Bound(b, left) <= best {
			return
		}
		for _, d := range dirs {
			switch after, merges := b.Move(d); {
			case merges > 0:
				explore(after, left-1, all[:])
			case after == b:
			case d.Vertical():
				explore(after, left-1, all[board.Left:])
			default:
				explore(after, left-1, all[:board.Left])
			}
		}
	}
	explore(start, depth, all[:])
	return best, context.Cause(ctx)
}
