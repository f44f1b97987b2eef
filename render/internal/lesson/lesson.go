// Package lesson turns the facts about a search into prose and figures. The templates
// under templates/report set the order of the parts; this package chooses the words.
package lesson

import (
	"cmp"

	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/page"
	"github.com/tiletree/tiletree/render/internal/plain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
)

// parts is the data of a template, which uses those that it needs.
type parts struct {
	Title     string
	Why       why
	Search    searchStory
	Pruning   pruningStory
	Coding    *codingStory
	Exercises []exercise
}

func (t teacher) page(template, title, usualTitle string, p parts) page.Page {
	p.Title = cmp.Or(plain.OneLine(title), usualTitle)
	return page.Page{Printer: t.Printer, Template: "report/" + template + ".md.tmpl", Data: p}
}

// Explanation says why a line wins. An empty title gives the usual one, here and below.
func Explanation(printer *msg.Printer, title string, e facts.Explanation, style trace.Style) page.Page {
	t := teacher{printer}
	return t.page("explain", title, t.Text("explain.title", "Size", e.Board.Size(), "Depth", e.Depth), parts{
		Why:    why{t, e},
		Coding: t.coding(e.Board, e.Shortest.Line, trace.Settings{Depth: e.Depth, Style: style}),
	})
}

// Stats says what pruning saves.
func Stats(printer *msg.Printer, title string, tree *trace.Tree, pruning facts.Pruning) page.Page {
	t := teacher{printer}
	p := parts{Search: searchStory{teacher: t, tree: tree}, Pruning: t.pruningOf(tree, pruning)}
	if tree.Header().Mistake == "" {
		p.Coding = t.coding(tree.Board(trace.Root), tree.Line(tree.Winner()), tree.Header().Settings)
	}
	return t.page("stats", title, t.Text("pruning.title"), p)
}

// Report is the whole walkthrough.
func Report(printer *msg.Printer, title string, tree *trace.Tree, e facts.Explanation, pruning facts.Pruning) page.Page {
	t := teacher{printer}
	return t.page("report", title, t.Text("explain.title", "Size", e.Board.Size(), "Depth", e.Depth), parts{
		Why:     why{t, e},
		Search:  searchStory{t, tree, &e},
		Pruning: t.pruningOf(tree, pruning),
		Coding:  t.coding(e.Board, e.Shortest.Line, tree.Header().Settings),
	})
}

// Worksheet is the walkthrough as exercises, with the answers at the end.
func Worksheet(printer *msg.Printer, title string, tree *trace.Tree, e facts.Explanation, pruning facts.Pruning) page.Page {
	t := teacher{printer}
	sheet := worksheet{why{t, e}, t.pruningOf(tree, pruning), searchStory{t, tree, &e}}
	return t.page("worksheet", title, t.Text("worksheet.title", "Size", e.Board.Size(), "Depth", e.Depth), parts{
		Why: sheet.why, Exercises: sheet.exercises(),
	})
}
