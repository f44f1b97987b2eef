// Package searchreport turns any search into prose and figures. It knows no puzzle, so it says only
// what the trace declares. The templates under templates/searchreport set the order of the parts.
package searchreport

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/figure/stateview"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// A report is the data of the templates. Its strings are Markdown, with the user's text escaped.
type report struct {
	search.Stats
	printer    *msg.Printer
	title      string
	tree       search.Tree
	comparison *facts.Comparison          // nil unless the search can be run again
	presenter  func() stateview.Presenter // made on first use, since text needs none
}

func newReport(printer *msg.Printer, title string, t search.Tree, stats search.Stats, c *facts.Comparison) report {
	stats.Stopped = printer.Stopped(t.Summary())
	return report{stats, printer, title, t, c, sync.OnceValue(func() stateview.Presenter { return stateview.Present(t, printer) })}
}

// Report is the whole walkthrough. An empty title gives the search's own.
func Report(printer *msg.Printer, title string, t search.Tree, stats search.Stats, c *facts.Comparison) page.Page {
	return newReport(printer, title, t, stats, c).page("report")
}

// Stats is the part of the walkthrough that counts.
func Stats(printer *msg.Printer, title string, t search.Tree, stats search.Stats, c *facts.Comparison) page.Page {
	return newReport(printer, title, t, stats, c).page("stats")
}

// Verdict says that the trace is well formed.
func Verdict(printer *msg.Printer, title string, t search.Tree, stats search.Stats, c *facts.Comparison) page.Page {
	return newReport(printer, title, t, stats, c).page("verified")
}

// Deepest gives the depth of the deepest node.
func (r report) Deepest() int { return len(r.ByDepth) - 1 }

func (r report) page(template string) page.Page {
	return page.Page{Printer: r.printer, Template: "searchreport/" + template + ".md.tmpl", Data: r}
}

func (r report) say(key string, namesAndValues ...any) string {
	return r.printer.Text("searchreport."+key, namesAndValues...)
}

// Title is the page's heading.
func (r report) Title() string {
	return page.Escape(cmp.Or(plain.OneLine(r.title), plain.OneLine(r.tree.Header().Title), r.say("title")))
}

// About states the problem, if the trace does.
func (r report) About() string { return page.EscapeParagraph(r.tree.Header().About) }

// Result says what the search found.
func (r report) Result() string {
	var sentences []string
	best, found := r.tree.Best(search.NoNode)
	score := r.tree.Node(best).Score
	stopped := r.Stopped != ""
	if found && score != "" {
		sentences = append(sentences, r.say("result.score", "Score", string(score), "Node", best,
			"Lowest", r.tree.Header().Goal == search.Min, "Stopped", stopped))
	}
	if r.Solutions > 0 {
		sentences = append(sentences, r.say("result.solutions", "Count", r.Solutions, "Node", r.firstSolution(), "Stopped", stopped))
	}
	answer := string(r.Answer)
	restated := found && (answer == string(score) || score == "" && answer == fmt.Sprint(r.Solutions))
	switch {
	case !found && r.comparison != nil:
		sentences = append(sentences, r.say("result.none"))
	case answer != "" && !restated:
		sentences = append(sentences, r.say("result.answer", "Answer", code(r.Answer.String())))
	}
	if top := r.tree.Node(search.Top(r.tree)); top.Value != "" && top.Value != r.Answer {
		sentences = append(sentences, r.say("result.returns", "Value", code(string(top.Value))))
	}
	if sentences == nil {
		sentences = []string{r.say("result.unmarked")}
	}
	return strings.Join(append(sentences, r.effort()), " ")
}

func (r report) firstSolution() search.ID {
	id := search.ID(0)
	for !r.tree.Node(id).Solution {
		id++
	}
	return id
}

func (r report) effort() string {
	text := r.say("effort", "Visited", r.Visited, "Depth", r.Deepest(), "Cuts", r.Cuts)
	if roots := r.ByDepth[0].Visited; roots > 1 {
		text += " " + r.say("roots", "Count", roots)
	}
	if r.Cuts > 0 && r.allSavingsKnown() {
		text += " " + r.say("saved", "Saved", r.Saved, "Full", r.Visited+r.Saved, "Built", r.comparison != nil)
	}
	return text
}

// longestQuote is the most characters of a user's label, condition or value that a sentence or a table quotes.
const longestQuote = 120

// shortLine gives a user's text on one line of at most some columns.
func shortLine(text string, columns int) string { return plain.Shorten(plain.OneLine(text), columns) }

// code gives a user's text as a code span.
func code(text string) string { return page.Code(shortLine(text, longestQuote)) }

// codeCell is code for a cell of a table, where a bar would end the cell.
func codeCell(text string) string { return strings.ReplaceAll(code(text), "|", `\|`) }

// route names a node by its number and the last few labels that lead to it.
func (r report) route(id search.ID) string {
	const mostLabels = 6
	var labels []string
	for _, step := range search.Path(r.tree, id) {
		if n := r.tree.Node(step); n.Depth > 0 && plain.OneLine(n.Label) != "" {
			labels = append(labels, page.Escape(shortLine(n.Label, longestQuote/3)))
		}
	}
	if len(labels) > mostLabels {
		labels = append([]string{"…"}, labels[len(labels)-mostLabels:]...)
	}
	return r.say("route", "Node", id, "Labels", strings.Join(labels, " › "))
}
