package render

import (
	"errors"
	"io"

	"github.com/tiletree/tiletree/render/internal/lesson"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

// A Walkthrough is all that is known about one search.
type Walkthrough struct {
	Tree        *trace.Tree
	Explanation facts.Explanation // of the tree's starting board, at its depth
	Pruning     facts.Pruning     // of the tree
}

func (t Walkthrough) validate() error {
	if t.Tree == nil || t.Tree.Len() == 0 || t.Tree.Board(trace.Root) != t.Explanation.Board ||
		t.Tree.Header().Depth != t.Explanation.Depth || int64(t.Tree.Len()) != t.Pruning.Visited {
		return errors.New("a walkthrough needs the tree, the explanation and the pruning statistics of one and the same search")
	}
	return nil
}

// Report writes the whole lesson: the answer, why its line wins, the search tree, and what pruning saves.
func Report(w io.Writer, t Walkthrough, o DocumentOptions) error {
	if err := t.validate(); err != nil {
		return err
	}
	return o.write(w, lesson.Report(o.printer(), o.Title, t.Tree, t.Explanation, t.Pruning))
}

// Worksheet writes the lesson of [Report] as exercises, with the answers at the end.
func Worksheet(w io.Writer, t Walkthrough, o DocumentOptions) error {
	if err := t.validate(); err != nil {
		return err
	}
	return o.write(w, lesson.Worksheet(o.printer(), o.Title, t.Tree, t.Explanation, t.Pruning))
}

// Explanation writes the part of [Report] that says why a line wins. The style chooses how it shows a move in code.
func Explanation(w io.Writer, e facts.Explanation, style trace.Style, o DocumentOptions) error {
	return o.write(w, lesson.Explanation(o.printer(), o.Title, e, style))
}

// Stats writes the part of [Report] that says what pruning saves.
func Stats(w io.Writer, tree *trace.Tree, pruning facts.Pruning, o DocumentOptions) error {
	return o.write(w, lesson.Stats(o.printer(), o.Title, tree, pruning))
}
