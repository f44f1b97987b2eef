package observe

import (
	"context"
	"maps"
	"slices"

	"github.com/tiletree/tiletree/solver/probe"
	"github.com/tiletree/tiletree/trace/facts"
)

// A finding is an observation that has yet to get its listing.
type finding struct {
	facts.Observation
	*tree
	node *node
	spot spot // the line that is named
}

func (t *tree) find(n *node, at probe.Frame, seen facts.Observation) *finding {
	seen.Variable, seen.InMove = n.variable, t.inMove
	locate(&seen, at)
	return &finding{seen, t, n, spotOf(at)}
}

// list replays the parts of the run in which a finding came about, and lists the code that did it.
func (o *observer) list(ctx context.Context, f *finding) (*facts.Observation, error) {
	var l listing
	lister := map[facts.ObservedKind]func(context.Context, *listing, *finding) (replay, error){
		facts.ObservedMove: o.listWrongMove, facts.ObservedRestore: o.listRestore, facts.ObservedRestart: o.listRestart,
		facts.ObservedDepth: o.listDepth, facts.ObservedSkipped: o.listSkipped, facts.ObservedScore: o.listScore,
	}[f.Kind]
	r, err := lister(ctx, &l, f)
	switch {
	case err != nil:
		return nil, err
	case r.strayed:
		return nil, errUnsteady
	}
	return o.finish(&l, f, r), nil
}

func (o *observer) finish(l *listing, f *finding, r replay) *facts.Observation {
	l.addConstants(o.functions, r.within(beforeFirstCall))
	f.Source = l.lines()
	if o.stepsOnly {
		f.OtherInput = o.Board
	}
	return &f.Observation
}

// leadUp returns the stretch before a node's call, from its parent's call or from the return of the child before it.
func leadUp(n *node) stretch {
	s := stretch{to: n.call.began}
	if n.parent.call != nil {
		s.from = n.parent.call.began
	}
	if at := slices.Index(n.parent.children, n); at > 0 {
		s.from = min(n.parent.children[at-1].call.ended, s.to-1)
	}
	return s
}

// makingOf returns the stretch in which a node's board is made, unless that was done ahead.
func (t *tree) makingOf(n *node) stretch {
	if t.inMove {
		return stretch{n.call.began, n.call.ended}
	}
	return leadUp(n)
}

// around returns the stretches in which the program has a node's board in hand, and no other.
func (t *tree) around(n *node) (stretches []stretch) {
	if t.inMove {
		return []stretch{{n.call.began - 1, n.call.began}, {n.call.ended, n.call.ended + 1}}
	}
	from := n.call.began
	for _, child := range n.children {
		stretches, from = append(stretches, stretch{from, child.call.began}), child.call.ended
	}
	// Calls that show no board are no children, and a whole search of them would leave no steps for the rest of the run.
	const aFewCalls = 20
	return append(stretches, stretch{from, min(n.call.ended, t.events+1, from+aFewCalls)})
}

// stepsIn returns a stretch's steps, without those that read the input.
func (o *observer) stepsIn(r replay, s stretch) []step {
	steps := r.within(s)
	if s.from == 0 {
		steps, _ = o.afterInput(steps)
	}
	return steps
}

// replayStep replays a wrong step: the stretch that leads to the first child of its parent, and the one that leads to it.
func (o *observer) replayStep(ctx context.Context, f *finding) (r replay, first, last []step, err error) {
	n := f.node
	stretches := []stretch{f.makingOf(n.parent.children[0]), f.makingOf(n)}
	if r, err = o.replay(ctx, f.recording, n, stretches...); err != nil {
		return r, nil, nil, err
	}
	// No call got the input itself, and a step may be shown only from a board that the program held.
	if _, held := o.afterInput(r.steps); n.parent == f.nodes[0] && !held {
		return r, nil, nil, errNoBoard
	}
	return r, o.stepsIn(r, stretches[0]), o.stepsIn(r, stretches[1]), nil
}

func (o *observer) listWrongMove(ctx context.Context, l *listing, f *finding) (replay, error) {
	r, first, last, err := o.replayStep(ctx, f)
	isGot := func(g grid) bool { return o.isImage(g, f.node.grid) }
	if o.kept(first).any(isGot) && o.firstMaking(changesIn(first), isGot) >= 0 && !isGot(f.node.parent.grid) {
		last = first // the board was made ahead
	}
	l.add(central, spotOf(f.node.call.Site)) // what it is given, a direction say, may be the slip
	o.listMove(l, f, last)
	return r, err
}

// listRestore marks the lines that copy a board, before the first branch and after the one that left its board behind.
func (o *observer) listRestore(ctx context.Context, l *listing, f *finding) (replay, error) {
	r, first, last, err := o.replayStep(ctx, f)
	l.add(central, f.spot)
	for i, steps := range [][]step{first, last} {
		originals := grids{{}: f.node.parent.grid}
		if i > 0 && len(steps) > 0 {
			maps.Copy(originals, o.reader.read(steps[0].variables))
		}
		l.add(marked, o.copiers(steps, originals)...)
		own, _ := o.ownSteps(steps)
		l.addSteps(central, own)
	}
	return r, err
}

// copiers returns the lines that turn a variable into one of some boards.
func (o *observer) copiers(steps []step, originals grids) (lines []spot) {
	isOriginal := func(g grid) bool { return g.Max() > 0 && originals.any(g.equals) }
	writers, settled := map[holder][]spot{}, map[holder]bool{}
	initial := map[holder]probe.JSON{}
	for _, c := range changesIn(steps) {
		if writers[c.holder] == nil {
			initial[c.holder] = c.old
		}
		writers[c.holder] = append(writers[c.holder], steps[c.by].spot)
		// A move that changes nothing may take each tile out and put it back.
		c.old = initial[c.holder]
		if !settled[c.holder] && c.name != resultName && o.firstMaking([]change{c}, isOriginal) == 0 {
			lines, settled[c.holder] = append(lines, writers[c.holder]...), true
		}
	}
	return lines
}

// ownSteps tells the steps that steer a search from those of its helpers and of its loops over the lanes.
func (o *observer) ownSteps(steps []step) (own, others []step) {
	inLane := make([]bool, len(steps))
	writes := o.writesIn(changesIn(steps))
	for _, rounds := range laneLoops(steps, o.Board.Size()) {
		from, to := rounds[0].from, rounds[len(rounds)-1].to
		moves := slices.ContainsFunc(writes, func(w write) bool { return from <= w.by && w.by < to })
		for i := from; i <= to; i++ {
			inLane[i] = moves
		}
	}
	for i, s := range steps {
		if inLane[i] || s.height > max(steps[0].height, steps[len(steps)-1].height) {
			others = append(others, s)
		} else {
			own = append(own, s)
		}
	}
	return own, others
}

// listRestart marks the lines of a later move that use a variable in which the input stays.
func (o *observer) listRestart(ctx context.Context, l *listing, f *finding) (replay, error) {
	making := f.makingOf(f.node)
	making.from = min(making.from, f.node.call.began-1)
	r, err := o.replay(ctx, f.recording, f.node, making)
	changes := func(at place) bool {
		return slices.ContainsFunc(f.calls, func(c *call) bool { g, found := c.atEntry[at]; return found && g.Board != o.Board })
	}
	for _, s := range r.steps {
		held := o.reader.read(s.variables)
		for _, at := range held.places() {
			if held[at].Board == o.Board && !at.argument && at.name != resultName && !changes(at) && s.names(at.variable()) {
				if l[marked] == nil {
					locate(&f.Observation, s.frame())
					f.Variable = at.variable()
				}
				l.add(marked, s.spot)
			}
		}
	}
	if l[marked] == nil {
		f.Variable = ""
		l.add(marked, f.spot)
	}
	l.addSteps(central, r.steps)
	return r, err
}

// listDepth marks the first call, and the lines of the deepest call that read its count of moves.
func (o *observer) listDepth(ctx context.Context, l *listing, f *finding) (replay, error) {
	stretches := f.around(f.node)
	r, err := o.replay(ctx, f.recording, nil, append(stretches, beforeFirstCall)...)
	first := f.nodes[1].call
	for first.parent != nil {
		first = first.parent
	}
	l.add(marked, spotOf(siteOf(first)))
	for _, n := range f.nodes[1:] { // any one call may count wrongly
		l.add(central, spotOf(siteOf(n.call)))
	}
	f.Counter = counterOf(f.node)
	for _, s := range stretches {
		own, others := o.ownSteps(o.stepsIn(r, s))
		for _, each := range own {
			if each.names(f.Counter) && each.line != f.node.call.Function.First {
				l.add(marked, each.spot)
			}
		}
		l.addSteps(central, own)
		l.addSteps(nearby, slices.DeleteFunc(others, func(s step) bool { return !s.names(f.Counter) }))
	}
	if len(l[marked]) == 1 {
		f.Counter = ""
	}
	opening := o.stepsIn(r, beforeFirstCall)
	slices.Reverse(opening)
	l.addSteps(central, opening)
	return r, err
}

// counterOf returns the number that goes up or down by one with each call on the way to a node, if there is one.
func counterOf(n *node) string {
	for _, name := range slices.Sorted(maps.Keys(n.call.numbers)) {
		differences := map[int64]bool{}
		for at := n; at.parent != nil && at.parent.call != nil; at = at.parent {
			differences[at.call.numbers[name]-at.parent.call.numbers[name]] = true
		}
		if len(differences) == 1 && (differences[1] || differences[-1]) {
			return name
		}
	}
	return ""
}

// listSkipped lists what runs while the program has the last board of the winning line in hand.
func (o *observer) listSkipped(ctx context.Context, l *listing, f *finding) (replay, error) {
	stretches := append(f.around(f.node), beforeFirstCall)
	r, err := o.replay(ctx, f.recording, nil, stretches...)
	l.add(marked, f.spot)
	for _, s := range stretches {
		own, others := o.ownSteps(o.stepsIn(r, s))
		l.addSteps(central, own)
		l.addSteps(nearby, others)
	}
	l.putOuterFirst()
	return r, err
}
