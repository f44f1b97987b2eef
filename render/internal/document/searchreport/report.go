// Package searchreport turns any search into prose and figures. It knows no puzzle, so it says only
// what the trace declares. The templates under templates/searchreport set the order of the parts.
package searchreport

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
	"unicode"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/figure/state"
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
	states     state.Reader
	comparison *facts.Comparison          // nil unless the search can be run again
	presenter  func() stateview.Presenter // made on first use, since text needs none
}

func newReport(printer *msg.Printer, title string, t search.Tree, stats search.Stats, c *facts.Comparison) report {
	stats.Stopped = printer.Stopped(t.Summary())
	return report{stats, printer, title, t, state.NewReader(t), c, sync.OnceValue(func() stateview.Presenter { return stateview.Present(t, printer) })}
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

// Deepest returns the depth of the deepest node.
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
	if lines, _ := outputOf(r.tree); len(lines) == 1 && len(lines[0]) <= longestQuote {
		sentences = append(sentences, r.say("result.prints", "Text", code(lines[0])))
	}
	answer, top := string(r.Answer), r.tree.Node(search.Top(r.tree))
	restated := found && (answer == string(score) || score == "" && answer == fmt.Sprint(r.Solutions))
	switch {
	case !found && r.comparison != nil:
		sentences = append(sentences, r.say("result.none"))
	case answer != "" && !restated && r.Answer != top.Value: // what a call returns may be a mere flag
		sentences = append(sentences, r.say("result.answer", "Answer", code(r.spell(r.Answer))))
	}
	if top.Value != "" && (!restated || top.Value != r.Answer) {
		sentences = append(sentences, r.say("result.returns", "Call", optionalCode(top.Call), "Value", code(r.spell(top.Value))))
	}
	if sentences == nil && !r.Recorded() {
		sentences = []string{r.say("result.unmarked")}
	}
	return strings.Join(append(sentences, r.effort()), " ")
}

// Recorded reports whether the search is a program that was watched.
func (r report) Recorded() bool { return r.tree.Header().Recorded }

// Unmarked reports whether a recording has neither solutions nor scores.
func (r report) Unmarked() bool {
	_, found := r.tree.Best(search.NoNode)
	return r.Recorded() && !found
}

// Output quotes what the program printed, unless [report.Result] has room for it.
func (r report) Output() string {
	lines, whole := outputOf(r.tree)
	if len(lines) == 0 || len(lines) == 1 && len(lines[0]) <= longestQuote {
		return ""
	}
	return r.say("result.output", "Whole", whole) + "\n\n" + page.CodeBlock(strings.Join(lines, "\n"))
}

// outputOf returns the last lines that a program printed, and whether those are all.
func outputOf(t search.Tree) (lines []string, whole bool) {
	const mostLines = 16
	printed := strings.TrimRight(t.Summary().Printed, " \r\n")
	if printed == "" {
		return nil, true
	}
	all := strings.Split(printed, "\n")
	for _, line := range all[max(0, len(all)-mostLines):] {
		lines = append(lines, strings.TrimRightFunc(strings.Map(withoutControls, line), unicode.IsSpace))
	}
	return lines, len(all) <= mostLines && !strings.HasPrefix(printed, "…")
}

func withoutControls(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

func (r report) spell(v search.Value) string { return state.Spell(v, r.tree.Header().Source.File) }

func (r report) firstSolution() search.ID {
	id := search.ID(0)
	for !r.tree.Node(id).Solution {
		id++
	}
	return id
}

func (r report) effort() string {
	text := r.say("effort", "Visited", r.Visited, "Depth", r.Deepest(), "Cuts", r.Cuts)
	if calls, cached := countCalls(r.tree); calls > 0 {
		text = r.say("calls", "Calls", calls, "Cached", cached, "Cuts", r.Cuts, "Visited", r.Visited, "Depth", r.Deepest())
	}
	if roots := r.ByDepth[0].Visited; roots > 1 {
		text += " " + r.say("roots", "Count", roots)
	}
	if r.Cuts > 0 && r.allSavingsKnown() {
		text += " " + r.say("saved", "Saved", r.Saved, "Full", r.Visited+r.Saved, "Built", r.comparison != nil)
	}
	return text
}

// countCalls counts a recording's calls, and those of them that a cache answered.
func countCalls(t search.Tree) (calls, cached int64) {
	for id := search.ID(0); t.Header().Recorded && int(id) < t.Len(); id++ {
		n := t.Node(id)
		if n.Call != "" {
			calls++
		}
		if n.Cached {
			cached++
		}
	}
	return calls, cached
}

// longestQuote is the most characters of a user's label, condition or value that a sentence or a table quotes.
const longestQuote = 120

// shortLine returns a user's text on one line of at most some columns.
func shortLine(text string, columns int) string { return plain.Shorten(plain.OneLine(text), columns) }

// code returns a user's text as a code span.
func code(text string) string { return page.Code(shortLine(text, longestQuote)) }

func optionalCode(text string) string {
	if text == "" {
		return ""
	}
	return code(text)
}

// codeCell is code for a cell of a table, where a bar would end the cell.
func codeCell(text string) string { return inCell(code(text)) }

func inCell(markdown string) string { return strings.ReplaceAll(markdown, "|", `\|`) }

// route names a node by its number and the last few labels that lead to it.
func (r report) route(id search.ID) string {
	return r.say("route", "Node", id, "Labels", r.labelsTo(id))
}

func (r report) labelsTo(id search.ID) string {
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
	return strings.Join(labels, " › ")
}
