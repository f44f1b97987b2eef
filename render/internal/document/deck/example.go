package deck

import (
	"errors"

	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// besideGhost draws a search on the unpruned tree, with an inset to its left.
func (l lecture) besideGhost(p view.TreePresenter, drawInset drawing) drawing {
	const insetWidth = 280
	return func(o view.Options) (scene.Scene, error) {
		o.Canvas.W -= insetWidth
		d, err := view.Ghost(withoutLine{p}, l.unpruned(), view.TreeOptions{Options: o})
		if err != nil {
			return scene.Scene{}, err
		}
		tree, errTree := d.Scene()
		o.Canvas.W = insetWidth
		inset, errInset := drawInset(o)
		figure := scene.Row(scene.Start, 0, inset, tree)
		figure.Alt = tree.Alt + " " + inset.Alt
		return figure, errors.Join(errTree, errInset)
	}
}

func inset(heading string, parts ...scene.Scene) scene.Scene {
	const leastWidth = 124
	parts = append([]scene.Scene{scene.Label(heading, scene.Quiet)}, parts...)
	return scene.Column(scene.Middle, 6, parts...).Centered(leastWidth, 0).Padded(6, 8).Boxed(diagram.Look{}.Frame(), 8)
}

// levelsDrawing lists the nodes at each depth.
func levelsDrawing(t search.Tree) drawing {
	return func(o view.Options) (scene.Scene, error) {
		var counts []scene.Scene
		for _, count := range view.CurveOf(t).ByDepth {
			counts = append(counts, scene.Label(o.Say("growth.count", "Count", count), scene.Strong))
		}
		return o.NewSheet(view.Words{}).Around(inset(o.Printer.Text("slides.whole.levels"), scene.Column(scene.End, 4, counts...))), nil
	}
}

func exampleDrawing(p view.TreePresenter, cut search.ID) drawing {
	return func(o view.Options) (scene.Scene, error) { return example(p, cut, o), nil }
}

// A detail is how much an example's cards show.
type detail struct{ view.Detail }

func (d detail) DropsEssentials() bool { return d.ColorsOnly }

// example shows a cut with its evidence, after the node that it is judged against: in a column, or on a wide canvas in a row.
func example(p view.TreePresenter, cut search.ID, o view.Options) scene.Scene {
	const largestZoom = 2.75 // or its words would outgrow the title
	other, repeated := p.Tree().Node(cut).Parent, false
	if boards, is2048 := p.(boardview.Presenter); is2048 {
		other, repeated = boards.ComparedWith(cut)
	}
	var details []detail
	for _, colorsOnly := range []bool{false, true} {
		for _, brevity := range []view.Brevity{view.Full, view.Brief, view.Briefest} {
			details = append(details, detail{view.Detail{Canvas: o.Canvas, Brevity: brevity, ColorsOnly: colorsOnly, Unfinished: true}})
		}
	}
	upright := o.Canvas.H > o.Canvas.W
	best := sheet.Fit(o.Canvas, details, func(d detail) []sheet.Framed {
		parts := []scene.Scene{view.Card(p, cut, d.Detail)}
		if other != search.NoNode {
			card, between := view.Card(p, other, d.Detail), link(repeated, upright)
			if !upright {
				between = between.Centered(0, card.H)
			}
			parts = []scene.Scene{card, between, parts[0]}
		}
		picture := scene.Row(scene.Start, 16, parts...).Centered(o.Canvas.W/largestZoom, 0)
		if upright {
			picture = inset(o.Printer.Text("slides.rule.example"), parts...)
		}
		words := view.Words{Warning: p.TreeWords().Warning, Alt: o.Printer.Text("slides.rule.alt", "Node", cut)}
		return []sheet.Framed{{Sheet: o.NewSheet(words), Picture: picture}}
	})
	return best.Scene()
}

// link gives an equals sign, or else an arrow.
func link(equals, down bool) scene.Scene {
	const side = 26
	if equals {
		return scene.Label("=", scene.Font{Size: side, Bold: true, Color: theme.Ink})
	}
	from, to := scene.Point{Y: side / 2}, scene.Point{X: side, Y: side / 2}
	if down {
		from, to = scene.Point{X: side / 2}, scene.Point{X: side / 2, Y: side}
	}
	return scene.Scene{W: side, H: side, Items: []scene.Item{scene.Arrow(from, to, theme.Line, 2.5)}}
}
