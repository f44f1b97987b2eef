package observe

import "slices"

// recursionTree finds the function and the place in which the board travels down a recursion. It returns nil if there is none.
func (o *observer) recursionTree(r *recording) *tree {
	var best *tree
	for _, calls := range r.byFunction() {
		for _, at := range calls[0].atEntry.places() {
			layerSteps := []int{0}
			if at.layer != noLayer {
				layerSteps = append(layerSteps, 1) // as in boards[depth]
			}
			for _, layerStep := range layerSteps {
				t := o.followPlace(r, calls, at, layerStep)
				if t != nil && o.passesOverMoves(t, at) {
					t = o.followPlace(r, r.calls, at, layerStep)
				}
				if t != nil && t.isLikelierThan(best) {
					best = t
				}
			}
		}
	}
	return best
}

// passesOverMoves reports whether the calls of one function leave out boards, which other functions get on the way from one to the next.
func (o *observer) passesOverMoves(t *tree, at place) bool {
	return t.first(func(n *node) bool {
		for between := n.call.parent; between != nil && between != n.parent.call; between = between.parent {
			if held, _ := between.boardAt(at); o.rules.step(n.parent.grid, held) == right && !o.isImage(held, n.grid) {
				return true
			}
		}
		return false
	}) != nil
}

// boardAt returns the grid at a place. Functions that hand a board on may each have their own name for it.
func (c *call) boardAt(at place) (grid, bool) {
	if held, found := c.atEntry[at]; found || !at.argument {
		return held, found
	}
	for _, other := range c.atEntry.places() {
		if at.name = other.name; at == other && c.atEntry[at].Max() > 0 {
			return c.atEntry[at], true
		}
	}
	return grid{}, false
}

// followPlace reads each call's board at one place, and returns the tree if it looks like the search's own.
func (o *observer) followPlace(r *recording, calls []*call, at place, layerStep int) *tree {
	if first := calls[0].atEntry[at]; first.Sum() != o.Board.Sum() {
		return nil
	}
	t, nodes, depths := o.newTree(r), map[*call]*node{}, map[*call]int{}
	start, followed := t.nodes[0], map[*call]bool{}
	for _, c := range calls {
		parent, here := start, at
		followed[c] = true
		if outer := c.within(func(outer *call) bool { return followed[outer] }); outer != nil {
			parent, depths[c] = nodes[outer], depths[outer]+1
		}
		here.layer += layerStep * depths[c]
		held, found := c.boardAt(here)
		if !found || parent == nil {
			t.hasGaps = true
			continue
		}
		nodes[c] = &node{grid: held, parent: parent, call: c, seenAt: c.began, variable: at.name}
		o.grow(t, nodes[c])
	}
	// A search is started once, or once for each move. A helper is started far more often.
	const mostRoots = 4
	isStart := func(n *node) bool { return n.step == idle || n.step == unmoved }
	switch {
	case len(start.children) > mostRoots || !carriesBoard(t, at):
		return nil
	case at.layer != noLayer && t.first(func(n *node) bool { return len(n.children) > 1 }) == nil:
		return nil // each call gets all the boards of a level, and one of them need not follow from the one at its index before
	case !slices.ContainsFunc(start.children, func(n *node) bool { return !isStart(n) }):
		for _, root := range start.children {
			root.step = unjudged
			renumber(root, 0)
		}
	case len(start.children) == 1 && r.whole:
		return nil // its one board is not the input
	}
	return t
}

// carriesBoard tells a board that travels down the recursion from one that is worked on only at the leaves,
// and differs between calls by what the last leaf left there. With that one, no first child differs from its parent.
// Nor does one in a search that turns the board and tries the last slide first, but there every step is right.
func carriesBoard(t *tree, at place) bool {
	if at.argument && t.counts[right] > 0 && t.counts[wrong] == 0 {
		return true
	}
	firstChildDiffers := func(n *node) bool {
		return (n.step == right || n.step == wrong) && n.parent.call != nil && n == n.parent.children[0]
	}
	return t.first(firstChildDiffers) != nil
}

// renumber counts the moves of a subtree again, from its root's.
func renumber(n *node, moves int) {
	shift := moves - n.moves
	for pending := []*node{n}; len(pending) > 0; pending = pending[1:] {
		pending[0].moves += shift
		pending = append(pending, pending[0].children...)
	}
}
