package explorer

import (
	"context"
	"slices"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// tiles is the presenter of 2048. A node's key is its moves, such as "RDL".
type tiles struct {
	tree  *trace.Tree
	reach facts.Reach
}

type tileSummary struct {
	Start   string      `json:"start"` // the board, as the editor shows it
	Size    int         `json:"size"`
	Depth   int         `json:"depth"`
	Style   trace.Style `json:"style"`
	Order   board.Line  `json:"order"`
	Mistake string      `json:"mistake"`
}

// withReach returns an index that can work out the values that a pruned 2048 tree does not hold.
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

// repeats leaves equal boards to the rule seen and the mark "equal": most boards of a full tree are repeats.
func (tiles) repeats(search.Node) bool { return false }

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
	ranks := t.tree.Board(id).Play(line[t.tree.Visit(id).Depth:]).Ranks()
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

func (t tiles) describe(n *node, id search.ID) (err error) {
	n.position, err = t.visited(id)
	return err
}

func (t tiles) describeCut(c *cut, id search.ID) {
	found := t.tree.Visit(id).Cut
	c.Bound = found.Bound
	if found.Rule == trace.Seen {
		c.SameAs = &found.SameAs
	}
}

func (t tiles) unvisited(key string) (*node, error) {
	line, err := board.ParseLine(key)
	if err != nil {
		return nil, err
	}
	parent := line[:len(line)-1].String() // the root is always visited
	index := slices.Index(t.unvisitedChildren(parent), line.String())
	if index < 0 {
		return nil, nil
	}
	n := &node{Key: line.String(), Parent: &parent, Depth: len(line), Index: index}
	n.position, err = t.skipped(line)
	return n, err
}

// unvisitedChildren returns none for a faulty search, since the true rule cannot say where that would have gone.
func (t tiles) unvisitedChildren(key string) (keys []string) {
	h := t.tree.Header()
	line, err := board.ParseLine(key)
	above, _ := t.tree.Follow(line)
	if err != nil || h.Mistake != "" || len(line) >= h.Depth || t.tree.Visit(above).Cut.Rule == trace.NoRule {
		return nil
	}
	var at trace.Visit
	if len(line) > 0 {
		at.Turns = h.Turns(line[len(line)-1])
	}
	for _, move := range h.MovesFrom(at) {
		keys = append(keys, line.String()+move.String())
	}
	return keys
}

func (t tiles) fitsFile() error {
	size := t.tree.Board(trace.Root).Size()
	if room := min(maxFileNodes, maxFileCells/(size*size)); t.tree.Len() > room {
		return phrase.Errorf("%w: it has %d nodes, and a file holds %d of %d×%d", ErrTooLarge, t.tree.Len(), room, size, size)
	}
	return nil
}

func ruleNames(rules trace.Rules) []string {
	names := []string{}
	for _, rule := range rules.List() {
		names = append(names, rule.String())
	}
	return names
}

// boardText returns a board on one line. A lone number could be read as a size, so it gets one before it.
func boardText(b board.Board) string {
	if b.Size() == 1 {
		return "1/" + b.String()
	}
	return b.String()
}
