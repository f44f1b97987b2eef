package solver

import "github.com/tiletree/tiletree/trace"

// axisRule is safe because a slide without merges keeps the order of the tiles in
// each lane, so this move gives what it would have given one move earlier.
func axisRule(_ *searcher, n, parent *trace.Node) (evidence, bool) {
	return evidence{}, n.Depth >= 2 && parent.Merges == 0 && parent.Dir.Vertical() == n.Dir.Vertical()
}
