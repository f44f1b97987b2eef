package view

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace"
)

// words gives the heading and the legend, once the cards are known.
func (d *treeDescriber) words() sheet.Sheet {
	t := d.tree
	s := d.sheet(d.title(), d.effort(t), t.Header().Mistake)
	s.Alt = d.say("alt.tree", "Board", d.boardInWords(t.Board(d.top())))
	s.Note = d.say("note.tree", "Total", t.Len(), "Hidden", t.Len()-len(d.chosen))
	if len(d.line) > 1 && len(d.chosen) > 1 {
		s.Keys = append(s.Keys, diagram.EdgeKey(diagram.Edge{Highlight: theme.Accent}, d.say("key."+d.lineKind())))
	}
	s.Keys = append(s.Keys, d.drawn.cardKeys...)
	return s
}

// cardKeys explains the kinds of card that the figure has.
func (d *treeDescriber) cardKeys() (keys []sheet.Key) {
	add := func(needed bool, shape diagram.Shape, sign, words string) {
		if needed {
			keys = append(keys, diagram.Tag{Shape: shape, Lines: []string{d.say(sign)}}.Key(d.say(words)))
		}
	}
	add(d.met.folded, diagram.Stack, "key.folded-sign", "key.folded")
	add(d.met.unchanged, diagram.DashedBox, "stub.unchanged", "key.unchanged")
	add(d.met.childless, diagram.Box, "stub.childless", "key.childless")
	return slices.Concat(keys, d.ruleKeys(d.tree, d.met.rules), d.drawn.TileKeys())
}

func (d *treeDescriber) title() string {
	t, end := d.tree, d.tree.Visit(d.end())
	switch {
	case d.Path != nil && len(d.Path) > end.Depth:
		return d.say("title.cut-short", "Line", d.Path.Arrows(), "Node", end.ID, "Rule", ruleName(end.Cut.Rule))
	case len(d.Path) > 0 && t.Header().Mistake != "":
		return d.say("title.own-faulty", "Line", d.Path.Arrows(), "Tile", end.Max)
	case len(d.Path) > 0 && end.Max < t.Summary().Answer && t.Largest(end.ID) == t.Summary().Answer:
		return d.say("title.own-unfinished", "Line", d.Path.Arrows(), "Tile", end.Max, "Answer", t.Summary().Answer)
	case d.Path != nil && t.Header().Mistake == "":
		return d.say("title.own", "Line", d.Path.Arrows(), "Tile", end.Max, "Answer", t.Summary().Answer)
	case len(d.Root) > 0:
		return d.say("title.subtree", "Line", d.Root.Arrows(), "Tile", t.Largest(d.top()))
	}
	return d.outcome(t, t.Line(t.Winner()))
}

func ruleName(rule trace.Rule) string {
	if rule == trace.NoRule {
		return ""
	}
	return rule.String()
}

func (d *treeDescriber) lineKind() string {
	if d.Path != nil {
		return "own"
	}
	if len(d.Root) > 0 {
		return "largest"
	}
	return winningKind(d.tree)
}

// winningKind names the legend's entry for a trace's shortest line to its largest tile.
// Only a whole tree is sure to hold the shortest of all winning lines.
func winningKind(t *trace.Tree) string {
	switch {
	case t.Header().Mistake != "":
		return "largest"
	case !isWhole(t):
		return "winning-visited"
	}
	return "winning"
}
