package view

import (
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

// undrawnSign follows the moves that lead out of the figure.
const undrawnSign = " …"

// A dagDescriber turns the chosen boards into cards and edges.
type dagDescriber struct {
	dagView
	drawn diagram.Diagram
	index map[*place]int // of each chosen board's card

	// What the legend must explain:
	back, undrawn bool
	rules         trace.Rules
}

func (v dagView) describe(f fold) diagram.Diagram {
	places := v.choose(f)
	d := &dagDescriber{dagView: v, index: map[*place]int{}}
	d.drawn.Sideways, d.drawn.Boards = f.sideways, f.boardSize(v.tree, v.top, v.Canvas)
	for i, p := range places {
		d.index[p] = i
	}
	for _, p := range places {
		n := d.card(p)
		n.Remarks = append(n.Remarks, d.addMoves(p)...)
		d.drawn.Nodes = append(d.drawn.Nodes, n)
	}
	d.drawn.Sheet = d.words()
	d.drawn.Keyless = f.keyless
	return d.drawn
}

func (d *dagDescriber) card(p *place) diagram.Node {
	visit := d.tree.Visit(p.node)
	n := diagram.Node{ID: strconv.Itoa(int(p.node)), Level: p.level, Caption: fmt.Sprintf("#%d", p.node), Board: d.tree.Board(p.node)}
	if p.node == trace.Root {
		n.Caption = d.caption(visit)
	}
	if slices.Contains(d.line, p) {
		n.Highlight = theme.Accent
	}
	if p == d.winner {
		n.Marked = largestCell(n.Board)
	}
	if d.drawn.Boards.NoNumbers {
		n.Remarks = []string{d.say("stub.max", "Tile", n.Board.Max())}
	}
	if rule := visit.Cut.Rule; rule != trace.NoRule && p.moves == [4]*place{} {
		n.Tag, d.rules = RuleTag(rule), d.rules|trace.RulesOf(rule)
	}
	return n
}

// addMoves adds a board's edges, and gives the lines that note its other moves.
func (d *dagDescriber) addMoves(from *place) (remarks []string) {
	var notes []string
	var undrawn board.Line
	for _, dir := range board.Dirs() {
		to := from.moves[dir]
		switch j, drawn := d.index[to]; {
		case to == nil, to == from:
		case !drawn:
			undrawn = append(undrawn, dir)
		case to.level != from.level+1:
			notes, d.back = append(notes, fmt.Sprintf("%s#%d", dir.Arrow(), to.node)), true
		default:
			edge := diagram.Edge{From: d.index[from], To: j, Label: dir.Arrow()}
			if slices.Contains(d.line, to) && to.parent == from && to.dir == dir {
				edge.Highlight = theme.Accent
			}
			d.drawn.Edges = append(d.drawn.Edges, edge)
		}
	}
	if undrawn != nil {
		notes, d.undrawn = append(notes, undrawn.Arrows()+undrawnSign), true
	}
	for pair := range slices.Chunk(notes, 2) {
		remarks = append(remarks, strings.Join(pair, ", "))
	}
	return remarks
}

func (d *dagDescriber) words() sheet.Sheet {
	t, shown := d.tree, len(d.index)
	title := d.say("dag.title", "Nodes", 1+t.Descendants(d.top), "Boards", len(d.places), "Line", d.Root.Arrows())
	s := d.sheet(title, d.say("dag.subtitle", "Whole", isWhole(t)), t.Header().Mistake)
	s.Alt = d.say("alt.dag", "Board", d.boardInWords(t.Board(d.top)))
	s.Note = d.say("note.dag", "Total", len(d.places), "Hidden", len(d.places)-shown)
	if _, moves := d.winner.way(); len(moves) > 0 && shown > 1 {
		words := d.say("dag.way", "Tile", t.Visit(d.winner.node).Max, "Line", moves.Arrows())
		s.Keys = append(s.Keys, diagram.EdgeKey(diagram.Edge{Highlight: theme.Accent}, words))
	}
	if d.back {
		s.Keys = append(s.Keys, textKey(board.Up.Arrow()+"#n", d.say("dag.back")))
	}
	if d.undrawn {
		s.Keys = append(s.Keys, textKey(board.Up.Arrow()+undrawnSign, d.say("dag.undrawn")))
	}
	s.Keys = slices.Concat(s.Keys, d.ruleKeys(t, d.rules), d.drawn.TileKeys())
	return s
}
