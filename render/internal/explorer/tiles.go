package explorer

import (
	"context"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// tiles is the presenter of 2048. A node's key is its moves, such as "RDL".
type tiles struct {
	tree   *trace.Tree
	search search.Tree // the same tree
	reach  facts.Reach
	// showsUnvisited is set where the page can have the nodes below a cut too.
	showsUnvisited bool
}

type tileSummary struct {
	Start   string      `json:"start"` // the board, as the editor shows it
	Size    int         `json:"size"`
	Depth   int         `json:"depth"`
	Style   trace.Style `json:"style"`
	Order   board.Line  `json:"order"`
	Mistake string      `json:"mistake"`
	Rises   []rise      `json:"rises"`
}

// IndexTiles indexes a 2048 search.
func IndexTiles(tree *trace.Tree) *Index { return indexTiles(tree, tree.Header().Mistake == "") }

func indexTiles(tree *trace.Tree, showsUnvisited bool) *Index {
	return newIndex(tree.Search(), tiles{tree: tree, search: tree.Search(), showsUnvisited: showsUnvisited})
}

// withReach gives an index that can work out the values that a pruned 2048 tree does not hold.
func (x *Index) withReach(reach facts.Reach) *Index {
	t, isTiles := x.presenter.(tiles)
	if !isTiles {
		return x
	}
	t.reach = reach.Cached()
	with := *x
	with.presenter = t
	return &with
}

// switchable reports whether the header says enough to run the same search with other rules.
func switchable(h trace.Header) bool {
	return h.Mistake == "" && !h.OwnPruning && (h.Style == trace.Rotate || h.Order != nil)
}

func (t tiles) key(id search.ID) string { return t.tree.Line(id).String() }

func (t tiles) find(key string) (search.ID, bool) {
	line, err := board.ParseLine(key)
	if err != nil {
		return search.NoNode, false
	}
	return t.tree.Follow(line)
}

// best is the search's own, which in a faulty search need not be the largest tile so far.
func (t tiles) best(before search.Value, n search.Node) search.Value {
	best := t.tree.Visit(n.ID).Best
	if n.ID != trace.Root && best == t.tree.Visit(n.ID-1).Best {
		return before
	}
	return search.ValueOf(best)
}

func (t tiles) wins(n search.Node) bool { return t.tree.Visit(n.ID).Max == t.tree.Summary().Answer }

// shortfall counts doublings.
func (t tiles) shortfall(n search.Node) int {
	return max(0, int(board.Rank(t.tree.Summary().Answer))-int(board.Rank(t.tree.Largest(n.ID))))
}

func (t tiles) equalTo(ctx context.Context, key string) (marker, error) {
	line, err := board.ParseLine(key)
	if err != nil {
		return nil, err
	}
	id, _ := t.tree.Follow(line)
	return t.equalToBoard(ctx, t.tree.Board(id).Play(line[t.tree.Visit(id).Depth:]).Ranks())
}

func (t tiles) equalToBoard(ctx context.Context, ranks string) (marker, error) {
	equal := make([]bool, t.tree.Len())
	for n := range t.tree.All() {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		equal[n.ID] = n.Board.Ranks() == ranks
	}
	return func(n search.Node) bool { return equal[n.ID] }, nil
}

func (t tiles) summarize(s *summary) {
	h, start, winner := t.tree.Header(), t.tree.Board(trace.Root), t.tree.Winner()
	s.Kind, s.Fixed, s.Answer, s.Full = "tiles", !switchable(h), t.tree.Summary().Answer, trace.FullSize(h.Depth)
	s.Winner, s.WinnerID, s.WinnerDepth = new(t.key(winner)), winner, t.tree.Visit(winner).Depth
	s.Levels = max(s.Levels, h.Depth+1)
	s.Reasons, s.Rules = nil, ruleNames(h.Prune)
	for _, rule := range trace.AllRules.List() {
		s.Reasons = append(s.Reasons, reason{Name: rule.String(), Color: theme.Rule(rule).String()})
	}
	s.tileSummary = &tileSummary{
		Start: boardText(start), Size: start.Size(), Depth: h.Depth, Style: h.Style, Order: h.Order, Mistake: h.Mistake,
	}
}

func ruleNames(rules trace.Rules) []string {
	names := []string{}
	for _, rule := range rules.List() {
		names = append(names, rule.String())
	}
	return names
}

// boardText gives a board on one line. A lone number could be read as a size, so it gets one before it.
func boardText(b board.Board) string {
	if b.Size() == 1 {
		return "1/" + b.String()
	}
	return b.String()
}
