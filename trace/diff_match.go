package trace

import (
	"context"
	"slices"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// match records two nodes as twins and compares all that lies below them, in A's order.
func (d *Diff) match(ctx context.Context, at [2]search.ID, boards [2]board.Board) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	d.Shared++
	d.twins[A][at[A]], d.twins[B][at[B]] = int32(at[B]), int32(at[A])
	pairs, alone := d.pairChildren(at)
	for side, children := range alone {
		if len(children) > 0 {
			d.Branches = append(d.Branches, d.branch(Side(side), at, children))
		}
	}
	for _, pair := range pairs {
		after := [2]board.Board{d.trees[A].boardAfter(boards[A], pair[A]), d.trees[B].boardAfter(boards[B], pair[B])}
		if after[A] != after[B] {
			d.Mismatches++
			if boards[A] == boards[B] {
				d.noteMismatch(pair, boards[A], after)
			}
		}
		if err := d.match(ctx, pair, after); err != nil {
			return err
		}
	}
	return nil
}

// pairChildren pairs the children of two twins by their moves. A wrong trace may try a move twice; it pairs once.
func (d *Diff) pairChildren(at [2]search.ID) (pairs [][2]search.ID, alone [2][]search.ID) {
	alone[B] = d.trees[B].Children(at[B])
	for _, child := range d.trees[A].Children(at[A]) {
		dir := d.trees[A].entries[child].dir
		i := slices.IndexFunc(alone[B], func(other search.ID) bool { return d.trees[B].entries[other].dir == dir })
		if i < 0 {
			alone[A] = append(alone[A], child)
			continue
		}
		pairs = append(pairs, [2]search.ID{child, alone[B][i]})
		alone[B] = slices.Delete(alone[B], i, i+1)
	}
	return pairs, alone
}

func (d *Diff) branch(side Side, at [2]search.ID, children []search.ID) Branch {
	t, other := d.trees[side], side.Other()
	b := Branch{Only: side, Line: t.Line(at[side]), At: at, Cut: d.trees[other].entries[at[other]].rule}
	for _, child := range children {
		b.Moves = append(b.Moves, t.entries[child].dir)
		b.Nodes += 1 + t.Descendants(child)
		b.Largest = max(b.Largest, t.Largest(child))
	}
	return b
}

// noteMismatch keeps the mismatch that comes first in the trace that is wrong: later ones may only follow from it.
func (d *Diff) noteMismatch(at [2]search.ID, before board.Board, got [2]board.Board) {
	if first := d.Mismatch; first != nil && (first.Got[A] != first.Want || first.Nodes[B] < at[B]) {
		return
	}
	dir := d.trees[A].entries[at[A]].dir
	m := &Mismatch{Line: d.trees[A].Line(at[A]), Nodes: at, Before: before, Got: got}
	m.Want, _ = before.Move(dir)
	for _, lane := range got[A].DifferentLanes(got[B], dir) {
		m.Lanes = append(m.Lanes, lane+1)
	}
	d.Mismatch = m
}
