package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace"
)

// MaxFrames bounds an animation, in which every frame paints every node. It allows a whole tree of depth 4.
const MaxFrames = 400

// ErrTooManyFrames refuses an animation of more than [MaxFrames].
var ErrTooManyFrames = fmt.Errorf("too many nodes to play: the limit is %d frames", MaxFrames)

// playingKeys counts the legend's first entries, for the stack and what is to come.
const playingKeys = 2

// TreeFrames plays the search on one layout: a frame for each card in visit order, then one with the outcome.
func TreeFrames(t *trace.Tree, o TreeOptions) (scene.Frames, error) {
	v, err := newTreeView(t, o)
	if err != nil {
		return scene.Frames{}, err
	}
	v.playing = true
	finished := v.say("step.finished", "Line", t.Line(v.end()).Arrows(), "Tile", t.Visit(v.end()).Max)
	drawn := firstLegible(o.Options, o.Heading, v.folds(), func(f fold) drawnTree {
		d := v.describe(f)
		d.Reserved = finished
		for _, s := range d.spans {
			if standing := v.standing(s.first); scene.Quiet.Width(standing) > scene.Quiet.Width(d.Reserved) {
				d.Reserved = standing
			}
		}
		return d
	})
	if len(drawn.spans) >= MaxFrames {
		return scene.Frames{}, ErrTooManyFrames
	}
	layout, err := drawn.Layout()
	return scene.Frames{Count: len(drawn.spans) + 1, Frame: func(i int) scene.Scene {
		if i < len(drawn.spans) {
			return v.asAt(drawn, drawn.spans[i].first).Paint(layout)
		}
		last := drawn.Diagram
		last.Subtitle, last.Keys = finished, slices.Clone(last.Keys)
		for k := range playingKeys { // they keep their room, so that nothing moves
			last.Keys[k].Hidden = true
		}
		return last.Paint(layout)
	}}, err
}

// asAt gives the figure as it stands when the search enters a node. Every card keeps its size.
func (v *treeView) asAt(drawn drawnTree, now trace.ID) diagram.Diagram {
	d := drawn.Diagram
	d.Subtitle, d.Nodes, d.Edges = v.standing(now), slices.Clone(d.Nodes), slices.Clone(d.Edges)
	stack := v.tree.Path(now)
	for i, s := range drawn.spans {
		n := &d.Nodes[i]
		n.Highlight, n.Marked, n.Current, n.Pending = theme.None, nil, s.first == now, s.first > now
		if slices.Contains(stack, s.first) {
			n.Highlight = theme.Accent
		}
	}
	for i := range d.Edges {
		e := &d.Edges[i]
		e.Highlight, e.Dashed = d.Nodes[e.To].Highlight, d.Nodes[e.To].Pending
	}
	return d
}

// standing gives the stack and the best so far at a node.
func (v *treeView) standing(now trace.ID) string {
	var stack []string
	for _, id := range v.tree.Path(now) {
		stack = append(stack, fmt.Sprintf("#%d", id))
	}
	return v.say("step.standing", "Stack", strings.Join(stack, " › "), "Best", v.tree.Visit(now).Best)
}
