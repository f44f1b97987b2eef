package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/render/internal/theme"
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
	narrower := func(levels, least int) (folds []fold) {
		for b := breadth; b >= least; b-- {
			folds = append(folds, fold{nodes: usualBoards, levels: levels, breadth: b})
		}
		return folds
	}
	var folds []fold
	if len(v.places) <= usualBoards {
		folds = append(folds, fold{nodes: usualBoards, levels: levels})
	}
	for ; levels > max(1, len(v.line)-1); levels-- { // what lies past the winner goes first
		folds = append(folds, narrower(levels, 3)...)
	}
	for ; levels >= 0; levels-- {
		folds = append(folds, barer(narrower(levels, 2))...)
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

func (v dagView) describe(f fold) diagram.Diagram {
	places := v.choose(f)
	index := map[*place]int{}
	for i, p := range places {
		index[p] = i
	}
	d := diagram.Diagram{Sideways: f.sideways, Boards: f.boardSize(v.tree, v.top, v.Canvas)}
	var noted bool
	var rules trace.Rules
	for i, p := range places {
		n := v.card(p, d.Boards)
		var notes []string
		for _, dir := range board.Dirs() {
			to := p.moves[dir]
			j, drawn := index[to]
			switch {
			case to == nil, to == p:
			case !drawn || to.level != p.level+1:
				notes = append(notes, fmt.Sprintf("%s #%d", dir.Arrow(), to.node))
			default:
				edge := diagram.Edge{From: i, To: j, Label: dir.Arrow()}
				if slices.Contains(v.line, to) && to.parent == p && to.dir == dir {
					edge.Highlight = theme.Accent
				}
				d.Edges = append(d.Edges, edge)
			}
		}
		for pair := range slices.Chunk(notes, 2) {
			n.Remarks, noted = append(n.Remarks, strings.Join(pair, "  ")), true
		}
		if rule := v.tree.Visit(p.node).Cut.Rule; rule != trace.NoRule && p.moves == [4]*place{} {
			n.Tag, rules = RuleTag(rule), rules|trace.RulesOf(rule)
		}
		d.Nodes = append(d.Nodes, n)
	}
	d.Sheet = v.words(len(places), noted)
	d.Keys, d.Keyless = slices.Concat(d.Keys, v.ruleKeys(v.tree, rules), d.TileKeys()), f.keyless
	return d
}

func (v dagView) card(p *place, size diagram.BoardSize) diagram.Node {
	n := diagram.Node{ID: strconv.Itoa(int(p.node)), Level: p.level, Caption: fmt.Sprintf("#%d", p.node), Board: v.tree.Board(p.node)}
	if p.node == trace.Root {
		n.Caption = v.caption(v.tree.Visit(p.node))
	}
	if slices.Contains(v.line, p) {
		n.Highlight = theme.Accent
	}
	if p == v.winner {
		n.Marked = largestCell(n.Board)
	}
	if size.NoNumbers {
		n.Remarks = []string{v.say("stub.max", "Tile", n.Board.Max())}
	}
	return n
}

func (v dagView) words(shown int, noted bool) sheet.Sheet {
	t := v.tree
	title := v.say("dag.title", "Nodes", 1+t.Descendants(v.top), "Boards", len(v.places), "Line", v.Root.Arrows())
	s := v.sheet(title, v.say("dag.subtitle"), t.Header().Mistake)
	s.Alt = v.say("alt.dag", "Board", v.boardInWords(t.Board(v.top)))
	s.Note = v.say("note.dag", "Total", len(v.places), "Hidden", len(v.places)-shown)
	if _, moves := v.winner.way(); len(moves) > 0 && shown > 1 {
		words := v.say("dag.way", "Tile", t.Visit(v.winner.node).Max, "Line", moves.Arrows())
		s.Keys = append(s.Keys, diagram.EdgeKey(diagram.Edge{Highlight: theme.Accent}, words))
	}
	if noted {
		s.Keys = append(s.Keys, textKey("↑ #n", v.say("dag.elsewhere")))
	}
	return s
}
