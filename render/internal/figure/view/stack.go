package view

import (
	"fmt"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// StackOptions choose what the stack view shows.
type StackOptions struct {
	Options
	At *search.ID // if nil, the end of the highlighted line, or else the first of the deepest uncut nodes
	// Fault, if any, draws what has gone wrong in the running call. It stands below the frames.
	Fault func(Detail) scene.Scene
}

// Stack shows the calls that are open at a node: each with its own state, and with how far its loop has come.
// It also gives them as a diagram, for DOT.
func Stack(p TreePresenter, words Words, o StackOptions) (scene.Scene, diagram.Diagram, error) {
	const mostFrames = 12
	at, err := NodeToShow(p, o.At)
	if err != nil {
		return scene.Scene{}, diagram.Diagram{}, err
	}
	v := stackView{StackOptions: o, presenter: p, calls: search.Path(p.Tree(), at)}
	words.Title, words.Note = o.Say("stack.title", "Node", at), ""
	words.Alt = o.Say("stack.alt", "Count", len(v.calls))
	if o.Fault == nil {
		words.Subtitle = o.Say("stack.subtitle", "Count", len(v.calls))
	}
	var folds []lineFold
	for frames := min(len(v.calls), mostFrames); frames >= min(len(v.calls), 4); frames-- {
		folds = append(folds, lineFold{frames, false})
	}
	for _, f := range folds {
		folds = append(folds, lineFold{f.cards, true})
	}
	type stack struct {
		sheet.Framed
		chain diagram.Diagram
	}
	best := sheet.Fit(o.Canvas, folds, func(f lineFold) (stacks []stack) {
		chain, loops := v.describe(f)
		chain.Sheet = o.NewSheet(words)
		chain.Keys = append(p.Keys(chain.Nodes), chain.SwatchKeys()...)
		painted := chain.Sheet
		painted.Keys = append(v.keys(), chain.Keys...)
		var fault scene.Scene
		if o.Fault != nil {
			fault = o.Fault(Detail{Canvas: o.Canvas, ColorsOnly: f.colorsOnly})
		}
		for _, columns := range ColumnCounts(len(chain.Nodes), o.Canvas) {
			picture := scene.Column(scene.Middle, 14, v.frames(chain.Nodes, loops, columns), fault)
			stacks = append(stacks, stack{sheet.Framed{Sheet: painted, Picture: picture}, chain})
		}
		return stacks
	})
	return best.Scene(), best.chain, nil
}

// NodeToShow checks a node that the user chose, or without one picks a node with a tall stack.
func NodeToShow(p Presenter, chosen *search.ID) (search.ID, error) {
	t := p.Tree()
	traits := p.Traits()
	switch {
	case chosen != nil && (*chosen < 0 || int(*chosen) >= t.Len()):
		return 0, fmt.Errorf("there is no node #%d to draw: choose from 0 to %d", *chosen, t.Len()-1)
	case chosen != nil:
		return *chosen, nil
	case traits.LineColor != theme.None && t.Node(traits.End).Depth > 0:
		return traits.End, nil
	}
	deepest := t.Node(0)
	for id := range search.ID(t.Len()) {
		if n := t.Node(id); n.Depth > deepest.Depth && !n.IsCut() {
			deepest = n
		}
	}
	return deepest.ID, nil
}

type stackView struct {
	StackOptions
	presenter TreePresenter
	calls     []search.ID // from the first call to the running one
}

// describe gives a card for each frame, and what stands under it. The calls after the first are the first to be folded.
func (v stackView) describe(f lineFold) (d diagram.Diagram, loops []scene.Scene) {
	d.Arrangement = diagram.Sideways
	for i := 0; i < len(v.calls); i++ {
		card, loop := newCard(v.presenter, v.calls[i], len(d.Nodes)), scene.Scene{}
		skipped := len(v.calls) - f.cards + 1
		switch {
		case skipped > 1 && i == 1:
			card.ID, card.Caption = "", number(v.calls[i])+" … "+number(v.calls[skipped])
			card.Tag = diagram.Tag{Shape: diagram.Stack, Lines: []string{v.Say("stack.folded", "Count", skipped)}}
			i = skipped
		case i == len(v.calls)-1:
			v.presenter.Fill(&card, v.calls[i], Detail{Canvas: v.Canvas, Brevity: Brief, ColorsOnly: f.colorsOnly, Unfinished: true})
			card.Highlight, card.Current = v.color(), true
			if !v.presenter.Tree().Node(v.calls[i]).IsCut() { // a program may reject a choice without a call
				loop = scene.Label(v.Say("stack.running"), scene.Strong.In(v.color()))
			}
		default:
			v.presenter.Fill(&card, v.calls[i], Detail{Canvas: v.Canvas, Brevity: Briefest, ColorsOnly: f.colorsOnly, Unfinished: true})
			loop = v.loop(v.calls[i], v.calls[i+1])
		}
		if len(d.Nodes) > 0 {
			d.Edges = append(d.Edges, diagram.Edge{From: len(d.Nodes) - 1, To: len(d.Nodes), Highlight: theme.Accent})
		}
		d.Nodes, loops = append(d.Nodes, card), append(loops, loop)
	}
	return d, loops
}

func (v stackView) color() theme.Color {
	if v.Fault != nil {
		return theme.Alert
	}
	return theme.Accent
}
