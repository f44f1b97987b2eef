// Package lesson turns the facts about a search into prose and figures. The templates
// under templates/report set the order of the parts; this package chooses the words.
package lesson

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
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

// A writer names and draws things in one language. Every section of a lesson embeds one.
type writer struct{ *msg.Printer }

// sentences joins sentences into a paragraph, passing over empty ones.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// arrowsAndLetters returns a line as arrows to read, and as letters to type.
func arrowsAndLetters(line board.Line) string { return line.Arrows() + " (" + line.String() + ")" }

func mapped[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

func arrows(dirs []board.Dir) []string { return mapped(dirs, board.Dir.Arrow) }

func ruleNames(rules []trace.Rule) []string {
	return mapped(rules, func(r trace.Rule) string { return "`" + r.String() + "`" })
}

// tally names tiles by value, largest first: "3 tiles of 128", "one 64".
func (w writer) tally(tiles []int64) []string {
	counts := map[int64]int{}
	for _, tile := range tiles {
		counts[tile]++
	}
	values := slices.Sorted(maps.Keys(counts))
	slices.Reverse(values)
	return mapped(values, func(tile int64) string { return w.Text("explain.tiles", "Tile", tile, "Count", counts[tile]) })
}

// moveCaption labels the board after a move, numbered from 1.
func moveCaption(number int, d board.Dir) string { return strconv.Itoa(number) + " " + d.Arrow() }

// captionAfter labels the board that a line leads to.
func (w writer) captionAfter(line board.Line) string {
	if len(line) == 0 {
		return w.Text("explain.start")
	}
	return line.Arrows()
}

// dirsWhere returns the directions that pass a test, in UDLR order.
func dirsWhere(keep func(board.Dir) bool) []board.Dir {
	dirs := board.Dirs()
	return slices.DeleteFunc(dirs[:], func(d board.Dir) bool { return !keep(d) })
}

// noopMoves returns the moves that leave a board as it is.
func noopMoves(b board.Board) []board.Dir {
	return dirsWhere(func(d board.Dir) bool { return b.Play(board.Line{d}) == b })
}

func stuck(b board.Board) bool { return len(noopMoves(b)) == 4 }
