package observe

import "slices"

// recursionTree finds the function and the place in which the board travels down a recursion. It gives nil if there is none.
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
				if t != nil && t.isLikelierThan(best) {
					best = t
				}
			}
		}
	}
	return best
}

// followPlace reads each call's board at one place, and gives the tree if it looks like the search's own.
func (o *observer) followPlace(r *recording, calls []*call, at place, layerStep int) *tree {
	if first := calls[0].atEntry[at]; first.Sum() != o.Board.Sum() {
		return nil
	}
	t, nodes, depths := o.newTree(r), map[*call]*node{}, map[*call]int{}
	start := t.nodes[0]
	for _, c := range calls {
		parent, here := start, at
		if outer := c.within(func(outer *call) bool { return outer.Function == c.Function }); outer != nil {
			parent, depths[c] = nodes[outer], depths[outer]+1
		}
		here.layer += layerStep * depths[c]
		held, found := c.atEntry[here]
		if !found || parent == nil {
			t.hasGaps = true
			continue
		}
		nodes[c] = &node{grid: held, parent: parent, call: c, variable: at.name}
		o.grow(t, nodes[c])
	}
	// A search is started once, or once for each move. A helper is started far more often.
	const mostRoots = 4
	isStart := func(n *node) bool { return n.step == idle || n.step == unmoved }
	switch {
	case len(start.children) > mostRoots || !carriesBoard(t):
		return nil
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
func carriesBoard(t *tree) bool {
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
