package view

import (
	"cmp"

	"github.com/tiletree/tiletree/trace"
)

const (
	usualNodes   = 21 // a line of five moves with all its siblings
	usualBreadth = 8
	family       = 4  // the children of one node
	wholeLevels  = 85 // the most nodes at which levels that were asked for are drawn whole: three levels' worth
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
	switch count := v.count(v.top(), v.levels); {
	case v.Levels != nil && count <= wholeLevels:
		folds = []fold{full.of(count), lean.of(count)}
	case count <= usualNodes:
		folds = []fold{full}
	}
	moves := min(len(v.line)-1, v.levels)
	full.breadth, lean.breadth = usualBreadth, usualBreadth
	if v.Canvas.Fixed() { // what lies past the line's end goes first, so that a short line keeps its breadth
		folds = append(folds, full)
		full.levels = min(v.levels, max(moves, 2))
	}
	folds = append(folds, full.downTo(withSiblings(max(1, moves)))...)
	if !v.Canvas.Fixed() { // a page can grow downward, and keeps the whole line
		return append(folds, lean)
	}
	folds = barer(append(folds, lean.downTo(moves+1)...))
	lean.shortened = true
	for lean.levels = moves - 1; lean.levels > 0; lean.levels-- { // the top alone would be no tree
		folds = append(folds, barer(lean.downTo(lean.levels+1))...)
	}
	return folds
}

func (f fold) of(nodes int) fold {
	f.nodes = nodes
	return f
}

func withSiblings(moves int) int { return min(usualNodes, 1+family*moves) }

// downTo gives a fold with fewer and fewer nodes.
func (f fold) downTo(least int) (folds []fold) {
	for nodes := min(f.nodes, int(trace.FullSize(min(f.levels, 3)))); nodes > least; nodes -= family {
		folds = append(folds, f.of(nodes))
	}
	return append(folds, f.of(least))
}
