package observe

import (
	"cmp"
	"slices"

	"github.com/tiletree/tiletree/trace/facts"
)

// judge says what a tree shows, or why it shows nothing.
func (o *observer) judge(t *tree) (*finding, error) {
	if found := cmp.Or(o.restart(t), o.wrongStep(t)); found != nil {
		return found, nil
	}
	if t.hasGaps || o.stepsOnly {
		return nil, errUnseen
	}
	deepest := t.deepest()
	if moves, found := o.depthByAnswers(deepest.moves); found {
		return t.atEndOf(deepest, facts.Observation{Kind: facts.ObservedDepth, Depth: moves}), nil
	}
	if o.Number > o.Want && deepest.moves > o.depth && t.reaches(o.Number) {
		return t.atEndOf(deepest, facts.Observation{Kind: facts.ObservedDepth, Depth: deepest.moves}), nil
	}
	// A board after the last move can no longer be spoilt, so the rest of the run cannot excuse a smaller answer.
	ignoresWinner := o.Number < o.Want && t.first(o.isWinningLeaf) != nil
	switch {
	case !t.whole && !ignoresWinner && !o.hasGivenUpTheLine(t):
		return nil, errTooLong
	case t.whole && !t.steady && !o.Stray:
		return nil, errUnsteady
	}
	return o.judgeShape(t)
}

// atEndOf places an observation where the program has done with a node's board.
func (t *tree) atEndOf(n *node, seen facts.Observation) *finding {
	if t.inMove {
		return t.find(n, siteOf(n.call), seen)
	}
	return t.find(n, exitOf(n.call), seen)
}

// restart reports a program that makes many moves, yet answers as if it made one and never gets further from its input.
func (o *observer) restart(t *tree) *finding {
	const many = 20
	answersForOne := slices.ContainsFunc(o.Fits, func(s facts.Suspect) bool { return slices.Contains(s.Depths, 1) })
	isFurther := func(n *node) bool { return !n.isBoard() || o.rules.step(t.nodes[0].grid, n.grid) == wrong }
	if !answersForOne || len(t.nodes) <= many || t.first(isFurther) != nil {
		return nil
	}
	later := t.nodes[2]
	if !t.inMove {
		later = t.nodes[3] // the first call gets the input itself
	}
	return t.find(later, siteOf(later.call), facts.Observation{Kind: facts.ObservedRestart})
}

// judgeShape judges a search that has only right steps, by the boards that it reaches.
func (o *observer) judgeShape(t *tree) (*finding, error) {
	winner := t.first(func(n *node) bool { return n.Max() == o.Want && n.moves <= o.depth })
	if leaf := t.first(o.isWinningLeaf); leaf != nil && !t.inMove {
		winner = leaf // most programs score there
	}
	isPossibleTile := o.Number == 2*o.Want && o.Number <= o.Board.Sum()
	switch {
	case isPossibleTile || winner == nil && !t.reaches(o.Number):
		return nil, errUnseen // a move that was not seen may have made it
	case winner != nil:
		return t.atEndOf(winner, facts.Observation{Kind: facts.ObservedScore, Got: winner.rows(), Depth: winner.moves}), nil
	}
	return o.skipped(t)
}

func (o *observer) isWinningLeaf(n *node) bool { return n.Max() == o.Want && n.moves == o.depth }

// depthByAnswers returns the wrong depth that explains all the program's answers, if one does. The calls alone can be
// a move off: some programs make their last move without a call, and some make a call that returns before it scores.
func (o *observer) depthByAnswers(deepestSeen int) (moves int, found bool) {
	var depths []int
	for _, s := range o.Fits {
		switch s.Name {
		case "one-move-short":
			// If the last board is there and never scored, the depth is right.
			if deepestSeen < o.depth {
				depths = append(depths, o.depth-1)
			}
		case "one-move-long":
			depths = append(depths, o.depth+1)
		default:
			depths = append(depths, s.Depths...)
		}
	}
	depths = slices.DeleteFunc(depths, func(d int) bool { return d == 0 || deepestSeen > d+1 || d > o.depth && deepestSeen < o.depth })
	if len(depths) == 0 {
		return 0, false
	}
	distance := func(d int) int { return max(d-deepestSeen, deepestSeen-d) }
	return slices.MinFunc(depths, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) }), true
}

// judgeUnmoved judges a program in which no board was seen to move. On a board where none has to, it only had to score the start.
func (o *observer) judgeUnmoved(recursion, all *recording) (*finding, error) {
	for _, r := range []*recording{recursion, all} {
		for _, c := range r.calls {
			for _, at := range c.atEntry.places() {
				if c.atEntry[at].Board != o.Board {
					continue
				}
				t, start := o.newTree(r), &node{grid: grid{Board: o.Board}, call: c, variable: at.name}
				t.nodes = append(t.nodes, start)
				neverRecurses := r == recursion && r.whole && len(r.calls) == 1
				if o.Number < o.Board.Max() && o.Board.Max() == o.Want || neverRecurses {
					return o.judgeShape(t)
				}
				return nil, errNoBoard
			}
		}
	}
	return nil, errNoBoard
}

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
func (o *observer) skipped(t *tree) (*finding, error) {
	last, played := o.lastOnLine(t)
	if !t.inMove && played == o.depth-1 && played == t.deepest().moves {
		return nil, errUnseen // many programs make their last move without a call
	}
	seen := facts.Observation{Kind: facts.ObservedSkipped, Before: o.Board.Play(o.Line[:played]), Depth: played}
	switch {
	case len(last.children) == 0:
		return t.atEndOf(last, seen), nil
	case t.first(func(n *node) bool { return n.call.Parent != nil && n.call.Site.Line != last.children[0].call.Site.Line }) != nil:
		return t.find(last, headOf(last.call), seen), nil // each direction has its own call, and the missing one was not seen
	}
	return t.find(last, siteOf(last.children[0].call), seen), nil
}

// hasGivenUpTheLine reports that a long search has held no winning board so far,
// and has returned from the furthest board of the winning line that it got.
func (o *observer) hasGivenUpTheLine(t *tree) bool {
	const long = 3000 // more calls than a whole search of five moves has
	last, _ := o.lastOnLine(t)
	return len(t.calls) > long && !t.inMove && last.call.atReturn != nil && !t.reaches(o.Want)
}
