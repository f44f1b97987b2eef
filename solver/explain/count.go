package explain

import (
	"context"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/solver/internal/pairs"
	"github.com/tiletree/tiletree/trace/board"
)

// maxCounted keeps the table of counted positions near 200 MB. Past it, counting is slower but still exact.
const maxCounted = 3 << 20

func linesOf(moves int) int64 { return 1 << (2 * moves) }

// winningLines counts the lines of full length that make the answer, each position once.
func (x *explainer) winningLines() int64 {
	counted := map[xxh3.Uint128]int64{}
	var count func(b board.Board, left int) int64
	count = func(b board.Board, left int) int64 {
		switch {
		case b.Max() == x.answer: // tiles never shrink, so every continuation wins
			return linesOf(left)
		case b.Max()<<left < x.answer || x.ctx.Err() != nil:
			return 0
		}
		key := xxh3.HashString128Seed(b.Ranks(), uint64(left))
		lines, found := counted[key]
		if found || pairs.Bound(b, left) < x.answer {
			return lines
		}
		for _, d := range board.Dirs() {
			after, _ := b.Move(d)
			lines += count(after, left-1)
		}
		if len(counted) < maxCounted {
			counted[key] = lines
		}
		return lines
	}
	lines := count(x.start, x.depth)
	if x.err == nil {
		x.err = context.Cause(x.ctx)
	}
	return lines
}
