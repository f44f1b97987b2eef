package solver

import (
	"context"
	"fmt"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// TreeOptions limit and watch the search of [Tree].
type TreeOptions struct {
	// MaxNodes refuses a larger search with [search.ErrTooManyNodes]. If zero, it is [search.DefaultMaxNodes].
	MaxNodes int64
	// Progress, if set, is called for each node with the nodes of the full tree that it accounts for:
	// itself, and those that its cut saves.
	Progress func(nodes int64)
}

// Tree returns the tree that [Search] would fill. It is several times faster on a large
// board, because it plays each distinct board's moves once and passes no boards on.
func Tree(ctx context.Context, start board.Board, settings trace.Settings, o TreeOptions) (*trace.Tree, error) {
	maxNodes, err := nodeLimit(o.MaxNodes)
	if err != nil {
		return nil, err
	}
	sink := &treeSink{Tree: new(trace.Tree), moves: newMoveCache(start, 0), progress: o.Progress}
	if err := checkSize(ctx, start, settings, sink.moves, maxNodes); err != nil {
		return nil, err
	}
	if err := run(ctx, start, settings, sink.moves, trace.Limit(sink, maxNodes)); err != nil {
		return nil, err
	}
	return sink.Tree, nil
}

// checkSize counts a pruned search that may pass the limit, which is far quicker than keeping its nodes until it does.
func checkSize(ctx context.Context, start board.Board, settings trace.Settings, moves *moveCache, maxNodes int64) error {
	if err := validate(start, settings); err != nil || settings.Prune == 0 || trace.FullSize(settings.Depth) <= maxNodes {
		return err
	}
	c := countingSearch{example: new(facts.CutExample)} // so that it looks for none
	if err := c.run(ctx, start, settings, moves, maxNodes); err != nil || c.visited != nil {
		return err
	}
	return phrase.Errorf("%w: the limit is %d", search.ErrTooManyNodes, maxNodes)
}

func nodeLimit(maxNodes int64) (int64, error) {
	switch {
	case maxNodes < 0:
		return 0, fmt.Errorf("cannot limit a search to %d nodes", maxNodes)
	case maxNodes == 0:
		return search.DefaultMaxNodes, nil
	}
	return maxNodes, nil
}

// A treeSink fills a tree from a search whose moves come from a cache.
type treeSink struct {
	*trace.Tree
	moves    *moveCache
	progress func(nodes int64)
}

func (s *treeSink) Add(n trace.Node) error {
	if s.progress != nil {
		s.progress(1 + n.Cut.Saved)
	}
	position := s.moves.path[n.Depth].position
	if position.firstNode == 0 {
		position.firstNode = int32(n.ID) + 1
	}
	if n.ID == trace.Root {
		return s.Tree.Add(n)
	}
	return s.AddMove(n.Visit, search.ID(position.firstNode-1))
}
