package solver

import (
	"context"
	"errors"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A trial is a search that is only counted. It keeps its nodes up to the first cut by its rule.
type trial struct {
	rule    trace.Rule
	visited *int64 // nil past the limit
	example *facts.CutExample

	nodes, maxNodes int64
	opening         trace.Tree
}

func (t *trial) run(ctx context.Context, start board.Board, settings trace.Settings, maxNodes int64) error {
	t.maxNodes = maxNodes
	if err := t.opening.Begin(trace.Header{Settings: settings, Size: start.Size()}); err != nil {
		return err
	}
	s := newSearch(settings)
	root := s.root(start)
	err := t.explore(ctx, s, &root, nil)
	t.opening = trace.Tree{}
	if errors.Is(err, trace.ErrTooManyNodes) {
		return nil
	}
	t.visited = &t.nodes
	return err
}

// explore is [search.explore] with a short cut. Most nodes are leaves, and a leaf affects
// the search only by raising the best, which it cannot if its parent's largest tile is below it.
func (t *trial) explore(ctx context.Context, s *search, n, parent *trace.Node) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	n.Cut = s.firstCut(n, parent)
	if err := t.add(n); err != nil || !s.expands(n) {
		return err
	}
	s.expanded.record(n)
	moves := s.MovesFrom(n.Visit)
	if s.movesLeft(n) == 1 && n.Max < s.best {
		return t.count(len(moves))
	}
	var child trace.Node
	for _, d := range moves {
		child = s.child(n, d)
		if err := t.explore(ctx, s, &child, n); err != nil {
			return err
		}
	}
	return nil
}

func (t *trial) count(nodes int) error {
	if t.nodes += int64(nodes); t.nodes > t.maxNodes {
		return trace.ErrTooManyNodes
	}
	return nil
}

func (t *trial) add(n *trace.Node) error {
	if err := t.count(1); err != nil || t.example != nil {
		return err
	}
	if err := t.opening.Add(*n); err != nil {
		return err
	}
	if n.Cut.Rule == t.rule {
		t.example = cutExample(&t.opening, n.ID)
		t.example.Node, t.opening = trace.NoNode, trace.Tree{}
	}
	return nil
}
