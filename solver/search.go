// Package solver searches: it traces the depth-first search node by node, finds
// answers quickly, compares the pruning rules and verifies traces.
package solver

import (
	"context"
	"errors"

	"github.com/tiletree/tiletree/solver/internal/reach"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// Search runs the depth-first search and passes every node to sink as it is visited.
func Search(ctx context.Context, start board.Board, settings trace.Settings, sink trace.Sink) error {
	return run(ctx, start, settings, nil, sink)
}

func run(ctx context.Context, start board.Board, settings trace.Settings, moves *moveCache, sink trace.Sink) error {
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
	s := newSearcher(settings)
	s.moves = moves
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
type searcher struct {
	trace.Settings
	rules    []trace.Rule
	order    [4][4]board.Dir // MovesFrom, by a node's turns
	turns    [4]int          // Turns, by direction
	next     search.ID
	best     int64
	expanded expansions
	path     [trace.MaxDepth + 1]trace.Node // room for the open nodes, by depth
	moves    *moveCache                     // if set, it makes the moves, and only the root has a Board
}

func newSearcher(settings trace.Settings) *searcher {
	s := &searcher{Settings: settings, rules: settings.Prune.List()}
	for i, d := range board.Dirs() {
		s.order[i], s.turns[d] = settings.MovesFrom(trace.Visit{Turns: i}), settings.Turns(d)
	}
	if settings.Prune.Has(trace.Seen) {
		s.expanded = expansions{}
	}
	return s
}

func (s *searcher) explore(ctx context.Context, n, parent *trace.Node, sink trace.Sink) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	s.cut(n, parent, s.rules)
	if err := sink.Add(*n); err != nil {
		return err
	}
	if !s.expands(n) {
		return nil
	}
	s.recordExpansion(n)
	child := &s.path[n.Depth+1]
	for _, d := range &s.order[n.Turns] {
		s.move(child, n, d)
		if err := s.explore(ctx, child, n, sink); err != nil {
			return err
		}
	}
	return nil
}

func (s *searcher) root(start board.Board) trace.Node {
	n := trace.Node{Visit: trace.Visit{Parent: search.NoNode, Max: start.Max()}, Board: start}
	s.visit(&n)
	return n
}

// move makes n a child of parent. It fills n in place, because copying nodes would take most of a cached search's time.
func (s *searcher) move(n, parent *trace.Node, d board.Dir) {
	n.Parent, n.Depth, n.Dir, n.Turns = parent.ID, parent.Depth+1, d, s.turns[d]
	n.Cut = trace.Cut{}
	if s.moves != nil {
		n.Changed, n.Merges, n.Max = s.moves.move(parent.Depth, d)
	} else {
		n.Board, n.Merges = parent.Board.Move(d)
		n.Changed, n.Max = n.Board != parent.Board, n.Board.Max()
	}
	s.visit(n)
}

// visit numbers a node and lets it raise the best.
func (s *searcher) visit(n *trace.Node) {
	s.best = max(s.best, n.Max)
	n.ID, n.Best = s.next, s.best
	s.next++
}

func (s *searcher) movesLeft(n *trace.Node) int { return s.Depth - n.Depth }

func (s *searcher) expands(n *trace.Node) bool {
	return s.movesLeft(n) > 0 && n.Cut.Rule == trace.NoRule
}

// Answer returns the largest tile that at most depth moves can make. It records
// nothing, so it is far faster than [Search]. A long search uses every core.
func Answer(ctx context.Context, start board.Board, depth int) (int64, error) {
	if err := validate(start, trace.Settings{Depth: depth}); err != nil {
		return 0, err
	}
	return reach.Largest(ctx, start, depth)
}
