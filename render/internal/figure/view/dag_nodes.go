package view

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// UndrawnSign follows the choices that lead out of the figure.
const UndrawnSign = " …"

// A dagDescriber turns the chosen states into cards and edges.
type dagDescriber struct {
	dagView
	fold  fold
	drawn diagram.Diagram
	index map[*vertex]int // of each chosen state's card

	// What the legend must explain:
	back, undrawn bool
	reasons       map[string]bool
}

func (v dagView) describe(f fold) diagram.Diagram {
	vertices := v.choose(f)
	d := &dagDescriber{dagView: v, fold: f, index: map[*vertex]int{}, reasons: map[string]bool{}}
	for i, p := range vertices {
		d.index[p] = i
	}
	for _, p := range vertices {
		n := d.card(p)
		n.Remark(d.addChoices(p)...)
		d.drawn.Nodes = append(d.drawn.Nodes, n)
	}
	d.drawn.Canvas = v.Canvas
	d.drawn.Sheet = d.words()
	d.drawn.Keyless = f.keyless
	return d.drawn
}

func (d *dagDescriber) card(p *vertex) diagram.Node {
	n := d.tree.Node(p.node)
	card := newCard(d.presenter, p.node, p.level)
	if n.Depth > 0 {
		card.Caption = number(p.node) // several choices may lead here
	}
	if slices.Contains(d.line, p) {
		card.Highlight = d.lineColor
	}
	if p.node != search.NoNode {
		d.presenter.FillState(&card, p.node, Detail{Canvas: d.Canvas, ColorsOnly: d.fold.colorsOnly, Result: p == d.winner})
	}
	if n.IsCut() && p.choices == nil {
		card.Tag, d.reasons[n.Cut.Reason] = ruleFor(d.presenter, n.Cut.Reason).Tag, true
	}
	return card
}

// addChoices adds a state's edges, and gives the lines that note its other choices.
func (d *dagDescriber) addChoices(from *vertex) (remarks []string) {
	const mostNotes = 4
	var notes []string
	var undrawn []search.ID
	parallel := map[int]int{} // the choices that lead to each card
	for _, c := range from.choices {
		to, drawn := d.index[c.to]
		switch {
		case c.to == from:
		case !drawn:
			undrawn = append(undrawn, c.node)
		case c.to.level != from.level+1:
			notes, d.back = append(notes, d.presenter.Detour(c.node, c.to.node)), true
		default:
			parallel[to]++
			d.addEdge(from, c, parallel[to])
		}
	}
	if len(notes) > mostNotes {
		notes = append(notes[:mostNotes-1], "…")
	}
	if undrawn != nil {
		notes, d.undrawn = append(notes, d.presenter.Label(undrawn...)+UndrawnSign), true
	}
	for pair := range slices.Chunk(notes, 2) {
		remarks = append(remarks, strings.Join(pair, ", "))
	}
	return remarks
}

// addEdge adds the nth choice between two states. An ellipsis stands for the third and all after it.
// The first is always drawn, and it is the one that the highlighted line takes.
func (d *dagDescriber) addEdge(from *vertex, c choice, nth int) {
	const most = 3
	if nth > most {
		return
	}
	edge := diagram.Edge{From: d.index[from], To: d.index[c.to], Label: d.presenter.Choice(c.node)}
	if nth == most {
		edge.Label = "…"
	}
	if c.to.via == c.node && slices.Contains(d.line, c.to) {
		edge.Highlight = d.lineColor
	}
	if nth == 1 || edge.Label != "" {
		d.drawn.Edges = append(d.drawn.Edges, edge)
	}
}

func (d *dagDescriber) words() sheet.Sheet {
	_, way := d.winner.way()
	words := d.presenter.DAGWords(DAGSummary{States: len(d.vertices), Stateless: d.stateless, Hidden: len(d.vertices) - len(d.index), Goal: d.winner.node, Way: way})
	s := d.NewSheet(words)
	if len(way) > 0 && len(d.index) > 1 && d.lineColor != theme.None {
		s.Keys = append(s.Keys, diagram.EdgeKey(diagram.Edge{Highlight: d.lineColor}, words.Line))
	}
	back, undrawn := d.presenter.DAGKeys()
	if d.back {
		s.Keys = append(s.Keys, back)
	}
	if d.undrawn {
		s.Keys = append(s.Keys, undrawn)
	}
	s.Keys = slices.Concat(s.Keys, RuleKeys(d.presenter.Rules(), d.reasons), d.drawn.SwatchKeys())
	return s
}
