package observe

import "github.com/tiletree/tiletree/trace/facts"

// lastOnLine finds the furthest board of the shortest winning line that the program reaches in time.
func (o *observer) lastOnLine(t *tree) (last *node, played int) {
	last = t.nodes[1]
	for moves := range len(o.Line) {
		onLine := o.Board.Play(o.Line[:moves])
		if n := t.first(func(n *node) bool { return n.moves <= moves && o.rules.same(n.Board, onLine) }); n != nil {
			last, played = n, moves
		}
	}
	return last, played
}

// skipped says where a search leaves the shortest winning line.
func (o *observer) skipped(t *tree) (*facts.Observation, error) {
	last, played := o.lastOnLine(t)
	if !t.inMove && played == o.depth-1 && played == t.deepest().moves {
		return nil, errUnseen // many programs make their last move without a call
	}
	seen := &facts.Observation{Kind: facts.ObservedSkipped, Before: o.Board.Play(o.Line[:played]), Depth: played}
	switch {
	case len(last.children) == 0:
		return t.atEndOf(last, seen), nil
	case t.first(func(n *node) bool { return n.call.Parent != nil && n.call.Site.Line != last.children[0].call.Site.Line }) != nil:
		return t.atStartOf(last, seen), nil // each direction has its own call, and the missing one was not seen
	}
	return t.atCallOf(last.children[0], seen), nil
}

// hasGivenUpTheLine reports that a long search has held no winning board so far,
// and has returned from the furthest board of the winning line that it got.
func (o *observer) hasGivenUpTheLine(t *tree) bool {
	const long = 3000 // more calls than a whole search of five moves has
	last, _ := o.lastOnLine(t)
	return len(t.calls) > long && !t.inMove && last.call.atReturn != nil && !t.reaches(o.Want)
}
