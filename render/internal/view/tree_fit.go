package view

import (
	"cmp"
	"slices"
)

const (
	usualNodes   = 21 // a line of five moves with all its siblings
	usualBreadth = 8
	family       = 4 // the children of one node
)

// folds lists the ways to draw the tree that the options allow, from the fullest to the barest.
func (v *treeView) folds() []fold {
	f := fold{nodes: cmp.Or(v.MaxNodes, usualNodes), levels: v.levels, boards: cmp.Or(v.Boards, UncutBoards)}
	var folds []fold
	if v.MaxNodes > 0 || v.count(v.top(), v.levels) <= usualNodes {
		folds = append(folds, f)
	}
	lean := cmp.Or(v.Boards, LineBoards)
	if v.MaxNodes > 0 {
		f.boards = lean
		return append(folds, f)
	}

	f.breadth = usualBreadth
	moves := min(len(v.line)-1, v.levels)
	withSiblings := min(usualNodes, 1+family*max(1, moves))
	fewerNodes := func(f fold, least int) {
		for ; f.nodes > least; f.nodes -= family {
			folds = append(folds, f)
		}
		f.nodes = least
		folds = append(folds, f)
	}
	fewerNodes(f, withSiblings)
	if !v.Canvas.Fixed() { // a page can grow downward, and keeps the whole line
		f.boards = lean
		return append(folds, f)
	}
	f.boards = lean
	fewerNodes(f, moves+1)
	numbered := slices.Clone(folds)
	for _, f := range numbered {
		f.numberless = true
		folds = append(folds, f)
	}
	for f.levels = moves - 1; f.levels >= 0; f.levels-- {
		for _, f.numberless = range []bool{false, true} {
			fewerNodes(f, min(usualNodes, 1+family*f.levels))
		}
	}
	return folds
}
