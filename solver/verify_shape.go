package solver

import (
	"context"
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// checkPlace makes sure that the search could try this move now, and returns its parent.
func (v *verifier) checkPlace(ctx context.Context, n *trace.Node) (*trace.Node, error) {
	if err := v.backtrackTo(ctx, n.Parent); err != nil {
		return nil, err
	}
	parent := &v.stack[len(v.stack)-1]
	switch {
	case v.movesLeft(&parent.Node) == 0:
		return nil, v.fault(facts.TooDeepFault, n, "an extra node: it lies beyond the depth of %d", v.Depth)
	case parent.Cut.Rule != trace.NoRule:
		return nil, v.fault(facts.OtherFault, n, "an extra node: its parent #%d was cut by %s", parent.ID, parent.Cut.Rule)
	case slices.Contains(parent.tried, n.Dir):
		return nil, v.fault(facts.RepeatedFault, n, "an extra node: #%d has tried %s already", parent.ID, n.Dir)
	case !v.inOrder(parent, n.Dir):
		moves := v.MovesFrom(parent.Visit)
		return nil, v.fault(facts.OtherFault, n, "a move is missing or out of order: #%d must try %s in that order", parent.ID, board.Line(moves[:]))
	}
	parent.tried = append(parent.tried, n.Dir)
	return &parent.Node, nil
}

func (v *verifier) inOrder(parent *frame, d board.Dir) bool {
	if v.Style == trace.Copy && v.Order == nil {
		return true
	}
	moves, tried := v.MovesFrom(parent.Visit), len(parent.tried)
	if !v.ownPruning {
		return moves[tried] == d
	}
	return tried == 0 || slices.Index(moves[:], d) > slices.Index(moves[:], parent.tried[tried-1])
}

// backtrackTo finishes the nodes above id on the stack, and looks at the moves that they never tried.
func (v *verifier) backtrackTo(ctx context.Context, id search.ID) error {
	for len(v.stack) > 0 && v.stack[len(v.stack)-1].ID != id {
		if err := v.checkUntried(ctx, &v.stack[len(v.stack)-1]); err != nil {
			return err
		}
		v.stack = v.stack[:len(v.stack)-1]
	}
	return nil
}

func (v *verifier) checkUntried(ctx context.Context, top *frame) error {
	if !v.expands(&top.Node) {
		return nil
	}
	for _, d := range v.MovesFrom(top.Visit) {
		if slices.Contains(top.tried, d) {
			continue
		}
		if !v.ownPruning {
			return v.topFault("a node is missing: no rule cuts this one, yet it never tries %s", d)
		}
		after, _ := top.Board.Move(d)
		reach, err := Answer(ctx, after, v.movesLeft(&top.Node)-1)
		if err != nil {
			return err
		}
		if reach > max(v.best, v.untried.reach) {
			fault := v.topFault("it never tries %s, which hides the answer: that move can reach %d", d, reach)
			fault.FileLine, fault.Kind, fault.Miss = top.fileLine, facts.UntriedFault, &facts.Miss{Want: reach, Untried: board.Line{d}}
			v.untried = untriedMove{reach, fault}
		}
	}
	return nil
}

// topFault blames the node on top of the stack.
func (v *verifier) topFault(format string, args ...any) *facts.Fault {
	return &facts.Fault{Node: v.stack[len(v.stack)-1].ID, Line: v.line(), Kind: facts.OtherFault, Problem: fmt.Sprintf(format, args...)}
}

// An untriedMove is the most promising move that a program with its own pruning left out.
type untriedMove struct {
	reach int64
	fault *facts.Fault
}

// hiding returns the fault of a left-out move that beats the trace's best, or nil.
func (u untriedMove) hiding(best int64) *facts.Fault {
	if u.reach > best {
		return u.fault
	}
	return nil
}
