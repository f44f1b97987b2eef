package view

import (
	"cmp"

	"github.com/tiletree/tiletree/trace"
)

const (
	usualNodes   = 21 // a line of five moves with all its siblings
	usualBreadth = 8
	family       = 4 // the children of one node
)

// folds lists the ways to draw the tree that the options allow, from the fullest to the barest.
func (v *treeView) folds() []fold {
	full := fold{nodes: cmp.Or(v.MaxNodes, usualNodes), levels: v.levels, boards: cmp.Or(v.Boards, UncutBoards)}
	lean := full
	lean.boards = cmp.Or(v.Boards, LineBoards)
	if v.MaxNodes > 0 {
		return []fold{full, lean}
	}
	var folds []fold
	if v.count(v.top(), v.levels) <= usualNodes {
		folds = append(folds, full)
	}
	moves := min(len(v.line)-1, v.levels)
	full.breadth, lean.breadth = usualBreadth, usualBreadth
	folds = append(folds, full.downTo(withSiblings(max(1, moves)))...)
	if !v.Canvas.Fixed() { // a page can grow downward, and keeps the whole line
		return append(folds, lean)
	}
	folds = barer(append(folds, lean.downTo(moves+1)...))
	for lean.levels = moves - 1; lean.levels >= 0; lean.levels-- {
		folds = append(folds, barer(lean.downTo(withSiblings(lean.levels)))...)
	}
	return folds
}

func withSiblings(moves int) int { return min(usualNodes, 1+family*moves) }

// downTo gives a fold with fewer and fewer nodes.
func (f fold) downTo(least int) (folds []fold) {
	for f.nodes = min(f.nodes, int(trace.FullSize(min(f.levels, 3)))); f.nodes > least; f.nodes -= family {
		folds = append(folds, f)
	}
	f.nodes = least
	return append(folds, f)
}
