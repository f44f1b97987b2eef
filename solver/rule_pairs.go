package solver

import (
	"github.com/tiletree/tiletree/solver/internal/pairs"
	"github.com/tiletree/tiletree/trace"
)

// pairsRule is safe because no real move merges more than pairing up all equal tiles does.
func pairsRule(s *search, n, _ *trace.Node) (trace.Cut, bool) {
	bound := pairs.Bound(n.Board, s.movesLeft(n))
	return trace.Cut{Bound: bound, Best: s.best}, bound <= s.best
}
