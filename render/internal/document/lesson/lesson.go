// Package lesson turns the facts about a search into prose and figures. The templates
// under templates/report set the order of the parts; this package chooses the words.
package lesson

import (
	"cmp"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

// templateData is the data of a template, which uses those that it needs.
type templateData struct {
	Title   string
	Why     explanation
	Search  searchSection
	Pruning pruningSection
	Coding  *codingSection
}

func (w writer) page(template, title, usualTitle string, p templateData) page.Page {
	p.Title = cmp.Or(plain.OneLine(title), usualTitle)
	return page.Page{Printer: w.Printer, Template: "report/" + template + ".md.tmpl", Data: p}
}

// Explanation says why a line wins. An empty title gives the usual one, here and below.
func Explanation(printer *msg.Printer, title string, e facts.Explanation, style trace.Style) page.Page {
	w := writer{printer}
	return w.page("explain", title, w.Text("explain.title", "Size", e.Board.Size(), "Depth", e.Depth), templateData{
		Why:    explanation{w, e},
		Coding: w.coding(e.Board, e.Shortest.Line, trace.Settings{Depth: e.Depth, Style: style}),
	})
}

// Stats says what pruning saves.
func Stats(printer *msg.Printer, title string, tree *trace.Tree, pruning facts.Pruning) page.Page {
	w := writer{printer}
	p := templateData{Search: searchSection{writer: w, tree: tree}, Pruning: w.pruningOf(tree, pruning)}
	if tree.Header().Mistake == "" {
		p.Coding = w.coding(tree.Board(trace.Root), tree.Line(tree.Winner()), tree.Header().Settings)
	}
	return w.page("stats", title, w.Text("pruning.title"), p)
}

// Report is the whole walkthrough.
func Report(printer *msg.Printer, title string, tree *trace.Tree, e facts.Explanation, pruning facts.Pruning) page.Page {
	w := writer{printer}
	return w.page("report", title, w.Text("explain.title", "Size", e.Board.Size(), "Depth", e.Depth), templateData{
		Why:     explanation{w, e},
		Search:  searchSection{w, tree, &e},
		Pruning: w.pruningOf(tree, pruning),
		Coding:  w.coding(e.Board, e.Shortest.Line, tree.Header().Settings),
	})
}
