package view

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// ErrNoLine refuses to draw the highlighted line of a search that has none.
var ErrNoLine = phrase.Errorf("the search has no score or solution, so no line stands out")

// A lineFold is one way to make a line of states smaller.
type lineFold struct {
	cards      int // the middle of a longer line is folded into one of them
	colorsOnly bool
}

func (f lineFold) DropsEssentials() bool { return f.colorsOnly }

// Line shows the states along the highlighted line, in rows. It also returns them as a diagram, for DOT.
func Line(p TreePresenter, words Words, o Options) (scene.Scene, diagram.Diagram, error) {
	const mostCards = 24
	traits := p.Traits()
	if traits.LineColor == theme.None {
		return scene.Scene{}, diagram.Diagram{}, ErrNoLine
	}
	line := slices.DeleteFunc(lineBetween(p.Tree(), p.Top(), traits.End), func(id search.ID) bool { return id == search.NoNode })
	var folds []lineFold
	for _, colorsOnly := range []bool{false, true} {
		for cards := min(len(line), mostCards); cards >= min(len(line), 3); cards -= 1 + cards/8 {
			folds = append(folds, lineFold{cards, colorsOnly})
		}
	}
	type strip struct {
		sheet.Framed
		chain diagram.Diagram
	}
	best := sheet.Fit(o.Canvas, folds, func(f lineFold) (strips []strip) {
		chain := describeLine(p, line, f, o)
		words.Note = o.Say("note.order", "Plain", o.Plain)
		chain.Sheet = o.NewSheet(words)
		chain.Worded = traits.HasCalls
		chain.Keys = append(p.Keys(chain.Nodes), chain.SwatchKeys()...)
		for _, columns := range ColumnCounts(len(chain.Nodes), o.Canvas) {
			strips = append(strips, strip{sheet.Framed{Sheet: chain.Sheet, Picture: inRows(chain.Nodes, columns)}, chain})
		}
		return strips
	})
	return best.Scene(), best.chain, nil
}

func describeLine(p TreePresenter, line []search.ID, f lineFold, o Options) diagram.Diagram {
	d := diagram.Diagram{Arrangement: diagram.Sideways}
	for i := 0; i < len(line); i++ {
		card := o.newCard(p, line[i], len(d.Nodes))
		if skipped := len(line) - f.cards + 1; skipped > 1 && i == f.cards/2 {
			card.ID, card.Number, card.Caption = "", "", o.numbers(line[i], line[i+skipped-1])
			card.Tag = diagram.Tag{Shape: diagram.Stack, Lines: []string{o.Say("stub.levels", "Count", skipped)}}
			i += skipped - 1
		} else {
			p.Fill(&card, line[i], Detail{Canvas: o.Canvas, Plain: o.Plain, NoLegend: true, ColorsOnly: f.colorsOnly, Result: i == len(line)-1})
		}
		if i == len(line)-1 {
			card.Highlight = p.Traits().LineColor
		}
		if len(d.Nodes) > 0 {
			d.Edges = append(d.Edges, diagram.Edge{From: len(d.Nodes) - 1, To: len(d.Nodes), Highlight: theme.Accent})
		}
		d.Nodes = append(d.Nodes, card)
	}
	return d
}

// ColumnCounts returns the row lengths to try for a strip, the longest first. Each makes rows that are about equally full.
func ColumnCounts(cards int, canvas sheet.Canvas) []int {
	const mostOnPage = 6
	var counts []int
	for rows := 1; rows <= cards; rows++ {
		if columns := (cards + rows - 1) / rows; columns <= mostOnPage || canvas.Fixed() {
			counts = append(counts, columns)
		}
	}
	return slices.Compact(counts)
}

// Chevron returns the sign between two states of a strip.
func Chevron(x, y float64) scene.Path {
	return scene.Polyline(scene.Style{Stroke: theme.Line, Width: 2}, scene.Point{X: x - 3, Y: y - 7}, scene.Point{X: x + 3, Y: y}, scene.Point{X: x - 3, Y: y + 7})
}

func inRows(nodes []diagram.Node, columns int) scene.Scene {
	const gap = 24
	cards, middles, width := make([]scene.Scene, len(nodes)), make([]float64, len(nodes)), 0.0
	for i, n := range nodes {
		cards[i], middles[i] = n.Card()
		width = max(width, cards[i].W)
	}
	rows := make([]scene.Scene, (len(nodes)+columns-1)/columns)
	for i, card := range cards {
		row, left, first := &rows[i/columns], float64(i%columns)*(width+gap), i-i%columns
		middle := slices.Max(middles[first:min(first+columns, len(nodes))])
		row.Place(card.Centered(width, 0), left, middle-middles[i])
		if i%columns > 0 {
			row.Add(Chevron(left-gap/2, middle))
		}
	}
	return scene.Column(scene.Start, gap, rows...)
}
