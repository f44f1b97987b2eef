package boardview

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

// A diffDescriber turns the merged tree into cards.
type diffDescriber struct {
	*diffView
	fold  diffFold
	size  boardSize
	open  map[pair]bool
	drawn diagram.Diagram
	met   diffFeatures
}

// diffFeatures are what a merged tree holds that its legend must explain.
type diffFeatures struct {
	only    [2]bool
	unlike  bool
	reasons [2]map[string]bool
}

func (v *diffView) describe(f diffFold) diagram.Diagram {
	d := &diffDescriber{diffView: v, fold: f, open: v.unfold(f.nodes), met: diffFeatures{reasons: [2]map[string]bool{{}, {}}}}
	larger := v.diff.Tree(trace.A)
	if other := v.diff.Tree(trace.B); other.Largest(trace.Root) > larger.Largest(trace.Root) {
		larger = other
	}
	d.size = Present(larger, v.Printer).boardSize(view.Detail{Canvas: v.Canvas, ColorsOnly: f.colorsOnly})
	d.addBelow(d.add(-1, d.card(v.focus[0]), diagram.Edge{}), v.focus[0])
	d.drawn.Sheet = v.words(d.met, d.drawn)
	d.drawn.Keyless = f.keyless
	return d.drawn
}

// add returns the index of a new card, which hangs from a parent unless that is negative.
func (d *diffDescriber) add(parent int, n diagram.Node, e diagram.Edge) int {
	e.From, e.To = parent, len(d.drawn.Nodes)
	if parent >= 0 {
		n.Level = d.drawn.Nodes[parent].Level + 1
		d.drawn.Edges = append(d.drawn.Edges, e)
	}
	d.drawn.Nodes = append(d.drawn.Nodes, n)
	return e.To
}

func (d *diffDescriber) addBelow(card int, parent pair) {
	if !d.open[parent] {
		return
	}
	for children := d.children(parent); len(children) > 0; {
		child, taken := children[0], 1
		m := d.diff.Mismatch
		switch {
		case m != nil && child == m.Nodes:
			d.addMismatch(card, m)
		case d.standsAlone(child):
			d.addBelow(d.add(card, d.card(child), d.edgeTo(child)), child)
		default:
			for taken < len(children) && d.groups(child, children[taken]) {
				taken++
			}
			d.add(card, d.stub(children[:taken]), d.edgeTo(child))
		}
		children = children[taken:]
	}
}

// standsAlone reports whether a node gets a card with its board.
func (d *diffDescriber) standsAlone(p pair) bool {
	return d.open[p] || slices.Contains(d.focus, p) || d.MaxNodes > 0 && len(d.children(p)) == 0 && !d.boardsDiffer(p)
}

// groups reports whether a sibling joins another's stub. Shared nodes do so only where room is short.
func (d *diffDescriber) groups(first, next pair) bool {
	return !d.standsAlone(next) && first.side() == next.side() && first.shared() == next.shared() &&
		(!first.shared() || d.fold.grouped)
}

func edgeOnlyIn(side trace.Side) diagram.Edge {
	return diagram.Edge{Highlight: theme.Accent, Dashed: side == trace.B}
}

func (d *diffDescriber) edgeTo(p pair) diagram.Edge {
	if p.shared() {
		return diagram.Edge{}
	}
	d.met.only[p.side()] = true
	return edgeOnlyIn(p.side())
}

func (d *diffDescriber) card(p pair) diagram.Node {
	side := p.side()
	t := d.diff.Tree(side)
	n, picture := diagram.Node{Caption: d.pairCaption(p)}, boardPicture{boardSize: d.size, board: t.Board(p[side])}
	if d.size.noNumbers {
		n.Remark(d.Say("stub.max", "Tile", picture.board.Max()))
	}
	if !p.shared() {
		n.Highlight = theme.Accent
		n.Remark(d.Say("diff.only", "Side", side))
	}
	for _, side := range sides {
		if p[side] == search.NoNode {
			continue
		}
		if cut := d.diff.Tree(side).Visit(p[side]); cut.Cut.Rule != trace.NoRule {
			n.Remark(d.Say("diff.cut", "Side", side))
			n.Remark(d.presenter(side).evidence(cut, view.Detail{})...)
			n.Tag = ruleTag(cut.Cut.Rule)
			d.met.reasons[side][cut.Cut.Rule.String()] = true
		}
	}
	m, last := d.diff.Mismatch, len(d.focus)-1
	switch {
	case m != nil && p == d.focus[last-1]:
		picture.lane = picture.board.Lane(m.Line[last-1], m.Lanes[0]-1)
	case m == nil && p == d.focus[last] && !d.open[p]:
		picture.marked = largestCell(picture.board)
		n.Remark(d.foldedBelow(side, p)...)
	case p.shared() && picture.board != d.diff.Tree(trace.B).Board(p[trace.B]):
		n.Tag, d.met.unlike = d.unlikeTag(), true
		n.Remark(d.Say("diff.board-of", "Side", side))
	}
	n.Picture = picture
	return n
}

// foldedBelow returns the remark for a card whose descendants are not drawn.
func (d *diffDescriber) foldedBelow(side trace.Side, p pair) []string {
	if count := d.diff.Tree(side).Descendants(p[side]); count > 0 {
		return []string{d.Say("diff.below", "Count", count)}
	}
	return nil
}

func (d *diffDescriber) pairCaption(p pair) string {
	side := p.side()
	caption := d.caption(side, p[side])
	if p.shared() && p[trace.A] != p[trace.B] {
		return fmt.Sprintf("#%d, %s", p[trace.A], d.caption(trace.B, p[trace.B]))
	}
	return caption
}

func (v *diffView) caption(side trace.Side, id search.ID) string {
	return fmt.Sprintf("#%d %s", id, v.presenter(side).Label(id))
}

// addMismatch draws the first wrong move as two cards, one for each trace.
func (d *diffDescriber) addMismatch(parent int, m *trace.Mismatch) {
	for _, side := range sides {
		v := d.diff.Tree(side).Visit(m.Nodes[side])
		picture := boardPicture{boardSize: d.size, board: m.Got[side], lane: m.Before.Lane(v.Dir, m.Lanes[0]-1)}
		n := diagram.Node{
			Caption: d.caption(side, v.ID),
			Tag:     diagram.Tag{Name: d.Say("diff.right", "Side", side)},
		}
		if picture.board != m.Want {
			n.Highlight, n.Tag = theme.Alert, diagram.Tag{Name: d.Say("diff.wrong", "Side", side), Color: theme.Alert}
		}
		if !d.size.noNumbers { // without numbers, a tile is known only by its own colour
			picture.marked = m.Want.Differences(picture.board)
		}
		n.Picture = picture
		n.Remark(d.foldedBelow(side, m.Nodes)...)
		d.add(parent, n, diagram.Edge{Highlight: n.Highlight})
	}
}
