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
	if d.At != nil {
		s.Subtitle = d.standing(*d.At)
	}
	s.Alt = d.say("alt.tree", "Board", d.boardInWords(t.Board(d.top())))
	s.Note = d.say("note.tree", "Total", t.Len(), "Hidden", t.Len()-len(d.chosen))

	switch highlight := (diagram.Edge{Highlight: theme.Accent}); {
	case d.At != nil, d.playing:
		s.Keys = append(s.Keys, diagram.EdgeKey(highlight, d.say("key.stack")))
		if d.playing || d.toCome(d.drawn.spans[len(d.drawn.spans)-1].first) {
			s.Keys = append(s.Keys, diagram.PendingKey(d.say("key.pending")))
		}
	case len(d.line) > 1 && len(d.chosen) > 1:
		s.Keys = append(s.Keys, diagram.EdgeKey(highlight, d.say("key."+d.lineKind())))
	}
	addKey := func(needed bool, tag diagram.Tag, sign, words string) {
		if tag.Lines = []string{sign}; needed {
			s.Keys = append(s.Keys, tag.Key(words))
		}
	}
	addKey(d.met.folded, diagram.Tag{Shape: diagram.Stack}, d.say("key.folded-sign"), d.say("key.folded"))
	addKey(d.met.unchanged, diagram.Tag{Shape: diagram.DashedBox}, d.say("stub.unchanged"), d.say("key.unchanged"))
	addKey(d.met.childless, diagram.Tag{}, d.say("stub.childless"), d.say("key.childless"))
	s.Keys = slices.Concat(s.Keys, d.ruleKeys(t, d.met.rules), d.drawn.TileKeys())
	return s
}

func (d *treeDescriber) title() string {
	t, end := d.tree, d.tree.Visit(d.end())
	switch {
	case d.At != nil:
		return d.say("title.at", "Node", *d.At)
	case d.playing:
		return d.say("title.playing")
	case d.Path != nil && len(d.Path) > end.Depth:
		return d.say("title.cut-short", "Line", d.Path.Arrows(), "Node", end.ID, "Rule", ruleName(end.Cut.Rule))
	case len(d.Path) > 0 && t.Header().Mistake != "":
		return d.say("title.own-faulty", "Line", d.Path.Arrows(), "Tile", end.Max)
	case len(d.Path) > 0:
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
	switch h := t.Header(); {
	case h.Mistake != "":
		return "largest"
	case int64(t.Len()) < trace.FullSize(h.Depth):
		return "winning-visited"
	}
	return "winning"
}
