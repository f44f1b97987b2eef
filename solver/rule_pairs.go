package solver

import (
	"github.com/tiletree/tiletree/solver/internal/pairs"
	"github.com/tiletree/tiletree/trace"
)

// pairsRule is safe because no real move merges more than pairing up all equal tiles does.
func pairsRule(s *searcher, n, _ *trace.Node) (evidence, bool) {
	bound := s.pairsBound(n)
	return evidence{bound: bound, best: s.best}, bound <= s.best
}

func (s *searcher) pairsBound(n *trace.Node) int64 {
	if s.moves != nil {
		return s.moves.pairsBound(n.Depth, s.movesLeft(n))
	}
	return pairs.Bound(n.Board.Ranks(), s.movesLeft(n))
}
