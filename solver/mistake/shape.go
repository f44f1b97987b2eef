package mistake

import (
	"context"
	"errors"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/solver/internal/faulty"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// A shape sums up which lines a search plays. It leaves out those with a move
// that changes nothing, since a program may print them, skip them or stop at them.
type shape struct {
	lines   uint64 // the sum of their hashes
	tooDeep bool
	answer  int64
}

// An outline builds a shape from nodes in visit order.
type outline struct {
	shape
	depth int
	count int
	path  []uint64 // for each ancestor the hash of its line, or 0 if that is left out
}

func (o *outline) add(v trace.Visit) {
	hash := uint64(1)
	if v.Depth > 0 {
		hash = 0
		if v.Changed && o.path[v.Depth-1] != 0 {
			hash = xxh3.HashStringSeed(v.Dir.String(), o.path[v.Depth-1])
			o.count++
		}
	}
	o.path = append(o.path[:v.Depth], hash)
	o.lines += hash
	o.tooDeep = o.tooDeep || v.Depth > o.depth
}

// searchSuspects returns the mistakes that play the same lines as a trace whose moves are right, and end with its answer.
func searchSuspects(ctx context.Context, tree *trace.Tree) ([]facts.Suspect, error) {
	depth, start := tree.Header().Depth, tree.Board(trace.Root)
	traced := outline{depth: depth, shape: shape{answer: tree.Summary().Answer}}
	played := map[board.Dir]bool{}
	for id := range search.ID(tree.Len()) {
		v := tree.Visit(id)
		traced.add(v)
		if v.Depth > 0 {
			played[v.Dir] = true
		}
	}
	// If a right search looks the same, the fault is in the printing, and no mistake is to blame.
	right := faulty.Program{Mistake: &faulty.Mistake{}, Settings: trace.Settings{Depth: depth}, SkipsUnchanged: true}
	if same, err := traced.fits(ctx, right, start); same || err != nil {
		return nil, err
	}
	var fitting []faulty.Program
	for _, p := range faulty.AllPrograms(depth) {
		// A direction that is never played is more simply forgotten than skipped for a reason.
		forgotten := slices.ContainsFunc(p.Only, func(d board.Dir) bool { return !played[d] })
		if p.InMove() || p.SharesBoard() || forgotten || !triesInOrder(tree, p) {
			continue
		}
		same, err := traced.fits(ctx, p, start)
		if err != nil {
			return nil, err
		}
		if same {
			fitting = append(fitting, p)
		}
	}
	suspects, _ := faulty.Rank(fitting, 1)
	return suspects, nil
}

// triesInOrder reports whether the trace's moves come in the program's order, where that matters.
func triesInOrder(tree *trace.Tree, p faulty.Program) bool {
	for id := trace.Root; p.DependsOnOrder() && !p.SkipsTurns() && int(id) < tree.Len(); id++ {
		parent := tree.Visit(id)
		parent.Turns = 0
		if id != trace.Root {
			parent.Turns = p.Turns(parent.Dir)
		}
		children := tree.Children(id)
		for _, d := range p.MovesFrom(parent) {
			if len(children) > 0 && tree.Visit(children[0]).Dir == d {
				children = children[1:]
			}
		}
		if len(children) > 0 {
			return false
		}
	}
	return true
}

// fits runs a program and compares its shape, with and without the nodes at which it
// turns back: a learner may print a node before or after the test that cuts it.
func (o *outline) fits(ctx context.Context, p faulty.Program, start board.Board) (bool, error) {
	p.MaxNodes = mostWalked
	all, kept := outline{depth: o.depth}, outline{depth: o.depth}
	summary, err := p.Walk(ctx, start, func(n *trace.Node, stopped bool) error {
		all.add(n.Visit)
		if !stopped {
			kept.add(n.Visit)
		}
		if kept.count > o.count {
			return search.ErrTooManyNodes
		}
		return nil
	})
	if errors.Is(err, search.ErrTooManyNodes) {
		return false, nil
	}
	all.answer, kept.answer = summary.Answer, summary.Answer
	return o.shape == all.shape || o.shape == kept.shape, err
}

// mostWalked bounds a comparison where a small trace stands for a deep search of moves that change nothing.
const mostWalked = 1 << 19
