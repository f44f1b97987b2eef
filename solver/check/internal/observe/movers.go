package observe

import (
	"slices"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/board"
)

// A mover is a function that turns one board into another, with the places of the two.
type mover struct {
	in, out place
	counts  map[stepKind]int
	// varied reports that it is given more than one board, which a function that plays a whole line from the start is not.
	varied bool
	// wide reports that a call changed the board widely.
	wide bool
	// merges reports that a call merged tiles, which a helper that only closes gaps never does.
	merges bool
}

func (m *mover) boards(c *call) (before, after grid, found bool) {
	after, found = c.atReturn[m.out]
	before = c.atEntry[m.in]
	return before, after, found && before.Max() > 0
}

// moverOf returns the reading under which a function makes the most right moves, or nil if it moves nothing.
func (o *observer) moverOf(calls []*call) *mover {
	// A search may leave its board moved, but is no mover.
	recurses := func(c *call) bool {
		return c.within(func(outer *call) bool { return outer.Function == c.Function }) != nil
	}
	if slices.ContainsFunc(calls, recurses) {
		return nil
	}
	var best *mover
	for _, out := range calls[0].atReturn.places() {
		writes := slices.ContainsFunc(calls, func(c *call) bool {
			after, found := c.atReturn[out]
			return found && after.Board != c.atEntry[out].Board
		})
		if !writes {
			continue
		}
		// A copy or a turn is known by an input that never differs from its output.
		var kindest *mover
		for _, in := range calls[0].atEntry.places() {
			m := o.measure(&mover{in: in, out: out}, calls)
			if calls[0].atEntry[in].Sum() == o.Board.Sum() && (kindest == nil || m.isKinderThan(kindest)) {
				kindest = m
			}
		}
		if kindest != nil && kindest.changes() > 0 && (best == nil || kindest.counts[right] > best.counts[right]) {
			best = kindest
		}
	}
	return best
}

func (m *mover) changes() int { return m.counts[right] + m.counts[wrong] }

func (m *mover) makesWholeMoves() bool { return m.counts[wrong] == 0 && m.wide && m.merges }

func (m *mover) onlyClosesGaps() bool { return m.counts[wrong] > 0 && !m.merges }

func (m *mover) isKinderThan(other *mover) bool {
	if m.counts[wrong] != other.counts[wrong] {
		return m.counts[wrong] < other.counts[wrong]
	}
	return m.changes() < other.changes()
}

func (o *observer) measure(m *mover, calls []*call) *mover {
	m.counts = map[stepKind]int{}
	for _, c := range calls {
		before, after, found := m.boards(c)
		if !found {
			continue
		}
		m.counts[o.rules.step(before, after)]++
		m.varied = m.varied || !o.rules.same(before.Board, calls[0].atEntry[m.in].Board)
		if after.isBoard() {
			m.wide = m.wide || differsWidely(before.Board, after.Board)
			m.merges = m.merges || tileCount(after.Board) < tileCount(before.Board) || after.Max() > before.Max()
		}
	}
	return m
}

// differsWidely reports a change to several rows and columns, which the code for one tile or one lane never makes.
func differsWidely(a, b board.Board) bool {
	return len(a.DifferentLanes(b, board.Left)) > 1 && len(a.DifferentLanes(b, board.Up)) > 1
}

func tileCount(b board.Board) int {
	return len(slices.DeleteFunc([]byte(b.Ranks()), func(rank byte) bool { return rank == 0 }))
}

// moverNames returns the functions that may be movers, to judge by a short run: all that change a board, unless they make a move in parts.
func (o *observer) moverNames(r *recording) []string {
	moves, movers := o.outermostMoves(r)
	if slices.ContainsFunc(moves, func(c *call) bool { return movers[c.Function].onlyClosesGaps() }) &&
		slices.ContainsFunc(moves, func(c *call) bool { return movers[c.Function].merges }) {
		return nil
	}
	var names []string
	for _, calls := range r.byFunction() {
		if m := o.moverOf(calls); m != nil && (m.wide || m.counts[wrong] == 0) {
			names = append(names, calls[0].Function.Name)
		}
	}
	return names
}

// outermostMoves returns the calls of movers that no other mover makes, and the movers.
func (o *observer) outermostMoves(r *recording) (moves []*call, movers map[*probe.Function]*mover) {
	movers = map[*probe.Function]*mover{}
	for _, calls := range r.byFunction() {
		isMain := len(calls) == 1 && slices.ContainsFunc(r.calls, func(c *call) bool { return c.parent == calls[0] })
		if m := o.moverOf(calls); m != nil && !isMain && (m.counts[wrong] == 0 || m.varied && (m.wide || !m.merges)) {
			movers[calls[0].Function] = m
		}
	}
	isMove := func(c *call) bool { return movers[c.Function] != nil }
	// A function that has several right moves made plays a line.
	made := map[*call]int{}
	for _, c := range r.calls {
		if outer := c.within(isMove); outer != nil && isMove(c) && movers[c.Function].makesWholeMoves() {
			if before, after, _ := movers[c.Function].boards(c); o.rules.step(before, after) == right {
				made[outer]++
			}
			if made[outer] > 1 {
				delete(movers, outer.Function)
			}
		}
	}
	for _, c := range r.calls {
		if isMove(c) && c.within(isMove) == nil {
			moves = append(moves, c)
		}
	}
	return moves, movers
}

// moveTree joins the outermost moves into a tree: each hangs under the nearest board that equals its input.
// It returns nil unless they are whole moves, one at a time.
func (o *observer) moveTree(r *recording) *tree {
	moves, movers := o.outermostMoves(r)
	t := o.newTree(r)
	t.inMove = true
	nearest := map[board.Board]*node{o.rules.canonical(o.Board): t.nodes[0]}
	for _, c := range moves {
		m := movers[c.Function]
		if m.onlyClosesGaps() {
			return nil // the move is made in parts
		}
		before, after, found := m.boards(c)
		if !found {
			continue
		}
		origin := nearest[o.rules.canonical(before.Board)]
		if origin == nil {
			origin, t.hasGaps = &node{}, true
		}
		n := &node{grid: after, parent: &node{grid: before, moves: origin.moves}, call: c, seenAt: c.ended, variable: m.in.name}
		o.grow(t, n)
		if key := o.rules.canonical(after.Board); nearest[key] == nil || n.moves < nearest[key].moves {
			nearest[key] = n
		}
	}
	if t.counts[right] == 0 && (t.counts[wrong] == 0 || t.hasGaps) {
		return nil
	}
	return t
}
