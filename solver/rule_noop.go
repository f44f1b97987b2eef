package solver

import "github.com/tiletree/tiletree/trace"

// noopRule is safe because the parent holds the same board with one more move to go.
func noopRule(_ *searcher, n, parent *trace.Node) (evidence, bool) {
	return evidence{}, parent != nil && !n.Changed
}
