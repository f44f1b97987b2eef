package solver

import (
	"context"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// checkNode returns the true node for a claimed one, and puts it on the stack.
func (v *verifier) checkNode(ctx context.Context, claimed *trace.Node) (n trace.Node, err error) {
	if claimed.ID != v.next {
		return n, generalFault("found node #%d, expected #%d: nodes are numbered from 0 in visit order, so one is missing, extra or out of order",
			claimed.ID, v.next)
	}
	var parent *trace.Node
	if claimed.ID == trace.Root {
		n = v.root(claimed.Board)
	} else {
		parent, err = v.checkPlace(ctx, claimed)
		if err != nil {
			return n, err
		}
		v.move(&n, parent, claimed.Dir)
	}
	if n.Board != claimed.Board {
		return n, v.wrongBoard(claimed, parent.Board, n.Board)
	}
	if err := v.checkFields(claimed, &n); err != nil {
		return n, err
	}
	v.stack = append(v.stack, frame{Node: n, fileLine: v.reader.Line()})
	top := &v.stack[len(v.stack)-1].Node
	top.Cut, err = v.checkCut(claimed.Cut)
	if err != nil {
		return n, err
	}
	if v.expands(top) {
		v.recordExpansion(top)
		v.expandedNodes.record(top)
	}
	return *top, nil
}

func (v *verifier) wrongBoard(claimed *trace.Node, before, want board.Board) error {
	got := claimed.Board
	cell := want.Differences(got)[0]
	fault := v.fault(facts.BoardFault, claimed, "wrong board after %s: row %d, column %d holds %d, expected %d",
		claimed.Dir, cell.Row+1, cell.Col+1, got.At(cell), want.At(cell))
	fault.Move = &facts.WrongMove{Before: before, Dir: claimed.Dir, Want: want, Got: got}
	return fault
}

func (v *verifier) checkFields(claimed, want *trace.Node) error {
	if claimed.Changed != want.Changed {
		return v.fault(facts.OtherFault, claimed, `"changed" is %t, expected %t`, claimed.Changed, want.Changed)
	}
	for _, field := range [...]struct {
		name      string
		got, want int64
	}{
		{"depth", int64(claimed.Depth), int64(want.Depth)},
		{"turns", int64(claimed.Turns), int64(want.Turns)},
		{"merges", int64(claimed.Merges), int64(want.Merges)},
		{"max", claimed.Max, want.Max},
		{"best", claimed.Best, want.Best},
	} {
		if field.got != field.want {
			return v.fault(facts.OtherFault, claimed, "%q is %d, expected %d", field.name, field.got, field.want)
		}
	}
	return nil
}

// checkCut returns the true cut of the node on top of the stack, if the claimed one agrees with it.
func (v *verifier) checkCut(claimed trace.Cut) (trace.Cut, error) {
	n := &v.stack[len(v.stack)-1].Node
	var parent *trace.Node
	if n.Depth > 0 {
		parent = &v.stack[n.Depth-1].Node
	}
	rules := v.rules
	if v.ownPruning && claimed.Rule != trace.NoRule {
		rules = []trace.Rule{claimed.Rule}
	}
	v.cut(n, parent, rules)
	want := n.Cut
	if claimed.Rule != want.Rule {
		return want, v.wrongRule(claimed.Rule, want.Rule, n)
	}
	if want.Rule == trace.Seen && claimed.SameAs != search.NoNode {
		// Any earlier node that proves the cut will do, not only the one that we would name.
		if !v.expandedNodes.proves(claimed.SameAs, n) {
			return want, v.topFault("its cut names #%d, which is not an equal board expanded with as many moves to go; #%d is",
				claimed.SameAs, want.SameAs)
		}
		want.SameAs = claimed.SameAs
	}
	switch {
	case claimed.Saved != want.Saved:
		return want, v.topFault("its cut claims to save %d nodes, expected %d", claimed.Saved, want.Saved)
	case claimed.Bound != 0 && claimed.Bound != want.Bound:
		return want, v.topFault("its cut gives the bound %d, expected %d", claimed.Bound, want.Bound)
	case claimed.Best != want.Best:
		return want, v.topFault("its cut gives the best so far as %d, expected %d", claimed.Best, want.Best)
	}
	return want, nil
}

func (v *verifier) wrongRule(claimed, want trace.Rule, n *trace.Node) error {
	switch {
	case claimed == trace.NoRule:
		return v.topFault("it is not cut, but %s fires here", want)
	case v.movesLeft(n) == 0:
		return v.topFault("it is cut by %s, but a node at full depth is never cut", claimed)
	case !v.ownPruning && !v.Prune.Has(claimed):
		return v.topFault("it is cut by %s, which the header does not declare", claimed)
	case want != trace.NoRule && want < claimed:
		return v.topFault("it is cut by %s, but %s fires first", claimed, want)
	}
	return v.topFault("it is cut by %s, which does not fire here", claimed)
}

// expandedNodes holds every expanded node that a seen cut could name. It is nil where none can.
type expandedNodes map[search.ID]expandedNode

type expandedNode struct {
	board xxh3.Uint128
	depth int
}

func (e expandedNodes) record(n *trace.Node) {
	if e != nil {
		e[n.ID] = expandedNode{hashOf(n.Board), n.Depth}
	}
}

func (e expandedNodes) proves(id search.ID, n *trace.Node) bool {
	earlier, found := e[id]
	return found && earlier.board == hashOf(n.Board) && earlier.depth <= n.Depth
}
