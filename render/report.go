package render

import (
	"io"

	"github.com/tiletree/tiletree/render/internal/document/lesson"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

// A Walkthrough is all that is known about one search. explain.Walkthrough makes one.
type Walkthrough = facts.Walkthrough

// Report writes the whole lesson: the answer, why its line wins, the search tree, and what pruning saves.
func Report(w io.Writer, t Walkthrough, o DocumentOptions) error {
	if err := validWalkthrough(t); err != nil {
		return err
	}
	return o.write(w, lesson.Report(o.printer(), o.Title, t.Tree, t.Explanation, t.Pruning))
}

// Post writes an article for a blog, with at most eight figures. It ends with a whole solution in the
// search's style and with its rules, in the language that code names: "python", "cpp" or "java".
func Post(w io.Writer, t Walkthrough, code string, o DocumentOptions) error {
	if err := validWalkthrough(t); err != nil {
		return err
	}
	p, err := lesson.Post(o.printer(), o.Title, t, code)
	if err != nil {
		return err
	}
	return o.write(w, p)
}

// Explanation writes the part of [Report] that says why a line wins. The style chooses how it shows a move in code.
func Explanation(w io.Writer, e facts.Explanation, style trace.Style, o DocumentOptions) error {
	if err := validExplanation(e); err != nil {
		return err
	}
	return o.write(w, lesson.Explanation(o.printer(), o.Title, e, style))
}

// Stats writes the part of [Report] that says what pruning saves.
func Stats(w io.Writer, tree *trace.Tree, pruning facts.Pruning, o DocumentOptions) error {
	return o.write(w, lesson.Stats(o.printer(), o.Title, tree, pruning))
}
