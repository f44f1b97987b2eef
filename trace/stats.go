package trace

import (
	"context"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/trace/board"
)

// Stats are the counts of one trace. For a right trace, Visited + Saved + Omitted = Full.
type Stats struct {
	Answer int64 `json:"answer"`
	Full   int64 `json:"full"` // the nodes of the unpruned tree
	Counts
	Saved   int64 `json:"saved"`   // the nodes below cuts
	Omitted int64 `json:"omitted"` // the nodes that a program with its own pruning left out with no cut
	// Rules has an entry for each rule that the header declares or a cut names.
	Rules   map[Rule]Saving `json:"rules"`
	ByDepth []Counts        `json:"by_depth"`
	Rises   []Rise          `json:"rises"`
}

// Counts describe a set of visited nodes.
type Counts struct {
	Visited   int64 `json:"visited"`
	Unchanged int64 `json:"unchanged"` // nodes whose move changed nothing
	Distinct  int64 `json:"distinct"`  // different boards, told apart by 128-bit hashes
	Cuts      int64 `json:"cuts"`
}

// A Saving is what one rule did in one search.
type Saving struct {
	Cuts  int64 `json:"cuts"`
	Saved int64 `json:"saved"`
}

// A Rise is a node at which the best tile so far grew.
type Rise struct {
	Node ID         `json:"node"`
	Line board.Line `json:"line"`
	Best int64      `json:"best"`
}

// Stats counts the tree's nodes.
func (t *Tree) Stats(ctx context.Context) (Stats, error) {
	s := Stats{
		Answer: t.summary.Answer, Full: FullSize(t.header.Depth), Rules: map[Rule]Saving{},
		ByDepth: make([]Counts, t.header.Depth+1), Rises: []Rise{},
	}
	for _, rule := range t.header.Prune.List() {
		s.Rules[rule] = Saving{}
	}
	depthsOf := map[xxh3.Uint128]uint64{} // for each board, a bit for each depth at which it stands
	for n := range t.All() {
		if ctx.Err() != nil {
			return Stats{}, context.Cause(ctx)
		}
		if n.Depth == len(s.ByDepth) { // a faulty search may go too deep
			s.ByDepth = append(s.ByDepth, Counts{})
		}
		key := xxh3.HashString128(n.Board.Ranks())
		depths := depthsOf[key]
		depthsOf[key] = depths | 1<<n.Depth
		s.add(n.Visit, depths == 0)
		s.ByDepth[n.Depth].add(n.Visit, depths&(1<<n.Depth) == 0)
		if cut := n.Cut; cut.Rule != NoRule {
			s.Rules[cut.Rule] = Saving{s.Rules[cut.Rule].Cuts + 1, s.Rules[cut.Rule].Saved + cut.Saved}
			s.Saved += cut.Saved
		}
		if n.ID != Root && n.Best > t.Visit(n.ID-1).Best {
			s.Rises = append(s.Rises, Rise{n.ID, t.Line(n.ID), n.Best})
		}
	}
	s.Omitted = max(0, s.Full-s.Visited-s.Saved)
	return s, nil
}

func (c *Counts) add(v Visit, newBoard bool) {
	c.Visited++
	if v.Depth > 0 && !v.Changed {
		c.Unchanged++
	}
	if newBoard {
		c.Distinct++
	}
	if v.Cut.Rule != NoRule {
		c.Cuts++
	}
}
