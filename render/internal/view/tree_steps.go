package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace"
)

// MaxFrames bounds an animation, in which every frame paints every node. It allows a whole tree of depth 4.
const MaxFrames = 400

// ErrTooManyFrames refuses an animation of more than [MaxFrames].
var ErrTooManyFrames = fmt.Errorf("too many nodes to play: the limit is %d frames", MaxFrames)

// TreeFrames plays the search on one layout: a frame for each card in visit order, then one with the outcome.
func TreeFrames(t *trace.Tree, o TreeOptions) (scene.Frames, error) {
	v, err := newTreeView(t, o)
	if err != nil {
		return scene.Frames{}, err
	}
	drawn := firstLegible(o.Options, o.Heading, v.folds(), func(f fold) drawnTree {
		d := v.describe(f)
		d.Reserved = []sheet.Sheet{d.Sheet, v.widestStep(d)}
		return d
	})
	if len(drawn.spans) >= MaxFrames {
		return scene.Frames{}, ErrTooManyFrames
	}
	layout, err := drawn.Layout()
	return scene.Frames{Count: len(drawn.spans) + 1, Frame: func(i int) scene.Scene {
		if i == len(drawn.spans) {
			return drawn.Paint(layout)
		}
		return v.asAt(drawn, drawn.spans[i].first).Paint(layout)
	}}, err
}

// asAt gives the figure as it stands when the search enters a node. Every card keeps its size.
func (v *treeView) asAt(drawn drawnTree, now trace.ID) diagram.Diagram {
	d := drawn.Diagram
	d.Sheet, d.Nodes, d.Edges = v.wordsAt(drawn, now), slices.Clone(d.Nodes), slices.Clone(d.Edges)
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

// wordsAt gives the heading and the legend for the moment at which the search enters a node.
func (v *treeView) wordsAt(drawn drawnTree, now trace.ID) sheet.Sheet {
	var stack []string
	for _, id := range v.tree.Path(now) {
		stack = append(stack, fmt.Sprintf("#%d", id))
	}
	s := drawn.Sheet
	s.Title = cmp.Or(scene.Clean(v.Title), v.say("title.at", "Node", now))
	s.Subtitle = v.say("standing", "Stack", strings.Join(stack, " › "), "Best", v.tree.Visit(now).Best)
	s.Keys = append([]sheet.Key{
		diagram.EdgeKey(diagram.Edge{Highlight: theme.Accent}, v.say("key.stack")), diagram.PendingKey(v.say("key.pending")),
	}, drawn.cardKeys...)
	return s
}

// widestStep gives words that need as much room as those of any step.
func (v *treeView) widestStep(drawn drawnTree) sheet.Sheet {
	widest := v.wordsAt(drawn, drawn.spans[len(drawn.spans)-1].first) // it has the longest number in its title
	for _, s := range drawn.spans {
		if subtitle := v.wordsAt(drawn, s.first).Subtitle; scene.Quiet.Width(subtitle) > scene.Quiet.Width(widest.Subtitle) {
			widest.Subtitle = subtitle
		}
	}
	return widest
}
