package solver

import "github.com/tiletree/tiletree/trace"

// A rule reports whether it cuts a node, and with what evidence. The root's parent is nil.
type rule func(s *search, n, parent *trace.Node) (evidence trace.Cut, fires bool)

var ruleTable = [...]rule{
	trace.Noop:  noopRule,
	trace.Axis:  axisRule,
	trace.Seen:  seenRule,
	trace.Bound: boundRule,
	trace.Pairs: pairsRule,
}

// firstCut gives the cut of the first chosen rule that fires, or the zero Cut.
func (s *search) firstCut(n, parent *trace.Node) trace.Cut {
	for _, r := range s.rules {
		if cut := s.cutBy(r, n, parent); cut.Rule != trace.NoRule {
			return cut
		}
	}
	return trace.Cut{}
}

func (s *search) cutBy(r trace.Rule, n, parent *trace.Node) trace.Cut {
	left := s.movesLeft(n)
	if left == 0 {
		return trace.Cut{}
	}
	cut, fires := ruleTable[r](s, n, parent)
	if !fires {
		return trace.Cut{}
	}
	cut.Rule, cut.Saved = r, trace.FullSize(left)-1
	return cut
}
