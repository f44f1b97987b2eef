package facts

import (
	"encoding/json"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// A Comparison says how many nodes a search visits under other rules.
// A nil count stands for a search that passes the limit on traced nodes.
type Comparison struct {
	Full  int64         `json:"full"`  // with no rule; 0 if every search passes the limit
	Rules []search.Rule `json:"rules"` // all of them, in the order in which they are tried
	// Alone holds the nodes visited with only one rule.
	Alone map[string]*int64 `json:"alone"`
	// Added holds the nodes visited with a rule and all that are tried before it.
	Added  map[string]*int64 `json:"added"`
	Growth Growth            `json:"growth"`
}

// Growth says how a search widens with depth: with no rule, with each rule alone, and with all
// of them, in that order. A search that passes the limit on traced nodes is left out.
type Growth []Curve

// A Curve counts the nodes of one search at each depth, from 0.
type Curve struct {
	Rules   []string `json:"rules"`
	ByDepth []int64  `json:"by_depth"`
}

// Pruning is the counts and the comparison that any search has, with what only 2048 adds.
type Pruning struct {
	search.Stats
	Comparison
	Header trace.Header // of the search that was counted
	Rises  []trace.Rise
	// Examples holds one real cut for each rule that fires on this board, in rule order.
	Examples []CutExample
}

// MarshalJSON writes what "tiletree stats --json" prints for 2048, whose fields are not those of other searches.
func (p Pruning) MarshalJSON() ([]byte, error) {
	type counts struct {
		Visited   int64 `json:"visited"`
		Unchanged int64 `json:"unchanged"`
		Distinct  int64 `json:"distinct"`
		Cuts      int64 `json:"cuts"`
	}
	countsOf := func(l search.Level) counts { return counts{l.Visited, l.Unchanged, l.Distinct, l.Cuts} }
	byDepth := make([]counts, max(p.Header.Depth+1, len(p.ByDepth))) // a faulty search may go too deep
	for depth, level := range p.ByDepth {
		byDepth[depth] = countsOf(level)
	}
	savings := map[string]map[string]int64{}
	for rule, reason := range p.Reasons {
		savings[rule] = map[string]int64{"cuts": reason.Cuts, "saved": *reason.Saved}
	}
	return json.Marshal(struct {
		Mistake string       `json:"mistake,omitempty"`
		Answer  search.Value `json:"answer"`
		Full    int64        `json:"full"`
		counts
		Saved    int64                       `json:"saved"`
		Omitted  int64                       `json:"omitted"` // left out with no cut, by a program with its own pruning
		Rules    map[string]map[string]int64 `json:"rules"`
		ByDepth  []counts                    `json:"by_depth"`
		Rises    []trace.Rise                `json:"rises"`
		Alone    map[string]*int64           `json:"alone"`
		Added    map[string]*int64           `json:"added"`
		Examples []CutExample                `json:"examples"`
		Growth   Growth                      `json:"growth"`
	}{
		p.Header.Mistake, p.Answer, p.Full, countsOf(p.Level), p.Saved, max(0, p.Full-p.Visited-p.Saved),
		savings, byDepth, p.Rises, p.Alone, p.Added, p.Examples, p.Growth,
	})
}

// A CutExample is one cut with all that it takes to check it.
type CutExample struct {
	Rule trace.Rule `json:"rule"`
	// Node is the cut node's number in the search at hand, or search.NoNode for a cut from another search.
	Node   search.ID   `json:"node"`
	Prune  trace.Rules `json:"prune"` // the rules of the search that made the cut
	Line   board.Line  `json:"line"`
	Board  board.Board `json:"board"`
	Left   int         `json:"left"` // the moves to go
	Saved  int64       `json:"saved"`
	SameAs board.Line  `json:"same_as,omitzero"` // for Seen: the moves to the equal board
	Bound  int64       `json:"bound,omitzero"`   // for Bound and Pairs
	Best   int64       `json:"best"`
}
