package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// A Comparison is two matched searches, with all that is particular to their puzzle.
type Comparison struct {
	*search.Matching
	Presenters [2]TreePresenter
	Words      Words
	// Focus is the node that the figure is about. The line to it has LineColor, if any.
	Focus     search.Pair
	LineColor theme.Color
	// Split draws the focus twice, with each side's state, and nothing below it.
	Split bool
	// Differs reports whether the searches hold different states at a shared node.
	Differs func(search.Pair) bool
	// Finish completes the card that one side has filled for a node.
	Finish func(card *diagram.Node, p search.Pair, side search.Side, d Detail)
}

var sides = [2]search.Side{search.A, search.B}

// Diff describes two searches as one tree, with what only one of them visits faded and counted.
// It is the tree view of their merged tree, and so folds as that does.
func Diff(c Comparison, o TreeOptions) (diagram.Diagram, error) {
	p := &diffPresenter{Comparison: c, options: o.Options, merged: merge(c)}
	o.Plain = true // the merged tree's own numbers mean nothing
	if o.MaxNodes > 0 {
		o.MaxNodes = max(o.MaxNodes, p.merged.Node(p.merged.focus).Depth+2)
	}
	return Tree(p, o)
}

// A mergedTree holds the nodes of both searches in one visit order. It has only their shape: presenters draw from the searches themselves.
type mergedTree struct {
	search.Tree // A's, for what the tree view never asks
	matching    *search.Matching
	nodes       []mergedNode
	focus       search.ID
	twin        search.ID // B's half of a split focus, or else the focus again
}

type mergedNode struct {
	pair                       search.Pair
	parent, depth, descendants int32
}

func merge(c Comparison) *mergedTree {
	t := &mergedTree{Tree: c.Trees[search.A], matching: c.Matching, focus: search.NoNode, twin: search.NoNode}
	var add func(p search.Pair, parent, depth int32)
	add = func(p search.Pair, parent, depth int32) {
		id := int32(len(t.nodes))
		t.nodes = append(t.nodes, mergedNode{p, parent, depth, 0})
		if p == c.Focus {
			t.focus, t.twin = search.ID(id), search.ID(id)
		}
		if p == c.Focus && c.Split {
			t.nodes, t.twin = append(t.nodes, t.nodes[id]), t.focus+1
			return
		}
		for _, child := range c.Children(p) {
			add(child, id, depth+1)
		}
		t.nodes[id].descendants = int32(len(t.nodes)) - id - 1
	}
	for _, root := range c.Children(search.Pair{search.NoNode, search.NoNode}) {
		add(root, int32(search.NoNode), 0)
	}
	return t
}

func (t *mergedTree) Header() search.Header { return search.Header{} }

func (t *mergedTree) Len() int { return len(t.nodes) }

// Node counts a node as cut only where it may be a mere mark: where the searches do not differ over it.
func (t *mergedTree) Node(id search.ID) search.Node {
	if id == search.NoNode {
		return search.Node{ID: id, Parent: id, Depth: -1, Descendants: t.Len()}
	}
	m := t.nodes[id]
	n := t.matching.Trees[m.pair.Side()].Node(m.pair[m.pair.Side()])
	n.ID, n.Parent, n.Depth, n.Descendants = id, search.ID(m.parent), int(m.depth), int(m.descendants)
	if n.IsCut() && (t.startsBranch(id) || m.pair.Shared() && !t.matching.Trees[search.B].Node(m.pair[search.B]).IsCut()) {
		n.Cut = search.Cut{}
	}
	return n
}

// startsBranch reports whether a node is the first on its way down that only one search visits.
func (t *mergedTree) startsBranch(id search.ID) bool {
	m := t.nodes[id]
	return !m.pair.Shared() && (m.parent < 0 || t.nodes[m.parent].pair.Shared())
}

// A diffPresenter shows a merged tree to the tree view, through the presenters of its two searches.
type diffPresenter struct {
	Comparison
	options Options
	merged  *mergedTree
	rules   []Rule
}

func (p *diffPresenter) Tree() search.Tree { return p.merged }

func (p *diffPresenter) Top() search.ID { return search.Top(p.merged) }

func (p *diffPresenter) pair(id search.ID) search.Pair { return p.merged.nodes[id].pair }

func (p *diffPresenter) isHalf(id search.ID) bool {
	return p.Split && (id == p.merged.focus || id == p.merged.twin)
}

func (p *diffPresenter) Traits() Traits {
	a, b := p.Presenters[search.A].Traits(), p.Presenters[search.B].Traits()
	return Traits{
		End: max(p.Top(), p.merged.focus), LineColor: p.LineColor, Branching: max(a.Branching, b.Branching), CutMarks: min(a.CutMarks, b.CutMarks),
		HasGist: a.HasGist, HasCalls: a.HasCalls && b.HasCalls, Kept: []search.ID{p.merged.twin},
		Faded: func(id search.ID) bool { return id != search.NoNode && !p.pair(id).Shared() },
	}
}

func (p *diffPresenter) Label(ids ...search.ID) string {
	var bySide [2][]search.ID
	for _, id := range ids {
		if id != search.NoNode {
			side := p.pair(id).Side()
			bySide[side] = append(bySide[side], p.pair(id)[side])
		}
	}
	var labels []string
	for _, side := range sides {
		if bySide[side] != nil {
			labels = append(labels, p.Presenters[side].Label(bySide[side]...))
		}
	}
	return strings.Join(labels, "; ")
}

// drawnSide returns the search whose card stands for a node: the one that goes on where the other stops.
func (p *diffPresenter) drawnSide(id search.ID) search.Side {
	pair := p.pair(id)
	switch {
	case p.isHalf(id):
		return search.Side(id - p.merged.focus)
	case !pair.Shared():
		return pair.Side()
	}
	if a, b := p.Trees[search.A].Node(pair[search.A]), p.Trees[search.B].Node(pair[search.B]); a.IsCut() && !b.IsCut() || a.Descendants == 0 && b.Descendants > 0 {
		return search.B
	}
	return search.A
}

func (p *diffPresenter) FillState(card *diagram.Node, id search.ID, d Detail) { p.Fill(card, id, d) }

func (p *diffPresenter) Fill(card *diagram.Node, id search.ID, d Detail) {
	pair, side := p.pair(id), p.drawnSide(id)
	drawn := p.Presenters[side]
	d.Plain, d.Result = p.options.Plain || drawn.Traits().HasCalls, d.Result && !p.Split && p.LineColor == theme.Accent
	d.Rejected = slices.Clone(d.Rejected)
	for i, cut := range d.Rejected {
		d.Rejected[i] = p.pair(cut)[side]
	}
	if p.Trees[side].Node(pair[side]).IsCut() {
		d.Brevity = max(d.Brevity, Brief)
	}
	if p.isHalf(id) {
		card.Caption, card.Highlight, d.NoPicture = drawn.Label(pair[side]), p.LineColor, false
	}
	drawn.Fill(card, pair[side], d)
	if !p.options.Plain {
		card.Number = p.number(id)
	}
	below := p.Trees[side].Node(pair[side]).Descendants
	switch {
	case p.isHalf(id):
		card.Tag = diagram.Tag{Name: p.say("in", "Side", side), Color: p.LineColor}
		if below > 0 {
			card.Remark(p.say("below", "Count", below))
		}
	case p.merged.startsBranch(id):
		p.point(card, diagram.Tag{}, p.say("only", "Side", side, "Count", 1+below))
	case pair.Shared():
		p.fillOther(card, pair, side.Other(), d)
	}
	p.Finish(card, pair, side, d)
}

// fillOther says how the search whose card is not drawn differs at a shared node.
func (p *diffPresenter) fillOther(card *diagram.Node, pair search.Pair, other search.Side, d Detail) {
	if p.Differs(pair) {
		p.point(card, diagram.Tag{}, p.say("differs", "Side", other))
	}
	n := p.Trees[other].Node(pair[other])
	if !n.IsCut() || p.Trees[other.Other()].Node(pair[other.Other()]).IsCut() {
		return
	}
	var cut diagram.Node
	p.Presenters[other].Fill(&cut, n.ID, Detail{Canvas: d.Canvas, Brevity: max(Brief, d.Brevity), Plain: d.Plain, NoPicture: true})
	p.point(card, ruleFor(p.Presenters[other], n.Cut.Reason).Tag, p.say("cut", "Side", other))
	card.Remarks = append(card.Remarks, cut.Remarks...)
}

func (*diffPresenter) point(card *diagram.Node, mark diagram.Tag, text string) {
	card.Remarks = append(card.Remarks, diagram.Remark{Text: text, Mark: mark, Loud: true})
}

// number returns a node's number in A, and then in B if that differs.
func (p *diffPresenter) number(id search.ID) string {
	pair := p.pair(id)
	if side := p.drawnSide(id); !pair.Shared() || p.isHalf(id) || pair[search.A] == pair[search.B] {
		return number(pair[side])
	}
	return number(pair[search.A]) + "/" + strconv.Itoa(int(pair[search.B]))
}

// Found says how the searches differ in some folded subtrees.
func (p *diffPresenter) Found(siblings ...search.ID) string {
	var only [2]int
	shared, differ := 0, false
	for _, top := range siblings {
		for id, last := max(0, top), p.merged.Node(top).Last(); id <= last; id++ {
			if pair := p.pair(id); pair.Shared() {
				shared++
				differ = differ || p.Differs(pair)
			} else {
				only[pair.Side()]++
			}
		}
	}
	return p.say("found", "A", only[search.A], "B", only[search.B], "Shared", shared, "Differ", differ)
}

// Rules returns the rules of both searches, and says whose they are where they differ.
func (p *diffPresenter) Rules() []Rule {
	if p.rules != nil {
		return p.rules
	}
	p.rules = []Rule{}
	for _, side := range sides {
		for _, rule := range p.Presenters[side].Rules() {
			others := p.Presenters[side.Other()].Rules()
			i := slices.IndexFunc(others, func(r Rule) bool { return r.Reason == rule.Reason })
			if i >= 0 && side == search.B {
				continue
			}
			rule.MarkMeaning = cmp.Or(rule.MarkMeaning, rule.Tag.Name+": "+rule.Meaning)
			if i < 0 || others[i].Meaning != rule.Meaning {
				rest := ""
				if i >= 0 {
					rest = " (B: " + others[i].Meaning + ")"
				}
				rule.Meaning, rule.MarkMeaning = side.String()+": "+rule.Meaning+rest, side.String()+": "+rule.MarkMeaning+rest
			}
			p.rules = append(p.rules, rule)
		}
	}
	return p.rules
}

// Keys explains the fading, and the cuts that only one search makes.
func (p *diffPresenter) Keys(cards []diagram.Node) (keys []sheet.Key) {
	if only := [2]int{p.Trees[search.A].Len() - p.Shared, p.Trees[search.B].Len() - p.Shared}; slices.ContainsFunc(cards, func(n diagram.Node) bool { return n.Ghost }) {
		keys = append(keys, diagram.EdgeKey(diagram.Edge{Ghost: true}, p.say("key.only", "A", only[search.A], "B", only[search.B])))
	}
	tagged, marked := map[string]bool{}, map[string]bool{} // a cut is a mark on the card of a node that the other search enters
	for _, card := range cards {
		id, err := strconv.Atoi(card.ID)
		if err != nil || p.merged.Node(search.ID(id)).IsCut() {
			continue
		}
		pair := p.pair(search.ID(id))
		for _, side := range sides {
			if pair[side] == search.Absent {
				continue
			}
			if n := p.Trees[side].Node(pair[side]); n.IsCut() && pair.Shared() {
				marked[n.Cut.Reason] = true
			} else if n.IsCut() {
				tagged[n.Cut.Reason] = true
			}
		}
	}
	return slices.Concat(keys, p.Presenters[search.A].Keys(cards), RuleKeys(p.Rules(), tagged), markKeys(p.Rules(), marked))
}

func (p *diffPresenter) TreeWords() Words {
	w := p.Words
	w.Folded = p.say("key.folded")
	renumbered := func(n mergedNode) bool { return n.pair.Shared() && n.pair[search.A] != n.pair[search.B] }
	if !p.options.Plain && slices.ContainsFunc(p.merged.nodes, renumbered) {
		w.Note = strings.TrimSpace(p.say("numbers") + " " + w.Note)
	}
	return w
}

func (*diffPresenter) Progress(search.ID) string { return "" }

func (*diffPresenter) Code() Program { return Program{} }

func (p *diffPresenter) say(key string, namesAndValues ...any) string {
	return p.options.Say("diff."+key, namesAndValues...)
}
