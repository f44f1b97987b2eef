package deck

import (
	"errors"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// besideGhost draws a search on the unpruned tree, with an inset to its left. The trails lead to the nodes of the inset.
func (l lecture) besideGhost(p view.TreePresenter, drawInset drawing, trails ...view.Trail) drawing {
	const insetWidth = 300
	return func(o view.Options) (scene.Scene, error) {
		o.Canvas.W -= insetWidth
		d, err := view.Ghost(withoutLine{p}, l.unpruned(), view.TreeOptions{Options: o}, trails...)
		if err != nil {
			return scene.Scene{}, err
		}
		tree, errTree := d.Scene()
		for _, trail := range trails {
			tree.Add(magnified(tree, p, trail)...)
		}
		o.Canvas.W = insetWidth
		inset, errInset := drawInset(o)
		figure := scene.Row(scene.Start, 0, inset, tree)
		figure.Alt = tree.Alt + " " + inset.Alt
		return figure, errors.Join(errTree, errInset)
	}
}

// magnified paints the dot at which a trail ends again, in a ring and large enough to find.
func magnified(tree scene.Scene, p view.TreePresenter, trail view.Trail) []scene.Item {
	const side, ringSide = 18, 38
	dot := diagram.Dot{Side: side}
	if n := p.Tree().Node(trail.End); n.IsCut() {
		dot.Cut = p.Rules()[view.RuleIndex(p.Rules(), n.Cut.Reason)].Tag
	}
	for item := range tree.Flat() {
		if card, isGroup := item.(scene.Group); isGroup && card.Node == strconv.Itoa(int(trail.End)) && card.H*card.Scale < ringSide {
			ring := dot.Scene(diagram.Look{}).Centered(ringSide, ringSide).Boxed(scene.Style{Fill: theme.Paper, Stroke: trail.Color, Width: 4}, ringSide/2)
			at := scene.Point{X: card.At.X + (card.W*card.Scale-ringSide)/2, Y: card.At.Y + (card.H*card.Scale-ringSide)/2}
			return []scene.Item{scene.Group{Scene: ring, At: at, Scale: 1}}
		}
	}
	return nil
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

// An example is one cut, with what it takes to check it.
type example struct {
	view.TreePresenter
	cut      search.ID
	other    search.ID // the node that it is judged against, if any
	repeated bool      // the other node has the same state, and is not its parent
	given    []string  // the numbers that its evidence uses
}

func (l lecture) exampleOf(p view.TreePresenter, cut search.Node) example {
	e := example{TreePresenter: p, cut: cut.ID, other: cut.Parent}
	boards, is2048 := p.(boardview.Presenter)
	if !is2048 {
		return e
	}
	e.other, e.repeated = boards.ComparedWith(cut.ID)
	if left, best, bounded := boards.BoundedBy(cut.ID); bounded {
		e.given = []string{l.say("rule.left", "Left", left), l.say("rule.best", "Best", best)}
	}
	return e
}

// trails lead to the cut, and to the node that it repeats.
func (e example) trails(printer *msg.Printer) []view.Trail {
	to := func(id search.ID, color theme.Color) view.Trail {
		return view.Trail{End: id, Color: color, Words: printer.Text("slides.rule.trail", "Node", id)}
	}
	if e.repeated {
		return []view.Trail{to(e.cut, theme.Accent), to(e.other, theme.Muted)}
	}
	return []view.Trail{to(e.cut, theme.Accent)}
}

// A detail is how much an example's cards show.
type detail struct{ view.Detail }

func (d detail) DropsEssentials() bool { return d.ColorsOnly }

// draw shows the cut with its evidence, after the node that it is judged against: in a column, or on a wide canvas in a row.
func (e example) draw(o view.Options) (scene.Scene, error) {
	const largestZoom = 2.75 // or its words would outgrow the title
	brevities := []view.Brevity{view.Full, view.Brief, view.Briefest}
	if e.Tree().State(e.cut) == "" { // in full, its card would show its parent's state a second time
		brevities = brevities[1:]
	}
	var details []detail
	for _, colorsOnly := range []bool{false, true} {
		for _, brevity := range brevities {
			details = append(details, detail{view.Detail{Canvas: o.Canvas, Brevity: brevity, ColorsOnly: colorsOnly, Unfinished: true}})
		}
	}
	upright := o.Canvas.H > o.Canvas.W
	best := sheet.Fit(o.Canvas, details, func(d detail) []sheet.Framed {
		var given []scene.Scene
		for _, words := range e.given {
			given = append(given, scene.Label(words, scene.Plain))
		}
		parts := []scene.Scene{scene.Column(scene.Middle, 6, scene.Column(scene.Middle, 0, given...), view.Card(e, e.cut, d.Detail))}
		if e.other != search.NoNode {
			card, between := view.Card(e, e.other, d.Detail), link(e.repeated, upright)
			if !upright {
				between = between.Centered(0, card.H)
			}
			parts = []scene.Scene{card, between, parts[0]}
		}
		picture := scene.Row(scene.Start, 16, parts...).Centered(o.Canvas.W/largestZoom, 0)
		if upright {
			picture = inset(o.Printer.Text("slides.rule.example"), parts...)
		}
		words := view.Words{Warning: e.TreeWords().Warning, Alt: o.Printer.Text("slides.rule.alt", "Node", e.cut)}
		return []sheet.Framed{{Sheet: o.NewSheet(words), Picture: picture}}
	})
	return best.Scene(), nil
}

// link returns an equals sign, or else an arrow.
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
