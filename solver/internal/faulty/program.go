package faulty

import (
	"context"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/solver/internal/reach"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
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
	// StaysTurned hands a child the board as it was turned for the move, so that its first move repeats the last.
	StaysTurned bool
	// ExtraMoves is added to those of the mistake.
	ExtraMoves int
	// MaxNodes, unless it is 0, ends a larger search with search.ErrTooManyNodes.
	MaxNodes int64
}

// Moves returns the number of moves that the program really plays.
func (p Program) Moves() int { return max(0, p.Depth+p.extraMoves+p.ExtraMoves) }

// A Visitor takes each node, and whether the program turned back there by mistake.
type Visitor func(n *trace.Node, stopped bool) error

// Walk runs the program and passes it every node.
func (p Program) Walk(ctx context.Context, start board.Board, visit Visitor) (trace.Summary, error) {
	s := p.newSearcher(visit)
	err := s.run(ctx, start)
	return trace.Summary{Answer: s.best, Nodes: int64(s.next)}, err
}

// Answer returns what the program prints, and the nodes that it took to find out.
// It goes through a repeated position once, so they are fewer than those of Walk.
func (p Program) Answer(ctx context.Context, start board.Board) (answer, nodes int64, err error) {
	if p.extraMoves != 0 && p.Moves() <= trace.MaxDepth {
		answer, err = reach.Largest(ctx, start, p.Moves())
		return answer, 1 << p.Moves(), err // about the work that it is
	}
	s := p.newSearcher(func(*trace.Node, bool) error { return nil })
	s.finished = map[position]board.Board{}
	err = s.run(ctx, start)
	return s.best, int64(s.next), err
}

// mostRememberedBytes bounds the boards that Answer keeps.
const mostRememberedBytes = 64 << 20

type searcher struct {
	Program
	visit       Visitor
	lastDepth   int
	stack       []trace.Node // a node for each depth, reused
	next        search.ID
	best        int64
	seen        map[xxh3.Uint128]search.ID
	bestAtDepth []int64
	// finished gives the board that each finished position left behind. A second search
	// of one meets no new tile, since the mistaken cuts only ever get stricter.
	finished map[position]board.Board
}

type position struct {
	board board.Board
	depth int
	dir   board.Dir
}

func (p Program) newSearcher(visit Visitor) *searcher {
	return &searcher{
		Program: p, visit: visit, lastDepth: p.Moves(), stack: make([]trace.Node, p.Moves()+1),
		seen: map[xxh3.Uint128]search.ID{}, bestAtDepth: make([]int64, p.Moves()+1),
	}
}

func (s *searcher) run(ctx context.Context, start board.Board) error {
	s.stack[0] = trace.Node{Visit: trace.Visit{Parent: search.NoNode}, Board: start}
	_, err := s.explore(ctx, &s.stack[0])
	return err
}

// explore searches from a node, and returns the board that it leaves in the place of the node's.
func (s *searcher) explore(ctx context.Context, n *trace.Node) (board.Board, error) {
	if ctx.Err() != nil {
		return n.Board, context.Cause(ctx)
	}
	if s.MaxNodes > 0 && int64(s.next) == s.MaxNodes {
		return n.Board, search.ErrTooManyNodes
	}
	n.ID, n.Max = s.next, n.Board.Max()
	s.score(n)
	s.next, n.Best = s.next+1, s.best
	stopped := s.stops != nil && s.stops(s, n)
	if err := s.visit(n, stopped); err != nil || stopped || n.Depth == s.lastDepth {
		return n.Board, err
	}
	return s.expand(ctx, n)
}

func (s *searcher) expand(ctx context.Context, n *trace.Node) (board.Board, error) {
	here := position{board: n.Board, depth: n.Depth}
	if s.skips != nil || s.Style == trace.Rotate || s.StaysTurned {
		here.dir = n.Dir
	}
	if final, found := s.finished[here]; found {
		return final, nil
	}
	held := n.Board
	moves, count := s.movesToTry(n)
	if s.keepsLast && s.finished != nil {
		moves[0], count = moves[count-1], 1 // no other line has a say in the answer
	}
	for _, d := range moves[:count] {
		child, tried := s.child(n, held, d)
		if !tried {
			continue
		}
		final, err := s.explore(ctx, child)
		if err != nil {
			return held, err
		}
		held = s.Leftover(Sibling{Dir: d, Before: held, After: child.Board, Final: final})
	}
	const entryOverhead = 100
	if s.finished != nil && len(s.finished)*(2*len(n.Board.Ranks())+entryOverhead) < mostRememberedBytes {
		s.finished[here] = held
	}
	return held, nil
}

// movesToTry returns a node's moves in order, as the first count of an array.
func (s *searcher) movesToTry(n *trace.Node) (moves [4]board.Dir, count int) {
	order := s.MovesFrom(n.Visit)
	if !s.keepsTurn {
		return order, len(order)
	}
	first := 0
	if s.StaysTurned && n.Depth > 0 {
		first = slices.Index(order[:], n.Dir)
	}
	// The program reaches its k-th direction by k turns, on top of any that it has not undone.
	turns := 0
	for k := range order {
		turns += k
		d := order[(first+turns)%len(order)]
		if after, _ := n.Board.Move(d); after == n.Board {
			continue
		}
		if !slices.Contains(moves[:count], d) {
			moves[count] = d
			count++
		}
		turns = 0
	}
	return moves, count
}

func (s *searcher) score(n *trace.Node) {
	isLeaf := n.Depth == s.lastDepth
	switch {
	case s.keepsLast && isLeaf:
		s.best = n.Max
	case s.keepsLast, s.ScoresLeavesOnly && !isLeaf, s.ignoresStart && n.Depth == 0 && !s.ScoresLeavesOnly:
	default:
		s.best = max(s.best, n.Max)
	}
}

func (s *searcher) child(parent *trace.Node, before board.Board, d board.Dir) (n *trace.Node, tried bool) {
	n = &s.stack[parent.Depth+1]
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
