// Package view decides what a figure shows and says: one file or a few for each
// of the tree, the path, the icicle and the graph of distinct boards.
package view

import (
	"cmp"
	"slices"

	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// Options are what every view takes. Only Printer is needed.
type Options struct {
	Printer *msg.Printer
	Title   string // replaces the view's own
	Bare    bool   // no title and subtitle, for a page that has its own words
	// Canvas is the room to fold into. For a page, give the column's width alone.
	Canvas sheet.Canvas
}

// say gives one of the figures' messages.
func (o Options) say(key string, namesAndValues ...any) string {
	return o.Printer.Text("figure."+key, namesAndValues...)
}

// sheet starts a figure's words. A search with a mistake is labelled whatever the options say.
func (o Options) sheet(title, subtitle, mistake string) sheet.Sheet {
	s := sheet.Sheet{Title: cmp.Or(scene.Clean(o.Title), title), Subtitle: subtitle, Bare: o.Bare, Canvas: o.Canvas}
	if mistake != "" {
		s.Warning = o.Printer.Text("mistake-label", "Name", mistake)
	}
	return s
}

// outcome says what a search found, given a shortest line to its largest tile.
func (o Options) outcome(t *trace.Tree, line board.Line) string {
	if t.Header().Mistake != "" {
		return o.say("title.faulty", "Answer", t.Summary().Answer)
	}
	return o.result(line, t.Largest(trace.Root), t.Header().Depth)
}

func (o Options) result(winning board.Line, answer int64, depth int) string {
	switch {
	case answer == 0:
		return o.say("title.empty")
	case depth == 0:
		return o.say("title.no-moves", "Tile", answer)
	case len(winning) == 0:
		return o.say("title.no-help", "Tile", answer, "Depth", depth)
	}
	return o.say("title.makes", "Line", winning.Arrows(), "Tile", answer)
}

// effort says which search a trace records, and how many nodes it took.
func (o Options) effort(t *trace.Tree) string {
	h, key := t.Header(), "effort.full"
	var rules []string
	for _, rule := range h.Prune.List() {
		rules = append(rules, rule.String())
	}
	switch {
	case h.Mistake != "":
		key = "effort.faulty"
	case rules != nil && isWhole(t):
		key = "effort.uncut"
	case rules != nil:
		key = "effort.pruned"
	}
	effort := o.say(key, "Depth", h.Depth, "Rules", rules, "Full", trace.FullSize(h.Depth), "Visited", t.Len())
	switch { // the nodes' numbers, and the cuts, depend on the order of the moves
	case h.Style == trace.Rotate:
		return o.say("effort.rotate", "Effort", effort)
	case !slices.IsSorted(h.Order):
		return o.say("effort.ordered", "Effort", effort, "Order", h.Order.Arrows())
	}
	return effort
}

// isWhole reports whether a trace holds every line, played by the true rule.
func isWhole(t *trace.Tree) bool {
	return t.Header().Mistake == "" && int64(t.Len()) == trace.FullSize(t.Header().Depth)
}

// shortestBelow gives the end of the shortest line from a node to the largest tile below it, the first in UDLR order.
func shortestBelow(t *trace.Tree, top trace.ID) trace.ID {
	if top == trace.Root {
		return t.Winner()
	}
	best, bestLine := trace.NoNode, board.Line{}
	for id := top; id <= top+trace.ID(t.Descendants(top)); id++ {
		v := t.Visit(id)
		if v.Max < t.Largest(top) || best != trace.NoNode && v.Depth > len(bestLine) {
			continue
		}
		if line := t.Line(id); best == trace.NoNode || cmp.Or(len(line)-len(bestLine), slices.Compare(line, bestLine)) < 0 {
			best, bestLine = id, line
		}
	}
	return best
}

// largestCell gives a board's largest tile, the first in reading order; an empty board has none.
func largestCell(b board.Board) []board.Cell {
	if b.Max() == 0 {
		return nil
	}
	i := slices.Index([]byte(b.Ranks()), board.Rank(b.Max()))
	return []board.Cell{{Row: i / b.Size(), Col: i % b.Size()}}
}

// boardInWords is for alt text, which a large board would swamp.
func (o Options) boardInWords(b board.Board) string {
	const largestSpelt = 4
	return o.say("alt.board", "Size", b.Size(), "Rows", b.String(), "Spelt", b.Size() <= largestSpelt)
}
