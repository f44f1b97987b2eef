package lesson

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace"
)

// Picture draws the tree, folded around its winning line.
func (s searchSection) Picture() page.Figure {
	return page.Figure{
		Name: "tree",
		Draw: func(width float64) (scene.Scene, error) {
			tree, err := view.Tree(boardview.Present(s.tree, s.Printer), view.TreeOptions{Options: view.OnPage(s.Printer, width)})
			if err != nil {
				return scene.Scene{}, err
			}
			return tree.Scene()
		},
		Text: func(int) plain.Block { return s.outline(s.tree.Path(s.tree.Winner())) },
	}
}

// outline lists the nodes of a path, and the children of all but its end. A root alone lists its children too.
func (s searchSection) outline(path []trace.ID) plain.Block {
	return plain.Outline(trace.Root, func(id trace.ID) (text string, children []trace.ID, rest string) {
		onPath := slices.Contains(path, id)
		if id == trace.Root || onPath && id != path[len(path)-1] {
			children = s.tree.Children(id)
		}
		return s.nodeText(id, onPath), children, ""
	})
}

func (s searchSection) nodeText(id trace.ID, highlighted bool) string {
	v := s.tree.Visit(id)
	name := s.Text("explain.start")
	if id != trace.Root {
		name = v.Dir.Arrow()
	}
	name = fmt.Sprintf("#%d %s", id, name)
	if highlighted {
		name = "[" + name + "]"
	}
	return name + "  " + s.Text("search.node", "Max", v.Max, "Unchanged", id != trace.Root && !v.Changed,
		"Rule", v.Cut.Rule, "Saved", v.Cut.Saved, "Folded", !highlighted, "Below", s.tree.Descendants(id), "Largest", s.tree.Largest(id))
}
