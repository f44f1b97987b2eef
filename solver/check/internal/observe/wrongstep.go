package observe

import (
	"slices"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// wrongStep reports the first board that no move makes from the one before it, or returns nil.
func (o *observer) wrongStep(t *tree) *finding {
	isWrong := func(n *node) bool { return n.step == wrong }
	first := t.first(isWrong)
	if first == nil {
		first = t.first(t.failsToMove)
	}
	if first == nil {
		return nil
	}
	unexplained := t.first(func(n *node) bool { return isWrong(n) && o.leftBehind(n) == nil })
	if unexplained == nil && isWrong(first) && o.mixesBranches(t) {
		return t.find(first, siteOf(first.call), facts.Observation{
			Kind: facts.ObservedRestore, Before: first.parent.Board, Got: first.rows(), Depth: first.moves, LeftBehind: o.leftBehind(first).Board,
		})
	}
	if unexplained != nil && o.mixesBranches(t) {
		first = unexplained
	}
	seen := facts.Observation{Kind: facts.ObservedMove, Before: first.parent.Board, Got: first.rows()}
	seen.Nearest, _ = nearestMove(seen.Before, first.grid, t.turns())
	if t.inMove {
		return t.find(first, headOf(first.call), seen)
	}
	seen.Depth = first.parent.moves + 1
	return t.find(first, siteOf(first.call), seen)
}

// failsToMove reports a board that stays as it is, though every move would change it. It is no
// fault where it is the program's way: in all children of a call, or in some child of most calls.
func (t *tree) failsToMove(n *node) bool {
	const rare = 4
	return n.step == unmoved && t.counts[unmoved]*rare < t.counts[right] &&
		(t.inMove || slices.ContainsFunc(n.parent.children, func(sibling *node) bool { return sibling.step == right }) && !t.alwaysPasses())
}

func (t *tree) alwaysPasses() bool {
	stays := func(n *node) bool { return n.step == idle || n.step == unmoved }
	return t.first(func(n *node) bool { return len(n.children) > 0 && !slices.ContainsFunc(n.children, stays) }) == nil
}

// leftBehind returns the latest board, under the earlier siblings of a node, from which the node's follows.
func (o *observer) leftBehind(n *node) *node {
	var latestUnder func(nodes []*node) *node
	latestUnder = func(nodes []*node) *node {
		for _, earlier := range slices.Backward(nodes) {
			if found := latestUnder(earlier.children); found != nil {
				return found
			}
			if step := o.rules.step(earlier.grid, n.grid); step != wrong && step != unjudged {
				return earlier
			}
		}
		return nil
	}
	return latestUnder(n.parent.children[:slices.Index(n.parent.children, n)])
}

// mixesBranches looks for more than a coincidence: merging 2 2 4 twice, say, gives what two right moves would.
// But no slip within a row carries tiles along both axes.
func (o *observer) mixesBranches(t *tree) bool {
	if len(o.Suspects) > 0 && slices.Contains([]string{"no-restore", "siblings-chain", "shallow-copy"}, o.Suspects[0]) {
		return true
	}
	return t.first(func(n *node) bool { return n.step == wrong && !keepsLanes(n.parent.Board, n.grid) }) != nil
}

// turns reports whether the program turns or mirrors its board. On a plain board, a wrong move now and then gives the image of a right one.
func (t *tree) turns() bool {
	dirs, turned := board.Dirs(), 0
	for _, n := range t.nodes {
		if n.step == right && !slices.ContainsFunc(dirs[:], func(d board.Dir) bool { return n.parent.Play(board.Line{d}) == n.Board }) {
			turned++
		}
	}
	return turned*3 > t.counts[right]
}

// nearestMove returns the right move that differs least from a wrong one, and by how much. It turns the board only for a program that does so itself.
func nearestMove(from board.Board, to grid, turns bool) (nearest *facts.WrongMove, least int) {
	starts, got := from.Images(), to.rows()
	if !turns {
		starts = starts[:1]
	}
	for _, before := range starts {
		for _, d := range board.Dirs() {
			want, _ := before.Move(d)
			distance := differences(slices.Concat(want.Rows()...), slices.Concat(got...)) +
				len(got)*differences(laneSums(want.Rows(), d.Vertical()), laneSums(got, d.Vertical()))
			if nearest == nil || distance < least {
				nearest, least = &facts.WrongMove{Before: before, Dir: d, Want: want, Got: to.Board}, distance
			}
		}
	}
	return nearest, least
}

func differences(a, b []int64) (count int) {
	for i := range a {
		if a[i] != b[i] {
			count++
		}
	}
	return count
}
