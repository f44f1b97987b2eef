package solver

import "github.com/tiletree/tiletree/trace"

// boundRule is safe because one move can at most double the largest tile.
func boundRule(s *search, n, _ *trace.Node) (trace.Cut, bool) {
	bound := n.Max << s.movesLeft(n)
	return trace.Cut{Bound: bound, Best: s.best}, bound <= s.best
}
