package boardview

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// TreeWords returns the words around the tree.
func (p Presenter) TreeWords() view.Words {
	w := p.words(p.outcome(), p.effort(), "alt.tree")
	if p.path == nil && p.top == trace.Root && !p.faulty() {
		// One outcome is shared by the figures of all sets of rules, so it cannot tell them apart.
		w.Title, w.Subtitle = p.pruning(), p.inOrder(p.say("outcome", "Depth", p.tree.Header().Depth, "Moves", p.end != trace.Root, "Outcome", w.Title))
	}
	w.Line, w.Folded = p.say("key."+p.lineKind()), p.say("key.folded")
	return w
}

func (p Presenter) words(title, subtitle, alt string) view.Words {
	return view.Words{
		Title: title, Subtitle: subtitle, Warning: warning(p.printer, p.tree.Header().Mistake),
		Alt: p.say(alt, "Board", boardInWords(p.printer, p.tree.Board(p.top))),
	}
}

// Progress returns the best tile so far.
func (p Presenter) Progress(id search.ID) string {
	return p.say("best-so-far", "Best", p.tree.Visit(id).Best)
}

// pruning says what the rules did to the tree.
func (p Presenter) pruning() string {
	h := p.tree.Header()
	return p.say("title.tree", "Rules", ruleNames(h.Prune), "All", h.Prune == trace.AllRules, "Whole", p.isWhole(),
		"Full", trace.FullSize(h.Depth), "Visited", p.tree.Len())
}

func ruleNames(rules trace.Rules) (names []string) {
	for _, rule := range rules.List() {
		names = append(names, rule.String())
	}
	return names
}

// outcome says what the search found, or what the user's own line comes to.
func (p Presenter) outcome() string {
	t, end, answer := p.tree, p.tree.Visit(p.end), p.tree.Summary().Answer
	switch {
	case p.path != nil && len(p.path) > end.Depth:
		return p.say("title.cut-short", "Line", p.path.Arrows(), "Node", end.ID, "Rule", ruleName(end.Cut.Rule))
	case len(p.path) > 0 && p.faulty():
		return p.say("title.own-faulty", "Line", p.path.Arrows(), "Tile", end.Max)
	case len(p.path) > 0 && end.Max < answer && t.Largest(end.ID) == answer:
		return p.say("title.own-unfinished", "Line", p.path.Arrows(), "Tile", end.Max, "Answer", answer)
	case p.path != nil && !p.faulty():
		return p.say("title.own", "Line", p.path.Arrows(), "Tile", end.Max, "Answer", answer)
	case p.top != trace.Root:
		return p.say("title.subtree", "Line", t.Line(p.top).Arrows(), "Tile", t.Largest(p.top))
	case p.answer != nil:
		return p.say("title.judged", "Answer", answer, "True", *p.answer)
	case p.faulty():
		return p.say("title.faulty", "Answer", answer)
	}
	return result(p.printer, t.Line(p.end), t.Largest(trace.Root), t.Header().Depth)
}

// result says what a right search found, given a shortest winning line.
func result(printer *msg.Printer, winning board.Line, answer int64, depth int) string {
	say := view.Options{Printer: printer}.Say
	switch {
	case answer == 0:
		return say("title.empty")
	case depth == 0:
		return say("title.no-moves", "Tile", answer)
	case len(winning) == 0:
		return say("title.no-help", "Tile", answer, "Depth", depth)
	}
	return say("title.makes", "Line", winning.Arrows(), "Tile", answer)
}

// effort says which search a trace records, and how many nodes it took.
func (p Presenter) effort() string {
	h, key := p.tree.Header(), "effort.full"
	rules := ruleNames(h.Prune)
	switch {
	case p.top != trace.Root:
		return p.inOrder(p.say("effort.part", "Depth", h.Depth, "Rules", rules, "Top", p.top, "Visited", 1+p.tree.Descendants(p.top)))
	case p.faulty():
		key = "effort.faulty"
	case rules != nil && p.isWhole():
		key = "effort.uncut"
	case rules != nil:
		key = "effort.pruned"
	}
	return p.inOrder(p.say(key, "Depth", h.Depth, "Rules", rules, "Full", trace.FullSize(h.Depth), "Visited", p.tree.Len()))
}

// inOrder adds an unusual order of the moves, on which the nodes' numbers and the cuts depend.
func (p Presenter) inOrder(effort string) string {
	h := p.tree.Header()
	switch {
	case h.Style == trace.Rotate:
		return p.say("effort.rotate", "Effort", effort)
	case !slices.IsSorted(h.Order):
		return p.say("effort.ordered", "Effort", effort, "Order", h.Order.Arrows())
	}
	return effort
}

// lineKind names the legend's entry for the highlighted line.
func (p Presenter) lineKind() string {
	switch {
	case p.lineIsFalse():
		return "false"
	case p.path != nil:
		return "own"
	case p.top != trace.Root || p.faulty():
		return "largest"
	case !p.isWhole(): // a cut may have hidden a shorter one
		return "winning-visited"
	}
	return "winning"
}

func ruleName(rule trace.Rule) string {
	if rule == trace.NoRule {
		return ""
	}
	return rule.String()
}

// warning labels a search that has a mistake.
func warning(printer *msg.Printer, mistake string) string {
	if mistake == "" {
		return ""
	}
	return printer.Text("mistake-label", "Name", mistake)
}

// boardInWords is for alt text, which a large board would swamp.
func boardInWords(printer *msg.Printer, b board.Board) string {
	const largestSpelt = 4
	return printer.Text("figure.alt.board", "Size", b.Size(), "Rows", b.String(), "Spelt", b.Size() <= largestSpelt)
}

// FaultyLine shows the boards along the highlighted line as a faulty search made them.
func (p Presenter) FaultyLine(o view.Options) (scene.Scene, diagram.Diagram, error) {
	w, end := p.words(p.outcome(), "", "alt.tree"), p.tree.Visit(p.end)
	line := p.tree.Line(p.end)
	w.Subtitle = p.say("path.faulty", "Line", line.Arrows(), "Tile", end.Max, "True", p.tree.Board(trace.Root).Play(line).Max(),
		"Extra", end.Depth > p.tree.Header().Depth, "Depth", p.tree.Header().Depth)
	if p.answer != nil && p.path != nil {
		w.Subtitle += p.say("path.true-answer", "Answer", *p.answer)
	}
	w.Alt = p.say("alt.path", "Board", boardInWords(p.printer, p.tree.Board(trace.Root)), "Line", line.String(), "Tile", end.Max)
	return view.Line(p, w, o)
}

// CompareChoices puts moves in UDLR order, whatever order the search tried them in.
func (p Presenter) CompareChoices(a, b search.ID) int {
	return cmp.Compare(p.tree.Visit(a).Dir, p.tree.Visit(b).Dir)
}

// Choice returns a move's arrow.
func (p Presenter) Choice(id search.ID) string { return p.Label(id) }

// WantsEveryEdge is false, since a board's level tells how soon it can be made.
func (Presenter) WantsEveryEdge() bool { return false }

// Goal picks the first board that has the largest tile.
func (p Presenter) Goal(boards []search.ID) int {
	return slices.IndexFunc(boards, func(id search.ID) bool { return p.tree.Visit(id).Max == p.tree.Largest(p.top) })
}

// DAGWords returns the words around the graph of distinct boards.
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
func (p Presenter) Detour(id, to search.ID) string { return fmt.Sprintf("%s#%d", p.Label(id), to) }

// Code returns the search as pseudocode, in its style and with its rules.
func (p Presenter) Code() view.Program {
	h, program := p.tree.Header(), view.Program{Title: p.say("code.title", "Faulty", p.faulty())}
	add := func(lines ...string) int {
		program.Lines = append(program.Lines, lines...)
		return len(program.Lines) - 1
	}
	best := add("search(board, movesLeft):", "  best = max(best, largest(board))")
	leaf, cuts := add("  if movesLeft == 0: return"), map[trace.Rule]int{}
	for _, rule := range h.Prune.List() {
		cuts[rule] = add("  if " + rule.String() + ": return")
	}
	loop := len(program.Lines)
	if h.Style == trace.Rotate {
		add("  repeat 4 times:", "    board = turnClockwise(board)", "    next = slideLeft(copy(board))")
	} else {
		moves := h.MovesFrom(trace.Visit{})
		add("  for dir in "+board.Line(moves[:]).Arrows()+":", "    next = move(copy(board), dir)")
	}
	call := add("    search(next, movesLeft - 1)")
	program.Returned = func(search.ID) int { return call }
	program.Entered = func(id search.ID) int {
		v := p.tree.Visit(id)
		line, declared := cuts[v.Cut.Rule]
		switch {
		case declared:
			return line
		case id != trace.Root && v.Best > p.tree.Visit(id-1).Best:
			return best
		case v.Depth >= h.Depth:
			return leaf
		}
		return loop
	}
	return program
}
