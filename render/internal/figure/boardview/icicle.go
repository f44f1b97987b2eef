package boardview

import (
	"errors"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// A Coloring is what an icicle's colours stand for.
type Coloring string

// The colourings. The zero Coloring is ByRule for a search with rules, and otherwise ByReach.
const (
	ByReach Coloring = "reach" // the largest tile that each branch can reach
	ByRule  Coloring = "rule"  // the rule that cut it
)

// Icicle draws each bar a quarter as wide as its parent's. It needs reach to colour a pruned search by reach.
func (p Presenter) Icicle(o view.IcicleOptions, c Coloring, reach facts.Reach) (scene.Scene, error) {
	o.ByRule = c == ByRule || c == "" && p.tree.Header().Prune != 0
	o.KeepsRoom = true
	bars := p.bars(o.ByRule, reach)
	if bars.exact && reach == nil {
		return scene.Scene{}, errors.New("colouring a pruned search by reach needs a function that gives exact values")
	}
	return view.Icicle(bars, o), bars.err
}

// bars presents a search to the icicle. A node's value is the largest tile that it can reach.
type bars struct {
	Presenter
	topDepth int
	byRule   bool
	exact    bool // values come from reach
	reach    facts.Reach
	err      error // the first from reach
	goal     int64
	values   map[search.ID]int64
}

func (p Presenter) bars(byRule bool, reach facts.Reach) *bars {
	b := &bars{
		Presenter: p, topDepth: p.tree.Visit(p.top).Depth, byRule: byRule, reach: reach.Cached(), goal: p.tree.Largest(p.top), values: map[search.ID]int64{},
		// A faulty search is shown as it sees things; a whole tree holds the exact values itself.
		exact: !byRule && !p.faulty() && !p.isWhole(),
	}
	if b.exact && p.top != trace.Root {
		b.goal = b.search(p.top)
	}
	return b
}

// Levels counts those of the whole tree or, where a faulty search goes deeper, of the trace.
func (b *bars) Levels() int {
	deepest := b.tree.Header().Depth
	if b.faulty() {
		for id := range search.ID(b.tree.Len()) {
			deepest = max(deepest, b.tree.Visit(id).Depth)
		}
	}
	return deepest - b.topDepth
}

func (b *bars) Width(id search.ID) float64 {
	return 1 / float64(int64(1)<<(2*(b.tree.Visit(id).Depth-b.topDepth)))
}

// Left leaves the places of the children that a search skipped empty.
func (b *bars) Left(id search.ID) float64 {
	if id == b.top {
		return 0
	}
	h, v := b.tree.Header(), b.tree.Visit(id)
	siblings := b.tree.Children(v.Parent)
	slot := slices.Index(siblings, id)
	if len(siblings) < moveCount && (h.Order != nil || h.Style == trace.Rotate) {
		moves := h.MovesFrom(b.tree.Visit(v.Parent))
		slot = slices.Index(moves[:], v.Dir)
	}
	return b.Left(v.Parent) + float64(slot%moveCount)*b.Width(id)
}

func (b *bars) Finds(id search.ID) bool { return b.tree.Largest(id) == b.goal }

func (b *bars) Bar(id search.ID) (theme.Color, []string) {
	value, name := b.value(id), b.Label(id)
	labels := []string{name}
	rule := ruleName(b.tree.Visit(id).Cut.Rule)
	switch {
	case b.byRule && rule != "":
		labels = []string{name + " " + rule, rule}
	case b.byRule:
	case id == trace.Root:
		labels = []string{name + ": " + tileText(value), name + ":"}
	default:
		labels = []string{name + " " + tileText(value), name}
	}
	halvings := int(board.Rank(b.goal)) - int(board.Rank(value))
	switch {
	case halvings <= 0:
		return theme.Accent, labels
	case b.byRule:
		return theme.Dim, labels
	}
	return theme.Shade(min(halvings, theme.ShadeCount) - 1), labels
}

// value searches only where the children's values do not settle it.
func (b *bars) value(id search.ID) int64 {
	value, known := b.tree.Largest(id), 0
	if !b.exact {
		return value
	}
	for _, child := range b.tree.Children(id) {
		if below, found := b.values[child]; found {
			value, known = max(value, below), known+1
		}
	}
	if value < b.goal && known < moveCount {
		value = b.search(id)
	}
	b.values[id] = value
	return value
}

// search returns a node's exact value, or 0 once reach has failed.
func (b *bars) search(id search.ID) (value int64) {
	if b.err == nil {
		value, b.err = b.reach(b.tree.Board(id), max(0, b.tree.Header().Depth-b.tree.Visit(id).Depth))
	}
	return value
}

func (b *bars) IcicleWords(s view.IcicleSummary) (view.Words, []sheet.Key) {
	const barLevels = 5 // the 1,024 bars of this level are as thin as the view draws them
	title := b.outcome()
	if b.top == trace.Root && !b.faulty() && b.end != trace.Root {
		title = b.say("icicle.title", "Tile", b.goal, "Pruning", b.byRule && b.tree.Header().Prune != 0)
	}
	w := b.words(title, b.effort(), "alt.icicle")
	w.Note = b.say("note.icicle", "Thin", s.Levels >= barLevels && b.goal > b.tree.Visit(b.top).Max,
		"Deep", s.Levels > barLevels, "Depth", b.topDepth+barLevels, "Cuts", s.LeftOut)

	var keys []sheet.Key
	add := func(fill theme.Color, words string) {
		if s.Fills[fill] {
			keys = append(keys, sheet.Key{Sample: sheet.Swatch(scene.Style{Fill: fill}), Words: words})
		}
	}
	if b.byRule || b.faulty() {
		add(theme.Accent, b.say("icicle.finds", "Tile", b.goal))
	} else {
		add(theme.Accent, b.say("icicle.can", "Tile", b.goal))
	}
	add(theme.Dim, b.say("icicle.visited"))
	for i := range theme.ShadeCount {
		add(theme.Shade(i), b.say("icicle.at-most", "Tile", b.goal>>(i+1), "Less", i == theme.ShadeCount-1))
	}
	return w, keys
}
