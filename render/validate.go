package render

import (
	"cmp"
	"errors"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// Facts come from the solver, and are trusted. These checks catch what a caller can get wrong
// in handing them over: a tree that was never filled, or parts of different searches.

func validTree(tree *trace.Tree) error {
	if tree == nil || tree.Len() == 0 {
		return errors.New("the search has no nodes")
	}
	if tree.Descendants(trace.Root) != tree.Len()-1 {
		return errors.New("the search is incomplete: its End was never called")
	}
	return nil
}

func validSearch(t search.Tree) error {
	if t == nil || t.Len() == 0 {
		return errors.New("the search has no nodes")
	}
	if last := search.ID(t.Len() - 1); t.Node(search.Path(t, last)[0]).Last() != last {
		return errors.New("the search is incomplete: its End was never called")
	}
	return nil
}

func validExplanation(e facts.Explanation) error {
	if e.Board.Size() == 0 {
		return errors.New("the explanation is empty: get one from explain.Best or explain.Line")
	}
	return nil
}

func validWalkthrough(w facts.Walkthrough) error {
	if err := cmp.Or(validTree(w.Tree), validExplanation(w.Explanation)); err != nil {
		return err
	}
	if w.Tree.Board(trace.Root) != w.Explanation.Board || w.Tree.Header().Depth != w.Explanation.Depth || w.Pruning.Visited != int64(w.Tree.Len()) {
		return errors.New("a walkthrough needs the tree, the explanation and the pruning statistics of one and the same search")
	}
	return nil
}
