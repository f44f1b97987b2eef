package boardview

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// CompareChoices puts moves in UDLR order, whatever order the search tried them in.
func (p Presenter) CompareChoices(a, b trace.ID) int {
	return cmp.Compare(p.tree.Visit(a).Dir, p.tree.Visit(b).Dir)
}

// Choice gives a move's arrow.
func (p Presenter) Choice(id trace.ID) string { return p.Label(id) }

// Goal picks the first board that has the largest tile.
func (p Presenter) Goal(boards []trace.ID) int {
	return slices.IndexFunc(boards, func(id trace.ID) bool { return p.tree.Visit(id).Max == p.tree.Largest(p.top) })
}

// DAGWords gives the words around the graph of distinct boards.
func (p Presenter) DAGWords(s view.DAGSummary) view.Words {
	title := p.say("dag.title", "Nodes", 1+p.tree.Descendants(p.top), "Boards", s.States, "Line", p.tree.Line(p.top).Arrows())
	w := p.words(title, p.say("dag.subtitle", "Whole", p.isWhole()), "alt.dag")
	w.Note = p.say("note.dag", "Total", s.States, "Hidden", s.Hidden)
	if s.Way != nil {
		w.Line = p.say("dag.way", "Tile", p.tree.Visit(s.Goal).Max, "Line", p.Label(s.Way...))
	}
	return w
}

// DAGKeys explains the notes under a board.
func (p Presenter) DAGKeys() (back, undrawn sheet.Key) {
	arrow := board.Up.Arrow()
	return sheet.SignKey(arrow+"#n", p.say("dag.back")), sheet.SignKey(arrow+view.UndrawnSign, p.say("dag.undrawn"))
}

// Detour notes a move that leads no deeper, as in "↑#3".
func (p Presenter) Detour(id, to trace.ID) string { return fmt.Sprintf("%s#%d", p.Label(id), to) }
