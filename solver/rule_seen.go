package solver

import (
	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/trace"
)

// seenRule is safe because the earlier node tries every line that this one could.
func seenRule(s *search, n, _ *trace.Node) (trace.Cut, bool) {
	earlier, found := s.expanded[fingerprint(n)]
	return trace.Cut{SameAs: earlier.id}, found && earlier.depth <= n.Depth
}

// expansions gives, for each board, the first node that was expanded nearest the root.
// Hashes stand in for boards, so that a node costs the same memory at any board size.
type expansions map[xxh3.Uint128]expansion

type expansion struct {
	id    trace.ID
	depth int
}

func fingerprint(n *trace.Node) xxh3.Uint128 { return xxh3.HashString128(n.Board.Ranks()) }

// record does nothing on a nil table, which a search without the rule has.
func (e expansions) record(n *trace.Node) {
	if e == nil {
		return
	}
	key := fingerprint(n)
	if earlier, found := e[key]; !found || n.Depth < earlier.depth {
		e[key] = expansion{n.ID, n.Depth}
	}
}
