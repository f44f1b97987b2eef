package solver

import (
	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// seenRule is safe because the earlier node tries every line that this one could.
func seenRule(s *searcher, n, _ *trace.Node) (evidence, bool) {
	earlier, found := s.expanded[s.hash(n)]
	return evidence{sameAs: earlier.id()}, found && earlier.depth() <= n.Depth
}

// expansions gives, for each board, the first node that was expanded nearest the root.
// Hashes stand in for boards, so that a node costs the same memory at any board size.
type expansions map[xxh3.Uint128]expansion

// An expansion is a node's number and depth in one word, since a deep search holds millions.
type expansion int64

func expansionOf(n *trace.Node) expansion { return expansion(n.ID)<<8 | expansion(n.Depth) }

func (e expansion) id() search.ID { return search.ID(e >> 8) }
func (e expansion) depth() int    { return int(e & 0xff) }

func (s *searcher) hash(n *trace.Node) xxh3.Uint128 {
	if s.moves != nil {
		return s.moves.path[n.Depth].hash
	}
	return hashOf(n.Board)
}

// recordExpansion does nothing in a search without the rule.
func (s *searcher) recordExpansion(n *trace.Node) {
	if s.expanded == nil {
		return
	}
	key := s.hash(n)
	if earlier, found := s.expanded[key]; !found || n.Depth < earlier.depth() {
		s.expanded[key] = expansionOf(n)
	}
}

func hashOf(b board.Board) xxh3.Uint128 { return xxh3.HashString128(b.Ranks()) }
