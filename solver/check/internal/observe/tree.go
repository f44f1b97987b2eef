package observe

import "slices"

// A node is a board that the program held.
type node struct {
	grid
	parent   *node // nil for the start, and for a board of unknown origin
	children []*node
	step     stepKind // from the parent
	moves    int      // from the start
	call     *call    // that got the board, or made it; nil for the start
	seenAt   int      // the number of the event that showed the board
	variable string
}

// A tree holds the boards of a recording, in the order in which they were seen. The first is the start.
type tree struct {
	*recording
	nodes  []*node
	counts map[stepKind]int
	// inMove reports that the calls are those of the functions that move, not of a recursive search.
	inMove bool
	// hasGaps reports boards that were made out of sight, so that the tree says nothing about the search's shape.
	hasGaps bool
}

func (o *observer) newTree(r *recording) *tree {
	return &tree{recording: r, nodes: []*node{{grid: grid{Board: o.Board}}}, counts: map[stepKind]int{}}
}

func (o *observer) grow(t *tree, n *node) {
	n.step, n.moves = o.rules.step(n.parent.grid, n.grid), n.parent.moves
	if n.step != unmoved {
		n.moves++
	}
	n.parent.children = append(n.parent.children, n)
	t.nodes = append(t.nodes, n)
	t.counts[n.step]++
}

// isLikelierThan prefers the reading under which the program does more right, so that no scratch variable is taken for its board.
func (t *tree) isLikelierThan(other *tree) bool {
	switch {
	case other == nil:
		return true
	case t.counts[right] != other.counts[right]:
		return t.counts[right] > other.counts[right]
	}
	return t.counts[wrong] < other.counts[wrong]
}

func (t *tree) deepest() *node {
	return slices.MaxFunc(t.nodes[1:], func(a, b *node) int { return a.moves - b.moves })
}

// reaches reports whether some board has a tile at least so large.
func (t *tree) reaches(tile int64) bool {
	return slices.ContainsFunc(t.nodes, func(n *node) bool { return n.Max() >= tile })
}

// first returns the first node, after the start, that passes a test, or nil.
func (t *tree) first(test func(*node) bool) *node {
	for _, n := range t.nodes[1:] {
		if test(n) {
			return n
		}
	}
	return nil
}
