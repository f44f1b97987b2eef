package view

import (
	"cmp"
	"slices"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// DAGOptions choose what the graph of distinct boards shows. They mean what they do in [TreeOptions].
type DAGOptions struct {
	Options
	Root     board.Line
	Levels   *int
	MaxNodes int
	Heading  Heading
}

// DAG describes a search with its equal boards merged, each in the level where it is first reached.
// Only moves to the next level are edges; the rest, which would tangle it, are noted under the boards.
func DAG(t *trace.Tree, o DAGOptions) (diagram.Diagram, error) {
	top, err := follow(t, o.Root)
	if err != nil {
		return diagram.Diagram{}, err
	}
	v := dagView{DAGOptions: o, tree: t, top: top, places: mergeBoards(t, top)}
	v.winner = slices.MaxFunc(v.places, func(a, b *place) int { return cmp.Compare(t.Visit(a.node).Max, t.Visit(b.node).Max) })
	v.line, _ = v.winner.way()
	levels := v.places[len(v.places)-1].level
	if o.Levels != nil {
		levels = min(levels, *o.Levels)
	}
	if o.MaxNodes > diagram.MaxNodes && len(v.places) > diagram.MaxNodes && v.places[diagram.MaxNodes].level <= levels {
		return diagram.Diagram{}, diagram.ErrTooManyNodes
	}
	return firstLegible(o.Options, o.Heading, v.folds(levels), v.describe), nil
}

type dagView struct {
	DAGOptions
	tree   *trace.Tree
	top    trace.ID
	places []*place
	winner *place
	line   []*place // from the top to the winner
}

// folds lists the ways to draw the graph, from the fullest to the barest.
func (v dagView) folds(levels int) []fold {
	const usualBoards, breadth = 24, 6
	if v.MaxNodes > 0 {
		return []fold{{nodes: v.MaxNodes, levels: levels}}
	}
	narrower := func(levels, least int, shortened bool) (folds []fold) {
		for b := breadth; b >= least; b-- {
			folds = append(folds, fold{nodes: usualBoards, levels: levels, breadth: b, shortened: shortened})
		}
		return folds
	}
	var folds []fold
	count := len(v.places)
	for v.places[count-1].level > levels {
		count--
	}
	if count <= usualBoards || v.Levels != nil && count <= wholeLevels {
		folds = append(folds, fold{nodes: count, levels: levels})
	}
	for ; levels > max(1, len(v.line)-1); levels-- { // what lies past the winner goes first
		folds = append(folds, narrower(levels, 3, false)...)
	}
	folds = append(folds, barer(narrower(levels, 2, false))...)
	for levels--; levels > 0; levels-- {
		folds = append(folds, barer(narrower(levels, 2, true))...)
	}
	return folds
}

// choose picks the winning line, then the boards nearest the top that a chosen one leads to.
// Under a bound on breadth, those that the line leads to come first.
func (v dagView) choose(f fold) []*place {
	chosen, inLevel := map[*place]bool{}, map[int]int{}
	var list []*place
	take := func(p *place) {
		if !chosen[p] && p.level <= f.levels && len(list) < f.nodes && (f.breadth == 0 || inLevel[p.level] < f.breadth) {
			chosen[p], list = true, append(list, p)
			inLevel[p.level]++
		}
	}
	for _, p := range v.line {
		take(p)
	}
	for i := 0; i < len(list); i++ {
		for _, to := range list[i].moves {
			if to != nil && to.level == list[i].level+1 {
				take(to)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(v.places), func(p *place) bool { return !chosen[p] })
}
