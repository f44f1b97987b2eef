// Package solver searches: it traces the depth-first search node by node, finds
// answers quickly, compares the pruning rules and verifies traces.
package solver

import (
	"context"
	"errors"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// Search runs the depth-first search and passes every node to sink as it is visited.
func Search(ctx context.Context, start board.Board, settings trace.Settings, sink trace.Sink) error {
	if err := validate(start, settings); err != nil {
		return err
	}
	if settings.Style == trace.Copy && settings.Order == nil {
		order := board.Dirs()
		settings.Order = order[:]
	}
	if err := sink.Begin(trace.Header{Settings: settings, Size: start.Size()}); err != nil {
		return err
	}
	s := newSearch(settings)
	root := s.root(start)
	if err := s.explore(ctx, &root, nil, sink); err != nil {
		return err
	}
	return sink.End(trace.Summary{Answer: s.best, Nodes: int64(s.next)})
}

func validate(start board.Board, settings trace.Settings) error {
	if start.Size() == 0 {
		return errors.New("the board has no cells")
	}
	return settings.Validate()
}

// A search holds what the depth-first search remembers. Tracing and verifying both step through one.
type search struct {
	trace.Settings
	rules    []trace.Rule
	next     trace.ID
	best     int64
	expanded expansions
}

func newSearch(settings trace.Settings) *search {
	s := &search{Settings: settings, rules: settings.Prune.List()}
	if settings.Prune.Has(trace.Seen) {
		s.expanded = expansions{}
	}
	return s
}

func (s *search) explore(ctx context.Context, n, parent *trace.Node, sink trace.Sink) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	n.Cut = s.firstCut(n, parent)
	if err := sink.Add(*n); err != nil {
		return err
	}
	if !s.expands(n) {
		return nil
	}
	s.expanded.record(n)
	var child trace.Node
	for _, d := range s.MovesFrom(n.Visit) {
		child = s.child(n, d)
		if err := s.explore(ctx, &child, n, sink); err != nil {
			return err
		}
	}
	return nil
}

func (s *search) root(start board.Board) trace.Node {
	return s.visit(trace.Visit{Parent: trace.NoNode}, start)
}

func (s *search) child(parent *trace.Node, d board.Dir) trace.Node {
	after, merges := parent.Board.Move(d)
	return s.visit(trace.Visit{
		Parent: parent.ID, Depth: parent.Depth + 1, Dir: d, Turns: s.Turns(d),
		Changed: after != parent.Board, Merges: merges,
	}, after)
}

// visit numbers a node and lets it raise the best.
func (s *search) visit(v trace.Visit, b board.Board) trace.Node {
	s.best = max(s.best, b.Max())
	v.ID, v.Max, v.Best = s.next, b.Max(), s.best
	s.next++
	return trace.Node{Visit: v, Board: b}
}

func (s *search) movesLeft(n *trace.Node) int { return s.Depth - n.Depth }

func (s *search) expands(n *trace.Node) bool {
	return s.movesLeft(n) > 0 && n.Cut.Rule == trace.NoRule
}
