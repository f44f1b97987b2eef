package view

import (
	"slices"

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
	// Goal gives the index of the state that the highlighted line leads to. The states come nearest first.
	Goal(states []search.ID) int
	DAGWords(DAGSummary) Words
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
	Stateless      int // the nodes among those that have no state, and so are merged with none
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
func DAG(p DAGPresenter, o DAGOptions) (diagram.Diagram, error) {
	v := dagView{DAGOptions: o, presenter: p, tree: p.Tree(), lineColor: p.Traits().LineColor, vertices: mergeStates(p)}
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
