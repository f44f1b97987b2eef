package view

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// card describes a node, below which some nodes are folded away and some cut children are marks.
func (d *treeDescriber) card(id search.ID, hidden int, rejected []search.ID) diagram.Node {
	n, card := d.tree.Node(id), newCard(d.presenter, id, 0)
	card.Highlight, card.Current = d.highlight(id), d.now != nil && d.now.node == id && (d.now.kind != passes || d.now.first == id)
	if hidden > 0 && !d.toCome(id) {
		card.Tag = d.pile(d.Say("stub.more", "Count", hidden), d.group([]search.ID{id}).found, id, n.Last())
	}
	if id == search.NoNode {
		return card
	}
	d.shown++
	if d.toCome(id) {
		card.Tag = pendingTag
		return card
	}
	if d.now != nil {
		visited, _ := slices.BinarySearch(rejected, d.now.last+1)
		rejected = rejected[:visited]
	}
	d.shown, d.tagged[n.Cut.Reason] = d.shown+len(rejected), true
	for _, cut := range rejected {
		d.marked[d.tree.Node(cut).Cut.Reason] = true
	}
	onLine := d.leadsTo(id, d.End)
	withPicture := onLine || len(d.children[id]) > 0 || d.pictures == AllPictures || d.pictures == UncutPictures && !n.IsCut()
	if d.captionsOnly || d.brevity == Briefest && slices.Contains(d.extras, id) {
		withPicture = false
	}
	d.presenter.Fill(&card, id, Detail{
		Canvas: d.Canvas, Brevity: d.brevity, NoPicture: !withPicture, ColorsOnly: d.colorsOnly || d.thumbnails && !onLine,
		Result: id == d.End && d.now == nil, Unfinished: d.now != nil && d.leadsTo(id, d.now.node), Rejected: rejected,
	})
	return card
}

// highlight gives the colour of a node on the line or, while the search is in progress, on the stack.
func (d *treeDescriber) highlight(id search.ID) theme.Color {
	switch {
	case d.now == nil && d.leadsTo(id, d.End):
		return d.LineColor
	case d.now != nil && d.leadsTo(id, d.now.node):
		return theme.Accent
	}
	return theme.None
}

// pendingTag gives its size to a card of which nothing is known yet.
var pendingTag = diagram.Tag{Lines: []string{"? ? ? ?", ""}}

// pile says how many of the nodes from first to last a stub hides, and what was found there once the search is past them.
func (d *treeDescriber) pile(count, found string, first, last search.ID) diagram.Tag {
	d.folded = true
	tag := diagram.Tag{Shape: diagram.Stack, Lines: []string{count}}
	switch {
	case d.At != nil && *d.At > first && *d.At <= last && d.now.kind != returns:
		tag.Lines = append(tag.Lines, d.Say("stub.now", "Node", *d.At))
	case found != "" && (d.At == nil || *d.At > last || d.now.kind == returns):
		tag.Lines = append(tag.Lines, found)
	}
	return tag
}

// sheet gives the heading and the legend, once the cards are known.
func (d *treeDescriber) sheet() sheet.Sheet {
	words := d.words
	words.Note = d.Say("note.tree", "Total", d.tree.Len(), "Hidden", d.tree.Len()-d.shown)
	var keys []sheet.Key
	switch {
	case d.now != nil:
		words.Title, words.Subtitle = d.stepTitle(*d.now), d.standing(*d.now)
		words.Note = d.Say("note.order")
		keys = append(keys, diagram.EdgeKey(diagram.Edge{Highlight: theme.Accent}, d.Say("key.stack")), diagram.PendingKey(d.Say("key.pending")))
	case len(d.line) > 1 && len(d.drawn.Nodes) > 1 && d.LineColor != theme.None:
		keys = append(keys, diagram.EdgeKey(diagram.Edge{Highlight: d.LineColor}, words.Line))
	}
	d.drawn.Sheet = d.NewSheet(words)
	s := d.drawn.Sheet
	s.Keys, s.Keyless = append(keys, d.cardKeys()...), d.keyless
	if d.Code {
		s.Aside = d.program.scene(d.now)
	}
	return s
}

// cardKeys explains the kinds of card that the figure has.
func (d *treeDescriber) cardKeys() (keys []sheet.Key) {
	if d.folded {
		keys = append(keys, diagram.Tag{Shape: diagram.Stack, Lines: []string{d.Say("key.folded-sign")}}.Key(d.words.Folded))
	}
	if d.leaps {
		keys = append(keys, diagram.EdgeKey(diagram.Edge{Dashed: true}, d.Say("key.leap")))
	}
	keys = slices.Concat(keys, d.presenter.Keys(d.drawn.Nodes), RuleKeys(d.presenter.Rules(), d.tagged), markKeys(d.presenter.Rules(), d.marked))
	return append(keys, d.drawn.SwatchKeys()...)
}

// markKeys gives the legend's entries for the rules that have marks in a figure.
func markKeys(rules []Rule, drawn map[string]bool) (keys []sheet.Key) {
	for _, rule := range rules {
		if drawn[rule.Reason] {
			keys = append(keys, rule.Tag.MarkKey(rule.MarkMeaning))
		}
	}
	return keys
}
