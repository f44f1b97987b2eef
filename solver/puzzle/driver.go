package puzzle

import (
	"context"
	"slices"
)

// A driver runs the depth-first search of any model. It allocates nothing on the way, so that counting is quick.
type driver struct {
	ctx   context.Context
	rules []int // those that are on, by their place among the kind's
	width int
	path  []position // one for each depth, used again and again
	visit func(step) error

	nodes, solutions, best int64
	scored                 bool
}

// A step is the driver's visit to a node.
type step struct {
	at            position // valid during the visit only
	depth, choice int
	rule          int   // the one that cuts the node, or uncut
	best          int64 // the best score so far
}

const uncut = -1

// run searches the puzzle and returns its answer: the best score, or without scores the number of solutions.
func (p Puzzle) run(ctx context.Context, visit func(step) error) (int64, error) {
	if p.kind == nil {
		return 0, errZeroPuzzle
	}
	depth, width := p.model.shape()
	d := driver{ctx: ctx, width: width, visit: visit}
	for _, rule := range p.prune {
		d.rules = append(d.rules, slices.Index(p.kind.rules, rule))
	}
	for range depth + 1 {
		d.path = append(d.path, p.model.root())
	}
	_, d.scored = d.path[0].score()
	err := d.search(0, 0)
	if d.scored {
		return d.best, err
	}
	return d.solutions, err
}

func (d *driver) search(depth, choice int) error {
	d.nodes++
	if d.nodes&1023 == 1 && d.ctx.Err() != nil {
		return context.Cause(d.ctx)
	}
	at := d.path[depth]
	if d.scored {
		if score, scored := at.score(); scored {
			d.best = max(d.best, score)
		}
	}
	for _, rule := range d.rules {
		if at.breaks(rule, d.best) {
			return d.visit(step{at, depth, choice, rule, d.best})
		}
	}
	err := d.visit(step{at, depth, choice, uncut, d.best})
	if at.isSolution() {
		d.solutions++
		return err
	}
	for next := 0; next < d.width && depth+1 < len(d.path) && err == nil; next++ {
		d.path[depth+1].become(at, next)
		err = d.search(depth+1, next)
	}
	return err
}

// descendants returns the nodes below one of some depth. It is what a cut there
// saves, exactly, since no rule cuts a subtree in which a solution ends a branch early.
func (p Puzzle) descendants(depth int) (count int64) {
	full, width := p.model.shape()
	for range full - depth {
		count = int64(width) * (1 + count)
	}
	return count
}

// Answer returns the best score of a puzzle that has scores, and otherwise its number of solutions.
func (p Puzzle) Answer(ctx context.Context) (int64, error) {
	p.prune = p.Rules() // no rule changes the answer
	return p.run(ctx, func(step) error { return nil })
}
