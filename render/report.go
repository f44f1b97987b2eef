package render

import (
	"context"
	"errors"
	"io"

	"github.com/tiletree/tiletree/render/internal/document/lesson"
	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/searchreport"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// Report writes the whole lesson: the answer, why its line wins, the search tree, and what pruning saves.
func Report(w io.Writer, t facts.Walkthrough, o DocumentOptions) error {
	if err := validWalkthrough(t); err != nil {
		return err
	}
	return o.write(w, lesson.Report(o.printer(), o.Title, t.Tree, t.Explanation, t.Pruning))
}

// Post writes an article for a blog, with at most eight figures. It ends with a whole solution in the
// search's style and with its rules, in the language that code names: "python", "cpp" or "java".
func Post(w io.Writer, t facts.Walkthrough, code string, o DocumentOptions) error {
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

// SearchReport writes the walkthrough of any search: its result, the line to it, the tree, and what was cut.
// The comparison is that of a built-in puzzle's rules, or nil.
func SearchReport(w io.Writer, t search.Tree, c *facts.Comparison, o DocumentOptions) error {
	return o.writeSearch(w, t, c, searchreport.Report)
}

// SearchStats writes the part of [SearchReport] that counts.
func SearchStats(w io.Writer, t search.Tree, c *facts.Comparison, o DocumentOptions) error {
	return o.writeSearch(w, t, c, searchreport.Stats)
}

// SearchVerdict says that a search trace, having been read, is well formed.
func SearchVerdict(w io.Writer, t search.Tree, o DocumentOptions) error {
	return o.writeSearch(w, t, nil, searchreport.Verdict)
}

type searchPage func(*msg.Printer, string, search.Tree, search.Stats, *facts.Comparison) page.Page

func (o DocumentOptions) writeSearch(w io.Writer, t search.Tree, c *facts.Comparison, document searchPage) error {
	if t == nil || t.Len() == 0 {
		return errors.New("the search has no nodes")
	}
	stats, err := search.Count(context.Background(), t)
	if err != nil {
		return err
	}
	return o.write(w, document(o.printer(), o.Title, t, stats, c))
}

// A ClassSet is a worksheet for each student.
type ClassSet struct {
	// Sheets holds a walkthrough for each. Its Explanation is enough; a Tree with a mistake adds an exercise on that.
	Sheets []facts.Walkthrough
	// Questions names the exercises to ask. Without any, each sheet has all that its board allows and four pages hold.
	// An unknown name is an error, which lists the known ones.
	Questions []string
	// SeparateKey leaves the answers to [AnswerKey].
	SeparateKey bool
}

// Worksheets writes each student's numbered pages, and after them all the answers.
func Worksheets(w io.Writer, set ClassSet, o DocumentOptions) error {
	sheets, err := set.prepare(o)
	if err != nil {
		return err
	}
	return o.write(w, sheets.Worksheets(!set.SeparateKey))
}

// AnswerKey writes the answers to [Worksheets] in brief.
func AnswerKey(w io.Writer, set ClassSet, o DocumentOptions) error {
	sheets, err := set.prepare(o)
	if err != nil {
		return err
	}
	return o.write(w, sheets.Key())
}

func (set ClassSet) prepare(o DocumentOptions) (lesson.ClassSet, error) {
	if len(set.Sheets) == 0 {
		return lesson.ClassSet{}, errors.New("the class set has no sheets")
	}
	for _, sheet := range set.Sheets {
		err := validExplanation(sheet.Explanation)
		if sheet.Tree != nil {
			err = validWalkthrough(sheet)
		}
		if err != nil {
			return lesson.ClassSet{}, err
		}
	}
	return lesson.NewClassSet(o.printer(), o.Title, set.Sheets, set.Questions)
}
