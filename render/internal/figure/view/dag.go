package view

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// A DAGPresenter is what the graph of distinct states needs.
type DAGPresenter interface {
	Presenter
	// CompareChoices orders the choices that led to two nodes, which decides between equally short ways to a state.
	CompareChoices(a, b search.ID) int
	// Goal returns the index of the state that the highlighted line leads to. The states come nearest first.
	Goal(states []search.ID) int
	DAGWords(DAGSummary) Words
	// WantsEveryEdge reports whether edges matter more than that a state's level is the fewest choices that reach it.
	WantsEveryEdge() bool
	// Choice names the choice that led to a node in a sign or a few letters. It may be empty.
	Choice(id search.ID) string
	// Detour notes that the choice which led to a node leads to a state that is no deeper.
	Detour(id, to search.ID) string
	// DAGKeys explains the notes on choices that lead no deeper, and to a state that is not drawn.
	DAGKeys() (back, undrawn sheet.Key)
}

// A DAGSummary is what the words around a graph may tell.
type DAGSummary struct {
	States, Hidden int
	EveryEdge      bool // no choice is a mere note, and so a state may stand deeper than the fewest choices that reach it
	Stateless      int  // the nodes among those that have no state, and so are merged with none
	LeftOut        int  // the cuts that have no state, which are not among them
	Goal           search.ID
	Way            []search.ID // nodes whose choices make up the highlighted line
}

// DAGOptions choose what the graph of distinct states shows. They mean what they do in [TreeOptions].
type DAGOptions struct {
	Options
	Levels    *int
	MaxNodes  int
	Direction Direction
}

// DAG describes a search with its equal states merged, each in the level where it is first reached.
// Only choices that lead to the next level are edges; the rest, which would tangle it, are noted under the states.
// A small graph that fits has an edge for every choice, if the presenter allows.
func DAG(p DAGPresenter, o DAGOptions) (diagram.Diagram, error) {
	v := dagView{DAGOptions: o, presenter: p, tree: p.Tree(), lineColor: p.Traits().LineColor}
	v.vertices, v.leftOut = mergeStates(p)
	states := make([]search.ID, len(v.vertices))
	for i, state := range v.vertices {
		states[i] = state.node
		if _, hasState := v.tree.FirstEqual(state.node); !hasState && state.node != search.NoNode {
			v.stateless++
		}
	}
	v.winner = v.vertices[p.Goal(states)]
	v.line, _ = v.winner.way()
	levels := v.vertices[len(v.vertices)-1].level
	if o.Levels != nil {
		levels = min(levels, *o.Levels)
	}
	if o.MaxNodes == 0 {
		levels = min(levels, wholeLevels)
	}
	if o.MaxNodes > diagram.MaxNodes && len(v.vertices) > diagram.MaxNodes && v.vertices[diagram.MaxNodes].level <= levels {
		return diagram.Diagram{}, diagram.ErrTooManyNodes
	}
	d, _ := FitDiagram(o.Canvas, o.Direction, v.folds(levels), v.describe)
	return d, nil
}

type dagView struct {
	DAGOptions
	presenter DAGPresenter
	tree      search.Tree
	vertices  []*vertex
	lineColor theme.Color
	stateless int
	leftOut   int
	winner    *vertex
	line      []*vertex // from the top to the winner
}

// folds lists the ways to draw the graph, from the most detail to the least.
func (v dagView) folds(levels int) []fold {
	const usualStates, breadth = 24, 6
	if v.MaxNodes > 0 {
		return []fold{{nodes: v.MaxNodes, levels: levels}}
	}
	narrower := func(levels, least int, shortened bool) (folds []fold) {
		for b := breadth; b >= least; b-- {
			folds = append(folds, fold{nodes: usualStates, levels: levels, breadth: b, shortened: shortened})
		}
		return folds
	}
	var folds []fold
	count := len(v.vertices)
	if count <= usualStates && v.Levels == nil && v.presenter.WantsEveryEdge() && v.edges() <= 2*usualStates {
		folds = fewerWords(fold{nodes: count, levels: levels, everyEdge: true}, Brief, Briefest)
	}
	for v.vertices[count-1].level > levels {
		count--
	}
	if count <= usualStates || v.Levels != nil && count <= wholeLevels {
		folds = append(folds, fold{nodes: count, levels: levels})
	}
	for levels = min(levels, longestLine-1); levels > max(1, len(v.line)-1); levels-- { // what lies past the winner goes first
		folds = append(folds, narrower(levels, 3, false)...)
	}
	folds = append(folds, withLessDetail(narrower(levels, 2, false))...)
	for levels = min(levels-1, usualLine); levels > 0; levels-- {
		folds = append(folds, withLessDetail(narrower(levels, 2, len(v.line) <= usualLine))...)
	}
	return folds
}

func (v dagView) edges() (count int) {
	for _, p := range v.vertices {
		count += len(p.choices)
	}
	return count
}

// choose picks the winning line, then the states nearest the top that a chosen one leads to.
// Under a bound on breadth, those that the line leads to come first.
func (v dagView) choose(f fold) []*vertex {
	chosen, inLevel := map[*vertex]bool{}, map[int]int{}
	var list []*vertex
	take := func(p *vertex) {
		if !chosen[p] && p.level <= f.levels && len(list) < f.nodes && (f.breadth == 0 || inLevel[p.level] < f.breadth) {
			chosen[p], list = true, append(list, p)
			inLevel[p.level]++
		}
	}
	for _, p := range v.line {
		take(p)
	}
	for i := 0; i < len(list); i++ {
		for _, c := range list[i].choices {
			if c.to.level == list[i].level+1 {
				take(c.to)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(v.vertices), func(p *vertex) bool { return !chosen[p] })
}

// UndrawnSign follows the choices that lead out of the figure.
const UndrawnSign = " …"

// A dagDescriber turns the chosen states into cards and edges.
type dagDescriber struct {
	dagView
	fold  fold
	drawn diagram.Diagram
	index map[*vertex]int // of each chosen state's card
	level map[*vertex]int // likewise

	// What the legend must explain:
	back, backEdge, undrawn bool
	reasons                 map[string]bool
}

func (v dagView) describe(f fold) diagram.Diagram {
	vertices := v.choose(f)
	d := &dagDescriber{dagView: v, fold: f, index: map[*vertex]int{}, reasons: map[string]bool{}}
	d.level = map[*vertex]int{}
	if f.everyEdge {
		d.level = longestWays(vertices[0])
	}
	for i, p := range vertices {
		d.index[p], d.level[p] = i, max(p.level, d.level[p])
		d.drawn.Nodes = append(d.drawn.Nodes, d.card(p))
	}
	for i, p := range vertices {
		notes := d.addChoices(p)
		d.drawn.Nodes[i].Remark(notes...)
	}
	d.drawn.Canvas = v.Canvas
	d.drawn.Sheet = d.words()
	d.drawn.Keyless = f.keyless
	if d.Plain && d.back { // its notes name nodes by their numbers
		v.Plain = false
		return v.describe(f)
	}
	return d.drawn
}

func (d *dagDescriber) card(p *vertex) diagram.Node {
	n := d.tree.Node(p.node)
	card := d.newCard(d.presenter, p.node, d.level[p])
	if n.Depth > 0 {
		card.Caption = "" // several choices may lead here
	}
	if slices.Contains(d.line, p) {
		card.Highlight = d.lineColor
	}
	if p.node != search.NoNode {
		d.presenter.FillState(&card, p.node, Detail{
			Canvas: d.Canvas, Brevity: d.fold.brevity, Plain: d.Plain, ColorsOnly: d.fold.colorsOnly, Result: p == d.winner, Merged: true,
		})
	}
	if n.IsCut() && p.choices == nil {
		card.Tag, d.reasons[n.Cut.Reason] = ruleFor(d.presenter, n.Cut.Reason).Tag, true
	}
	return card
}

// addChoices adds a state's edges, and returns the lines that note its other choices.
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
		case c.to.level != from.level+1 && !d.fold.everyEdge:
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
	if d.level[c.to] < d.level[from] { // its label would stand at the wrong end
		edge.From, edge.To, edge.Label, edge.Back, d.backEdge = edge.To, edge.From, "", true, true
	}
	if nth == 1 || edge.Label != "" {
		d.addThroughLevels(edge)
	}
}

// addThroughLevels adds an edge as one piece for each gap between levels, so that it passes between the cards.
func (d *dagDescriber) addThroughLevels(edge diagram.Edge) {
	for level := d.drawn.Nodes[edge.From].Level + 1; level < d.drawn.Nodes[edge.To].Level; level++ {
		piece := edge
		piece.To = len(d.drawn.Nodes)
		d.drawn.Nodes, d.drawn.Edges = append(d.drawn.Nodes, diagram.Node{Level: level}), append(d.drawn.Edges, piece)
		edge.From, edge.Label, edge.Back = piece.To, "", false
	}
	d.drawn.Edges = append(d.drawn.Edges, edge)
}

func (d *dagDescriber) words() sheet.Sheet {
	_, way := d.winner.way()
	words := d.presenter.DAGWords(DAGSummary{
		EveryEdge: d.fold.everyEdge, States: len(d.vertices), Stateless: d.stateless, LeftOut: d.leftOut,
		Hidden: len(d.vertices) - len(d.index), Goal: d.winner.node, Way: way,
	})
	s := d.NewSheet(words)
	if len(way) > 0 && len(d.index) > 1 && d.lineColor != theme.None {
		s.Keys = append(s.Keys, diagram.EdgeKey(diagram.Edge{Highlight: d.lineColor}, words.Line))
	}
	back, undrawn := d.presenter.DAGKeys()
	if d.back {
		s.Keys = append(s.Keys, back)
	}
	if d.backEdge {
		s.Keys = append(s.Keys, diagram.EdgeKey(diagram.Edge{Back: true}, d.Say("key.back")))
	}
	if d.undrawn {
		s.Keys = append(s.Keys, undrawn)
	}
	s.Keys = slices.Concat(s.Keys, d.presenter.Keys(d.drawn.Nodes), RuleKeys(d.presenter.Rules(), d.reasons), d.drawn.SwatchKeys())
	return s
}
