package view

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// The looks of a call's choices: those behind it, the one that it waits for, and those ahead.
var (
	doneChoice    = scene.Style{Fill: theme.Dim}
	currentChoice = scene.Style{Fill: theme.Accent}
	laterChoice   = scene.Style{Fill: theme.Paper, Stroke: theme.Line, Width: 1}
)

// loop shows a waiting call's choices. Those that are too long to name are numbered, and too many are counted.
func (v stackView) loop(call, callee search.ID) scene.Scene {
	const side, mostChips, perRow, gap = 22, 10, 5, 3
	children := search.Children(v.presenter.Tree(), call)
	current := slices.Index(children, callee)
	if len(children) > mostChips {
		return scene.Label(v.Say("stack.choice", "Number", current+1, "Count", len(children)), scene.Quiet)
	}
	numbered := slices.ContainsFunc(children, func(id search.ID) bool {
		label := v.presenter.Label(id)
		return label == "" || scene.Plain.Width(label) > side-2
	})
	chips := make([]scene.Scene, len(children))
	for i, child := range children {
		label, style := v.presenter.Label(child), laterChoice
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
	return []sheet.Key{
		{Sample: sheet.Swatch(doneChoice), Words: v.Say("stack.done")},
		{Sample: sheet.Swatch(currentChoice), Words: v.Say("stack.current")},
		{Sample: sheet.Swatch(laterChoice), Words: v.Say("stack.later")},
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
