package solver

import (
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

// A rule reports whether it cuts a node, and with what evidence. The root's parent is nil.
type rule func(s *searcher, n, parent *trace.Node) (e evidence, fires bool)

// evidence is a rule's part of a [trace.Cut], small enough to be returned in registers.
type evidence struct {
	sameAs      search.ID
	bound, best int64
}

var ruleTable = [...]rule{
	trace.Noop:  noopRule,
	trace.Axis:  axisRule,
	trace.Seen:  seenRule,
	trace.Bound: boundRule,
	trace.Pairs: pairsRule,
}

// rulesByBest are the rules that depend on the best tile so far.
var rulesByBest = trace.RulesOf(trace.Bound, trace.Pairs)

// cut gives an uncut node the cut of the first of some rules that fires, if any does.
func (s *searcher) cut(n, parent *trace.Node, rules []trace.Rule) {
	left := s.movesLeft(n)
	if left == 0 {
		return
	}
	for _, r := range rules {
		if e, fires := ruleTable[r](s, n, parent); fires {
			n.Cut = trace.Cut{Rule: r, Saved: trace.FullSize(left) - 1, SameAs: e.sameAs, Bound: e.bound, Best: e.best}
			return
		}
	}
}
