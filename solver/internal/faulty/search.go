package faulty

import (
	"context"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A Program is a mistake, with the details in which the programs that make it differ.
type Program struct {
	*Mistake
	trace.Settings
	// Only holds the directions that have the mistake. Nil means all four.
	Only board.Line
	// SkipsUnchanged passes over moves that change nothing.
	SkipsUnchanged bool
	// ScoresLeavesOnly looks at a board's tiles only after the last move.
	ScoresLeavesOnly bool
	// LeavesUnmarked keeps the boards after the last move out of the visited set.
	LeavesUnmarked bool
	// MaxNodes, unless it is 0, ends a larger search with trace.ErrTooManyNodes.
	MaxNodes int64
}

// A Visitor takes each node, and whether the program turned back there by mistake.
type Visitor func(n *trace.Node, stopped bool) error

// Walk runs the program and passes it every node.
func (p Program) Walk(ctx context.Context, start board.Board, visit Visitor) (trace.Summary, error) {
	s := p.newSearch(visit)
	err := s.run(ctx, start)
	return trace.Summary{Answer: s.best, Nodes: int64(s.next)}, err
}

// Answer gives what the program prints, and the nodes that it took to find out.
// It goes through a repeated position once, so they are fewer than those of Walk.
func (p Program) Answer(ctx context.Context, start board.Board) (answer, nodes int64, err error) {
	s := p.newSearch(func(*trace.Node, bool) error { return nil })
	s.finished = map[position]board.Board{}
	err = s.run(ctx, start)
	return s.best, int64(s.next), err
}

// mostRememberedBytes bounds the boards that Answer keeps.
const mostRememberedBytes = 64 << 20

type search struct {
	Program
	visit     Visitor
	lastDepth int
	stack     []trace.Node // a node for each depth, reused
	next      trace.ID
	best      int64
	// held is the board that the last move made, which a program with one shared board goes on from.
	held        board.Board
	seen        map[xxh3.Uint128]trace.ID
	bestAtDepth []int64
	// finished gives the held board after each finished position. A second search
	// of one meets no new tile, since the mistaken cuts only ever get stricter.
	finished map[position]board.Board
}

type position struct {
	board board.Board
	depth int
	dir   board.Dir
}

func (p Program) newSearch(visit Visitor) *search {
	lastDepth := max(0, p.Depth+p.extraMoves)
	return &search{
		Program: p, visit: visit, lastDepth: lastDepth, stack: make([]trace.Node, lastDepth+1),
		seen: map[xxh3.Uint128]trace.ID{}, bestAtDepth: make([]int64, lastDepth+1),
	}
}

func (s *search) run(ctx context.Context, start board.Board) error {
	s.stack[0] = trace.Node{Visit: trace.Visit{Parent: trace.NoNode}, Board: start}
	return s.explore(ctx, &s.stack[0])
}

func (s *search) explore(ctx context.Context, n *trace.Node) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if s.MaxNodes > 0 && int64(s.next) == s.MaxNodes {
		return trace.ErrTooManyNodes
	}
	n.ID, n.Max = s.next, n.Board.Max()
	if s.scores(n.Depth) {
		s.best = max(s.best, n.Max)
	}
	s.next, s.held, n.Best = s.next+1, n.Board, s.best
	stopped := s.stops != nil && s.stops(s, n)
	if err := s.visit(n, stopped); err != nil || stopped || n.Depth == s.lastDepth {
		return err
	}
	return s.expand(ctx, n)
}

func (s *search) expand(ctx context.Context, n *trace.Node) error {
	here := position{board: n.Board, depth: n.Depth}
	if s.skips != nil || s.Style == trace.Rotate {
		here.dir = n.Dir
	}
	if held, found := s.finished[here]; found {
		s.held = held
		return nil
	}
	for _, d := range s.MovesFrom(n.Visit) {
		if child, tried := s.child(n, d); tried {
			if err := s.explore(ctx, child); err != nil {
				return err
			}
		}
	}
	const entryOverhead = 100
	if s.finished != nil && len(s.finished)*(2*len(n.Board.Ranks())+entryOverhead) < mostRememberedBytes {
		s.finished[here] = s.held
	}
	return nil
}

func (s *search) scores(depth int) bool {
	if s.ScoresLeavesOnly {
		return depth == s.lastDepth
	}
	return depth > 0 || !s.ignoresStart
}

func (s *search) child(parent *trace.Node, d board.Dir) (n *trace.Node, tried bool) {
	n = &s.stack[parent.Depth+1]
	before := parent.Board
	if s.sharesBoard {
		before = s.held
	}
	n.Visit = trace.Visit{Parent: parent.ID, Depth: parent.Depth + 1, Dir: d, Turns: s.Turns(d)}
	mistaken := s.Only == nil || slices.Contains(s.Only, d)
	if mistaken {
		n.Board, n.Merges = s.Move(before, d)
	} else {
		n.Board, n.Merges = before.Move(d)
	}
	n.Changed = n.Board != parent.Board
	skipped := s.SkipsUnchanged && n.Board == before || mistaken && s.skips != nil && s.skips(parent, n)
	return n, !skipped
}
