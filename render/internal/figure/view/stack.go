package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/phrase"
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
// It also returns them as a diagram, for DOT.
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
		chain.Worded = p.Traits().HasCalls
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
		return 0, phrase.Errorf("there is no node #%d to draw: choose from 0 to %d", *chosen, t.Len()-1)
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

// describe returns a card for each frame, and what stands under it. The calls after the first are the first to be folded.
func (v stackView) describe(f lineFold) (d diagram.Diagram, loops []scene.Scene) {
	d.Arrangement = diagram.Sideways
	waiting := Briefest
	if v.presenter.Traits().HasCalls { // every frame is as wide as the running one, so a call need not wrap sooner
		waiting = Brief
	}
	for i := 0; i < len(v.calls); i++ {
		card, loop := v.newCard(v.presenter, v.calls[i], len(d.Nodes)), scene.Scene{}
		skipped := len(v.calls) - f.cards + 1
		switch {
		case skipped > 1 && i == 1:
			card.ID, card.Number, card.Caption = "", "", v.numbers(v.calls[i], v.calls[skipped])
			card.Tag = diagram.Tag{Shape: diagram.Stack, Lines: []string{v.Say("stack.folded", "Count", skipped)}}
			i = skipped
		case i == len(v.calls)-1:
			v.presenter.Fill(&card, v.calls[i], Detail{Canvas: v.Canvas, Brevity: Brief, NoLegend: true, ColorsOnly: f.colorsOnly, Unfinished: true})
			card.Highlight, card.Current = v.color(), true
			if !v.presenter.Tree().Node(v.calls[i]).IsCut() { // a program may reject a choice without a call
				loop = scene.Label(v.Say("stack.running"), scene.Strong.In(v.color()))
			}
		default:
			v.presenter.Fill(&card, v.calls[i], Detail{Canvas: v.Canvas, Brevity: waiting, ColorsOnly: f.colorsOnly, Unfinished: true})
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

// The looks of a call's choices: those behind it, the one that it waits for, and those ahead.
var (
	doneChoice    = scene.Style{Fill: theme.Dim}
	currentChoice = scene.Style{Fill: theme.Accent}
	laterChoice   = scene.Style{Fill: theme.Paper, Stroke: theme.Line, Width: 1}
)

// loop shows a waiting call's choices, "i = 2" as 2. Those that are too long to name are numbered, and too many are counted.
func (v stackView) loop(call, callee search.ID) scene.Scene {
	const side, mostChips, perRow, gap = 22, 10, 5, 3
	children := search.Children(v.presenter.Tree(), call)
	current := slices.Index(children, callee)
	if len(children) > mostChips {
		return scene.Label(v.Say("stack.choice", "Number", current+1, "Count", len(children)), scene.Quiet)
	}
	fits := func(label string) bool { return label != "" && scene.Plain.Width(label) <= side-2 }
	labels := make([]string, len(children))
	for i, child := range children {
		labels[i] = v.presenter.Label(child)
		if _, value, isSetting := strings.Cut(labels[i], " = "); isSetting {
			labels[i] = value
		} else if !fits(labels[i]) && v.presenter.Traits().HasCalls && v.presenter.Tree().Node(child).IsSkipped() { // such as a break
			labels[i] = "×"
		}
	}
	numbered := slices.ContainsFunc(labels, func(label string) bool { return !fits(label) })
	chips := make([]scene.Scene, len(children))
	for i, label := range labels {
		style := laterChoice
		if numbered {
			label = fmt.Sprint(i + 1)
		}
		switch {
		case i < current:
			style = doneChoice
		case i == current:
			style = currentChoice
		}
		chips[i] = scene.Label(label, scene.Plain.In(style.Fill.TextOn())).Centered(side, side).Boxed(style, 4)
	}
	return scene.Flow(scene.Start, perRow*(side+gap), gap, gap, chips...)
}

func (v stackView) keys() []sheet.Key {
	if len(v.calls) == 1 {
		return nil
	}
	calls := v.presenter.Traits().HasCalls
	return []sheet.Key{
		{Sample: sheet.Swatch(doneChoice), Words: v.Say("stack.done", "Calls", calls)},
		{Sample: sheet.Swatch(currentChoice), Words: v.Say("stack.current", "Calls", calls)},
		{Sample: sheet.Swatch(laterChoice), Words: v.Say("stack.later", "Calls", calls)},
	}
}

// frames boxes each card with its loop, and sets the boxes in rows.
func (v stackView) frames(nodes []diagram.Node, loops []scene.Scene, columns int) scene.Scene {
	const gap, padding = 20, 7
	cards := make([]scene.Scene, len(nodes))
	var width, cardHeight, loopHeight float64
	for i, n := range nodes {
		cards[i], _ = n.Card()
		width, cardHeight, loopHeight = max(width, cards[i].W, loops[i].W), max(cardHeight, cards[i].H), max(loopHeight, loops[i].H)
	}
	var all scene.Scene
	for i, card := range cards {
		card = card.Centered(width, 0)
		card.H = cardHeight
		frame := scene.Column(scene.Middle, padding, card, loops[i].Centered(width, loopHeight)).Padded(padding, padding).
			Boxed(scene.Style{Stroke: theme.Line, Width: 1.2}, 8)
		x, y := float64(i%columns)*(frame.W+gap), float64(i/columns)*(frame.H+gap)
		all.Place(frame, x, y)
		if i%columns > 0 {
			all.Add(Chevron(x-gap/2, y+frame.H/2))
		}
	}
	return all
}
