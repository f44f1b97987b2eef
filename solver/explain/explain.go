// Package explain works out why a board's answer is what it is: the shortest
// winning line, its tiles' ancestry, the worth of every alternative, and what limits it.
package explain

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/internal/pairs"
	"github.com/tiletree/tiletree/solver/internal/reach"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
)

// Best explains a board's shortest winning line.
func Best(ctx context.Context, start board.Board, depth int) (facts.Explanation, error) {
	return explain(ctx, start, depth, nil)
}

// Line explains a board like [Best], and judges a line of the user's own.
func Line(ctx context.Context, start board.Board, depth int, line board.Line) (facts.Explanation, error) {
	if len(line) > depth {
		return facts.Explanation{}, phrase.Errorf("the line %s is longer than the depth of %d: shorten it or search deeper", line, depth)
	}
	return explain(ctx, start, depth, &line)
}

func explain(ctx context.Context, start board.Board, depth int, own *board.Line) (facts.Explanation, error) {
	if err := (trace.Settings{Depth: depth}).Validate(); err != nil {
		return facts.Explanation{}, err
	}
	x := &explainer{ctx: ctx, start: start, depth: depth}
	x.cached = facts.Reach(func(b board.Board, moves int) (int64, error) { return solver.Answer(ctx, b, moves) }).Cached()
	x.answer = x.reach(start, depth)
	if x.err != nil {
		return facts.Explanation{}, x.err
	}
	e := facts.Explanation{
		Board: start, Depth: depth, Answer: x.answer, BestByDepth: x.bestByDepth(),
		WinningLines: x.winningLines(), TotalLines: 1 << (2 * depth), Greedy: x.greedy(),
		Sum: start.Sum(), PairsBound: pairs.Bound(start.Ranks(), depth),
	}
	e.Ceiling = ceiling(e)
	e.Shortest = x.play(x.finish(nil))
	e.Play = e.Shortest
	if own != nil {
		e.Play, e.LostAt = x.play(*own), new(x.lostAt(*own))
		e.Better = x.better(*own, *e.LostAt)
	}
	if x.err != nil {
		return facts.Explanation{}, x.err
	}
	return e, nil
}

// An explainer answers questions about one board. After its first error, which it
// keeps, every search gives 0 at once, so that its callers need not check each one.
type explainer struct {
	ctx    context.Context
	err    error
	start  board.Board
	depth  int
	answer int64
	cached facts.Reach
}

// reach returns the largest tile that b can make in at most left moves.
func (x *explainer) reach(b board.Board, left int) (value int64) {
	if x.err == nil {
		value, x.err = x.cached(b, left)
	}
	return value
}

func (x *explainer) winningLines() (lines int64) {
	if x.err == nil {
		lines, x.err = reach.Lines(x.ctx, x.start, x.depth, x.answer)
	}
	return lines
}

func (x *explainer) bestByDepth() []int64 {
	best := make([]int64, x.depth+1)
	for moves := range best {
		best[moves] = x.answer
		if moves == 0 || best[moves-1] < x.answer {
			best[moves] = x.reach(x.start, moves)
		}
	}
	return best
}

func ceiling(e facts.Explanation) facts.Ceiling {
	switch {
	case e.Sum == 0 || e.Sum < 2*e.Answer:
		return facts.CeilingSum
	case e.PairsBound == e.Answer:
		return facts.CeilingPairs
	}
	return facts.CeilingSearch
}

// Walkthrough works out all that a report says about a search. Unless own is nil, it judges
// that line as [Line] does. maxNodes is as in [solver.CompareRules]: 0 gives the usual limit.
func Walkthrough(ctx context.Context, tree *trace.Tree, own board.Line, maxNodes int64) (facts.Walkthrough, error) {
	if tree == nil || tree.Len() == 0 {
		return facts.Walkthrough{}, errors.New("the trace has no nodes")
	}
	start, depth := tree.Board(trace.Root), tree.Header().Depth
	w := facts.Walkthrough{Tree: tree}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		if own == nil {
			w.Explanation, err = Best(ctx, start, depth)
		} else {
			w.Explanation, err = Line(ctx, start, depth, own)
		}
		return err
	})
	group.Go(func() (err error) {
		w.Pruning, err = solver.CompareRules(ctx, tree, maxNodes)
		return err
	})
	if err := group.Wait(); err != nil {
		return facts.Walkthrough{}, err
	}
	return w, nil
}
