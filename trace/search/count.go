package search

import (
	"context"

	"github.com/tiletree/tiletree/trace/internal/jsonl"
)

// Counts are the running counts of a search.
type Counts struct {
	Visited   int64 `json:"visited"`   // all nodes, cut ones too
	Unchanged int64 `json:"unchanged"` // nodes whose state equals their parent's
	Solutions int64 `json:"solutions"`
	Cuts      int64 `json:"cuts"`
	Saved     int64 `json:"saved"` // by the cuts that declare it
}

// Add counts one more node.
func (c *Counts) Add(n Node) { c.add(&n) }

func (c *Counts) add(n *Node) {
	c.Visited++
	if n.Unchanged {
		c.Unchanged++
	}
	if n.Solution {
		c.Solutions++
	}
	if n.Cut.Reason != "" {
		c.Cuts++
	}
	if n.Cut.Saved != nil {
		c.Saved += *n.Cut.Saved
	}
}

// A Level is the counts of one depth, or of all together.
type Level struct {
	Counts
	Distinct int64 `json:"distinct"` // different states
}

// Stats are the counts of a whole search.
type Stats struct {
	Level
	// Repeats counts the nodes whose state an earlier node had.
	Repeats int64 `json:"repeats"`
	// Omitted names the variables that were not compared, and Partial counts the states that equal none as they were cut short.
	Omitted []string `json:"omitted,omitempty"`
	Partial int64    `json:"partial,omitempty"`
	// Reasons has an entry for each rule that the header declares or a cut names.
	Reasons map[string]Reason `json:"reasons"`
	// Exits counts the leaves that returned under each condition.
	Exits   map[string]int64 `json:"exits"`
	ByDepth []Level          `json:"by_depth"`
	Answer  Value            `json:"answer,omitempty"`
	Stopped string           `json:"stopped,omitempty"`
}

// A Reason is what the cuts of one rule did.
type Reason struct {
	Cuts  int64  `json:"cuts"`
	Saved *int64 `json:"saved"` // nil unless every cut declares its saving
	First ID     `json:"first"` // NoNode if the rule never fired
}

// Count reads a tree once through.
func Count(ctx context.Context, t Tree) (Stats, error) {
	if t == nil {
		return Stats{}, jsonl.ErrNoNodes
	}
	s := Stats{Reasons: map[string]Reason{}, Exits: map[string]int64{}, Answer: t.Summary().Answer, Stopped: t.Summary().Stopped}
	s.Omitted = t.Header().Omitted
	for _, rule := range t.Header().Rules {
		s.Reasons[rule.Reason] = Reason{Saved: new(int64), First: NoNode}
	}
	states := statesByDepth{tree: t, shallow: make([]uint32, t.Len()), deep: map[[2]int32]bool{}}
	for id := range ID(t.Len()) {
		if id%4096 == 0 && ctx.Err() != nil {
			return Stats{}, context.Cause(ctx)
		}
		n := t.Node(id)
		s.add(&n)
		first, hasState := t.FirstEqual(id)
		if !hasState {
			continue
		}
		if first == id {
			s.Distinct++
		} else {
			s.Repeats++
		}
		if states.isNew(&n, first) {
			s.ByDepth[n.Depth].Distinct++
		}
	}
	return s, nil
}

func (s *Stats) add(n *Node) {
	if n.Depth == len(s.ByDepth) {
		s.ByDepth = append(s.ByDepth, Level{})
	}
	s.Counts.add(n)
	s.ByDepth[n.Depth].add(n)
	if n.Partial {
		s.Partial++
	}
	if n.Exit != "" && n.Descendants == 0 {
		s.Exits[n.Exit]++
	}
	if n.Cut.Reason == "" {
		return
	}
	reason := s.Reasons[n.Cut.Reason]
	if reason.Cuts == 0 {
		reason = Reason{Saved: new(int64), First: n.ID}
	}
	reason.Cuts++
	if n.Cut.Saved == nil {
		reason.Saved = nil
	} else if reason.Saved != nil {
		*reason.Saved += *n.Cut.Saved
	}
	s.Reasons[n.Cut.Reason] = reason
}

// statesByDepth knows at which depths each state has stood. A state goes by the first node that had it.
type statesByDepth struct {
	tree    Tree
	shallow []uint32          // by state, a bit for each of the first depths
	deep    map[[2]int32]bool // state and depth, except the depth of the state's first node
}

// isNew notes a node's state, and reports whether it is the first such at its depth.
func (s *statesByDepth) isNew(n *Node, state ID) bool {
	const shallowDepths = 32
	if n.Depth < shallowDepths {
		before := s.shallow[state]
		s.shallow[state] |= 1 << n.Depth
		return s.shallow[state] != before
	}
	if state == n.ID {
		return true
	}
	key := [2]int32{int32(state), int32(n.Depth)}
	if s.deep[key] || s.tree.Node(state).Depth == n.Depth {
		return false
	}
	s.deep[key] = true
	return true
}
