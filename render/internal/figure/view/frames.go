package view

import (
	"cmp"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// MaxPlayed bounds the nodes of an animation, in which every frame paints them all. It allows a whole 2048 tree of depth 4.
const MaxPlayed = 400

// mostSteps allows for entering and leaving each node.
const mostSteps = 2 * MaxPlayed

// ErrTooManyFrames refuses an animation of more than [MaxPlayed] nodes.
var ErrTooManyFrames = phrase.Errorf("too many nodes to play: the limit is %d", MaxPlayed)

// A step is what the search does in one frame.
type step struct {
	kind        stepKind
	node        search.ID // at the top of the stack afterwards
	first, last search.ID // the nodes that it visits, or the subtree that it returns from
}

type stepKind uint8

const (
	enters  stepKind = iota
	rejects          // visits a cut child that is a mark on the node's card
	passes           // visits nodes that are folded into one card
	returns
)

// TreeFrames plays the search on one layout: a frame for each card that it enters and for each return, then one with the outcome.
func TreeFrames(p TreePresenter, o TreeOptions) (scene.Frames, error) {
	v, err := newTreeView(p, o)
	if err != nil {
		return scene.Frames{}, err
	}
	final, f := v.fit(func(f fold) diagram.Diagram {
		s := v.choose(f)
		d := v.describe(s, nil)
		d.Reserved = []sheet.Sheet{d.Sheet, v.widestWords(s, d.steps)}
		return d.Diagram
	})
	s := v.choose(f)
	steps := v.describe(s, nil).steps
	if len(final.Nodes) >= MaxPlayed || len(steps) > mostSteps {
		return scene.Frames{}, ErrTooManyFrames
	}
	layout, err := final.Layout()
	return scene.Frames{Count: len(steps) + 1, Frame: func(i int) scene.Scene {
		if i == len(steps) {
			return final.Paint(layout)
		}
		frame := v.describe(s, &steps[i])
		frame.Arrangement, frame.Reserved, frame.Keys = final.Arrangement, final.Reserved, final.Reserved[1].Keys
		return frame.Paint(layout)
	}}, err
}

// widestWords returns words that need as much room as those of any step, with the keys that all the steps need.
func (v *treeView) widestWords(s *selection, steps []step) sheet.Sheet {
	widest := v.describe(s, &step{node: v.top(), last: v.tree.Node(v.top()).Last()}).Sheet
	widest.Subtitle = ""
	for _, step := range steps[:min(len(steps), mostSteps)] {
		widest.Title, widest.Subtitle = wider(widest.Title, cmp.Or(scene.Clean(v.Title), v.stepTitle(step))), wider(widest.Subtitle, v.standing(step))
	}
	return widest
}

func wider(a, b string) string {
	if scene.Plain.Width(b) > scene.Plain.Width(a) {
		return b
	}
	return a
}

// stepTitle says what the search does in a step.
func (v *treeView) stepTitle(s step) string {
	const widest = 260 // of a user's text
	n := v.tree.Node(s.first)
	switch {
	case s.kind == returns:
		return v.Say("title.return", "Node", n.ID, "Parent", n.Parent, "Value", scene.Plain.Clip(n.Value.String(), widest))
	case s.last > s.first:
		return v.Say("title.through", "First", max(0, s.first), "Last", s.last)
	case n.IsCut():
		why := scene.Plain.Clip(cmp.Or(n.Cut.Detail, n.Cut.Reason), widest)
		return v.Say("title.cut", "Node", n.ID, "Label", scene.Plain.Clip(v.presenter.Label(n.ID), widest), "Why", why, "Evidence", n.Cut.Detail != "")
	}
	return v.Say("title.at", "Node", s.first)
}

// standing returns the stack after a step, and what the search has found by then.
func (v *treeView) standing(s step) string {
	const ends = 4
	var stack []string
	path := search.Path(v.tree, s.node)
	for i, id := range path {
		switch {
		case i < ends || i >= len(path)-ends || len(path) == 2*ends+1:
			stack = append(stack, number(id))
		case i == ends:
			stack = append(stack, "…")
		}
	}
	if s.kind == passes && s.last > s.node {
		stack = append(stack, "…")
	}
	return v.Say("standing", "Stack", strings.Join(stack, " › "), "Progress", v.presenter.Progress(s.last))
}
