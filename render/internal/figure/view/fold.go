package view

import "slices"

// A fold is one way to make a tree or a graph smaller.
type fold struct {
	nodes, levels int
	breadth       int // the most nodes in one level; 0 for any number
	longestLine   int // the most cards on the highlighted line, whose middle is folded if it has more; 0 for any number
	pictures      Pictures
	brevity       Brevity
	sharedMarks   bool // cut nodes are marks on their parents' cards
	mentions      bool // the cuts that are kept for their rules' sake are remarks on the stubs that hide them
	thumbnails    bool // the pictures off the line show only their colours
	colorsOnly    bool // all the pictures do
	captionsOnly  bool // there are no pictures
	keyless       bool // the legend only says how much is not shown
	shortened     bool // a line that ought to fit whole does not
}

func (f fold) DropsEssentials() bool { return f.colorsOnly || f.keyless || f.shortened }

// with gives some folds, each changed in one way.
func with(folds []fold, change func(*fold)) []fold {
	folds = slices.Clone(folds)
	for i := range folds {
		change(&folds[i])
	}
	return folds
}

// withLessDetail gives some folds, then the same without their keys, then without the text in their pictures.
func withLessDetail(folds []fold) []fold {
	return slices.Concat(folds, with(folds, func(f *fold) { f.keyless = true }), with(folds, func(f *fold) { f.colorsOnly = true }))
}
