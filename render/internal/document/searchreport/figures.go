package searchreport

import (
	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/document/section"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// line returns the nodes from the top to the result, or none if the search has no result.
func (r report) line() []search.ID {
	best, found := r.tree.Best(search.NoNode)
	if !found {
		return nil
	}
	return search.Path(r.tree, best)
}

// A lineSection shows the way to the result, state by state.
type lineSection struct {
	Heading, Text string
	Figure        page.Figure
}

// Line is nil for a search without a result.
func (r report) Line() *lineSection {
	line := r.line()
	if line == nil {
		return nil
	}
	end := r.tree.Node(line[len(line)-1])
	return &lineSection{
		Heading: r.say("line.heading", "Scored", end.Score != "", "Only", r.Solutions == 1),
		Text:    r.say("line.text", "Route", r.route(end.ID), "Steps", len(line)-1),
		Figure: page.Figure{
			Name: "line",
			Draw: func(width float64) (scene.Scene, error) {
				picture, _, err := r.presenter().Line(view.OnPage(r.printer, width))
				return picture, err
			},
			Text: func(width int) plain.Block { return r.lineText(line, width) },
		},
	}
}

// Tree draws the tree, folded around the line to the result.
func (r report) Tree() page.Figure {
	return section.Tree(r.printer, r.presenter, func() plain.Block { return r.outline(r.line()) })
}

// beforeAndAfter draws the states of a node's parent and of the node, as far as they have any.
func (r report) beforeAndAfter(name string, id search.ID) []page.Figure {
	var figures []page.Figure
	for i, step := range []search.ID{r.tree.Node(id).Parent, id} {
		if r.tree.State(step) == "" {
			continue
		}
		figures = append(figures, page.Figure{
			Name: name + [...]string{"-before", "-after"}[i],
			Draw: func(width float64) (scene.Scene, error) { return r.stateScene(step, width), nil },
			Text: func(int) plain.Block { return r.stateText(step) },
		})
	}
	return figures
}

func (r report) stateScene(id search.ID, width float64) scene.Scene {
	n := r.tree.Node(id)
	if n.Label == n.Call {
		n.Label = ""
	}
	n.Call = "" // the picture has it
	caption := scene.Paragraph(r.caption(n), scene.Strong, width, scene.Middle)
	picture := scene.Column(scene.Middle, 4, caption, r.presenter().State(id))
	picture = picture.Scaled(min(1, width/picture.W))
	picture.Alt = r.caption(r.tree.Node(id)) + ": " + r.oneLine(r.tree.Node(id))
	return picture
}
