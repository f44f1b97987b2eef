package view

import (
	"cmp"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// A drawnTree is a diagram with the steps in which the search passes through its cards.
type drawnTree struct {
	diagram.Diagram
	steps []step
}

// A treeDescriber turns the chosen nodes into cards, in visit order.
type treeDescriber struct {
	*treeView
	*selection
	now   *step // nil for the finished search
	drawn drawnTree

	// What the legend must explain:
	shown          int
	folded, leaps  bool
	tagged, marked map[string]bool // by reason
}

// describe returns the figure as it stands at a step, or at the end if that is nil.
func (v *treeView) describe(s *selection, now *step) drawnTree {
	d := &treeDescriber{treeView: v, selection: s, now: now, tagged: map[string]bool{}, marked: map[string]bool{}}
	d.addSubtree(-1, v.top())
	d.drawn.Sheet = d.sheet()
	return d.drawn
}

// add hangs a card, which stands for the nodes from first on, from its parent's, and returns its index.
func (d *treeDescriber) add(parent int, card diagram.Node, first search.ID, leap bool) int {
	card.Narrow = d.brevity == Briefest
	card.Ghost = d.Faded != nil && card.Highlight == theme.None && d.Faded(first)
	index := len(d.drawn.Nodes)
	card.Pending = d.now != nil && first > d.now.last
	if parent >= 0 {
		card.Level = d.drawn.Nodes[parent].Level + 1
		edge := diagram.Edge{From: parent, To: index, Highlight: card.Highlight, Dashed: card.Pending || leap, Ghost: card.Ghost}
		if d.now != nil && d.now.kind == returns && d.now.first == first {
			edge.Highlight, edge.Back = theme.Accent, true
		}
		d.drawn.Edges, d.leaps = append(d.drawn.Edges, edge), d.leaps || leap && card.Highlight == theme.None
	}
	d.drawn.Nodes = append(d.drawn.Nodes, card)
	return index
}

func (d *treeDescriber) note(s step) { d.drawn.steps = append(d.drawn.steps, s) }

func (d *treeDescriber) addSubtree(parent int, id search.ID) {
	if d.skipped != nil && id == d.skipped[0] {
		d.addSkipped(parent)
		return
	}
	n, rejected := d.tree.Node(id), d.rejected(d.selection, id)
	open := len(d.children[id]) > 0
	hidden, examples := n.Descendants-len(rejected), d.examplesIn(id+1, n.Last())
	if open {
		hidden, examples = 0, nil
	}
	card := d.add(parent, d.card(id, hidden-d.nodesOn(examples), rejected), id, d.skipped != nil && id == d.resumes)
	switch {
	case hidden > 0:
		d.note(step{kind: passes, node: id, first: id, last: n.Last()})
		d.addExamples(card, id, examples)
	case id == search.NoNode:
		d.addChildren(card, id, nil)
	default:
		d.note(step{kind: enters, node: id, first: id, last: id})
		d.addChildren(card, id, rejected)
	}
	d.noteReturn(n)
}

func (d *treeDescriber) noteReturn(n search.Node) {
	if n.ID != d.top() && n.Depth > 0 {
		d.note(step{kind: returns, node: n.Parent, first: n.ID, last: n.Last()})
	}
}

// addChildren adds the chosen children of a node, and one stub for each run of the others.
func (d *treeDescriber) addChildren(card int, id search.ID, rejected []search.ID) {
	noteRejected := func(before search.ID) {
		for ; len(rejected) > 0 && rejected[0] < before && len(d.drawn.steps) <= mostSteps; rejected = rejected[1:] {
			d.note(step{kind: rejects, node: id, first: rejected[0], last: rejected[0]})
		}
	}
	rest := d.candidates(d.fold, id)
	addRun := func(length int) {
		if length == 0 {
			return
		}
		noteRejected(rest[0])
		d.addRun(card, id, rest[:length])
		for len(rejected) > 0 && rejected[0] < rest[length-1] {
			rejected = rejected[1:]
		}
		rest = rest[length:]
	}
	for _, child := range slices.Sorted(slices.Values(d.children[id])) {
		before, _ := slices.BinarySearch(rest, child)
		addRun(before)
		noteRejected(child)
		d.addSubtree(card, child)
		rest = rest[1:]
	}
	addRun(len(rest))
	noteRejected(d.tree.Node(id).Last() + 1)
}

// addRun adds one stub for neighbouring siblings that were not chosen.
func (d *treeDescriber) addRun(parent int, id search.ID, siblings []search.ID) {
	first, last := siblings[0], d.tree.Node(siblings[len(siblings)-1]).Last()
	// A node's own stub takes no more room than a run of one, and says more. Its picture does, so that is for roomy folds.
	if len(siblings) == 1 && d.MaxNodes == 0 && (d.pictures == LinePictures || d.brevity < Briefest || d.HasCalls && first == last) {
		d.addSubtree(parent, first)
		return
	}
	g, examples := d.group(siblings), d.examplesIn(first, last)
	card := diagram.Node{Caption: g.label, Tag: pendingTag}
	if !d.toCome(first) {
		card.Tag = d.pile(d.Say("stub.nodes", "Count", g.nodes-d.nodesOn(examples)), g.found, first, last)
	}
	card.Current = d.now != nil && d.now.kind == passes && d.now.first == first
	if card.Current {
		card.Highlight = theme.Accent
	}
	d.addExamples(d.add(parent, card, first, false), search.NoNode, examples)
	d.note(step{kind: passes, node: id, first: first, last: last})
}

// addSkipped adds one stub for the middle of the line, with all that branches off it.
func (d *treeDescriber) addSkipped(parent int) {
	top, below, bottom := d.tree.Node(d.skipped[0]), d.tree.Node(d.resumes), d.skipped[len(d.skipped)-1]
	card := diagram.Node{
		Caption: d.numbers(top.ID, bottom), Look: diagram.Look{Highlight: d.highlight(top.ID)},
		Tag: diagram.Tag{Shape: diagram.Stack, Lines: []string{d.Say("stub.levels", "Count", len(d.skipped))}},
	}
	card.Current = d.now != nil && d.now.node == bottom
	index := d.add(parent, card, top.ID, false)
	d.note(step{kind: passes, node: bottom, first: top.ID, last: below.ID - 1})
	d.addExamples(index, search.NoNode, d.examplesIn(top.ID, below.ID-1))
	d.addSubtree(index, below.ID)
	d.addExamples(index, search.NoNode, d.examplesIn(below.Last()+1, top.Last()))
	d.noteReturn(top)
}

// card describes a node, below which some nodes are folded away and some cut children are marks.
func (d *treeDescriber) card(id search.ID, hidden int, rejected []search.ID) diagram.Node {
	n, card := d.tree.Node(id), d.newCard(d.presenter, id, 0)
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
	d.presenter.Fill(&card, id, Detail{
		Canvas: d.Canvas, Brevity: d.brevity, Tall: d.brevity == Full, Plain: d.Plain, NoLegend: d.NoLegend || d.keyless,
		NoPicture: !d.hasPicture(n), MainPart: d.mainPart, NoCall: d.noCalls, ColorsOnly: d.colorsOnly || d.thumbnails && !onLine,
		Result: id == d.End && d.now == nil, Unfinished: d.now != nil && d.leadsTo(id, d.now.node), KeepsRoom: true,
		UnderParent: id != d.top(), NoName: d.noName, NoOutput: d.noOutput, Rejected: rejected,
	})
	// Naming every dead end of a tree would only crowd it, and naming one of two would set them apart.
	only := d.census.deadEnds == 1 && !d.isDeadEnd(d.tree.Node(d.End))
	if d.now == nil && (only || slices.Contains(d.examples, id)) && d.kindOf(n).deadEnd {
		card.Remark(d.Say("stub.dead-end"))
	}
	return card
}

func (d *treeDescriber) hasPicture(n search.Node) bool {
	switch {
	case d.captionsOnly, d.brevity == Briefest && n.IsCut() && slices.Contains(d.extras, n.ID):
		return false
	case d.endPictures:
		return n.ID == d.top() || n.ID == d.End
	}
	return d.leadsTo(n.ID, d.End) || len(d.children[n.ID]) > 0 || d.pictures == AllPictures || d.pictures == UncutPictures && !n.IsCut()
}

// highlight returns the colour of a node on the line or, while the search is in progress, on the stack.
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

// sheet returns the heading and the legend, once the cards are known.
func (d *treeDescriber) sheet() sheet.Sheet {
	words := d.words
	total := d.tree.Node(d.top()).Last() + 1 - max(0, d.top())
	words.Note = cmp.Or(words.Note, d.Say("note.tree", "Total", int(total), "Hidden", int(total)-d.shown, "Plain", d.Plain, "Part", int(total) < d.tree.Len()))
	var keys []sheet.Key
	switch {
	case d.now != nil:
		words.Title, words.Subtitle = d.stepTitle(*d.now), d.standing(*d.now)
		words.Note = d.Say("note.order", "Plain", false)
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
	for _, key := range slices.Concat(d.presenter.Keys(d.drawn.Nodes), RuleKeys(d.presenter.Rules(), d.tagged), markKeys(d.presenter.Rules(), d.marked)) {
		if !slices.ContainsFunc(keys, func(k sheet.Key) bool { return k.Sign == key.Sign && k.Words == key.Words }) {
			keys = append(keys, key)
		}
	}
	return append(keys, d.drawn.SwatchKeys()...)
}

// markKeys returns the legend's entries for the rules that have marks in a figure.
func markKeys(rules []Rule, drawn map[string]bool) (keys []sheet.Key) {
	for _, rule := range rules {
		if drawn[rule.Reason] {
			keys = append(keys, rule.Tag.MarkKey(rule.MarkMeaning))
		}
	}
	return keys
}
