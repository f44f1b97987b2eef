package solver

import "github.com/tiletree/tiletree/trace"

// boundRule is safe because one move can at most double the largest tile.
func boundRule(s *searcher, n, _ *trace.Node) (evidence, bool) {
	bound := n.Max << s.movesLeft(n)
	return evidence{bound: bound, best: s.best}, bound <= s.best
}
