package solver

import (
	"context"

	"github.com/tiletree/tiletree/solver/internal/reach"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// Answer gives the largest tile that at most depth moves can make. It records
// nothing, so it is far faster than [Search]. A long search uses every core.
func Answer(ctx context.Context, start board.Board, depth int) (int64, error) {
	if err := validate(start, trace.Settings{Depth: depth}); err != nil {
		return 0, err
	}
	return reach.Largest(ctx, start, depth)
}
