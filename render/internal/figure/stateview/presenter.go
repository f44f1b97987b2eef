// Package stateview presents any search to package view: it draws states from their JSON,
// and takes its words from the trace's own labels and reasons.
package stateview

import (
	"fmt"

	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// A Presenter shows a search to the views. It is safe for concurrent use.
type Presenter struct {
	*survey
	printer *msg.Printer
	top     search.ID
	end     search.ID
	hasLine bool
	ownLine bool // the user chose it
}

// Present shows a whole search, with the line to its best score or first solution.
func Present(t search.Tree, printer *msg.Printer) Presenter {
	s := &survey{tree: t, allSaved: true, background: backgrounds(t), cuts: map[string]int{}}
	for _, rule := range t.Header().Rules {
		s.reasons, s.cuts[rule.Reason] = append(s.reasons, rule.Reason), 0
	}
	for id := range search.ID(t.Len()) {
		s.add(t.Node(id))
	}
	p := Presenter{survey: s, printer: printer}
	s.rules = p.makeRules()
	s.onSquares = p.cutsAreSquares()
	return p.Below(search.Top(t))
}

// Below shows the subtree of a node.
func (p Presenter) Below(top search.ID) Presenter {
	p.top, p.ownLine = top, false
	p.end, p.hasLine = p.tree.Best(top)
	if !p.hasLine {
		p.end = p.farEnd(top)
	}
	return p
}

// LineTo highlights the line to a node, which must lie in the subtree that is shown.
func (p Presenter) LineTo(end search.ID) Presenter {
	p.end, p.hasLine, p.ownLine = end, true, true
	return p
}

// Within is [Presenter.Below] and [Presenter.LineTo] for nodes as [search.Find] takes them. An empty name changes nothing.
func (p Presenter) Within(root, path string) (Presenter, error) {
	if root != "" {
		top, err := search.Find(p.tree, root)
		if err != nil {
			return p, err
		}
		p = p.Below(top)
	}
	if path == "" {
		return p, nil
	}
	end, err := search.Find(p.tree, path)
	if err == nil && (end < max(0, p.top) || end > p.tree.Node(p.top).Last()) {
		err = fmt.Errorf("the line to #%d does not pass through the subtree at #%d: name a node below it, by its labels from the start", end, p.top)
	}
	return p.LineTo(end), err
}

// Tree returns the search.
func (p Presenter) Tree() search.Tree { return p.tree }

// Top returns the node at the top of the figure.
func (p Presenter) Top() search.ID { return p.top }

// Traits takes the branching from the top of the highlighted line.
func (p Presenter) Traits() view.Traits {
	const least, most, sampled = 2, 6, 8
	traits := view.Traits{End: p.end, Branching: least, CutMarks: view.MarksIfCrowded}
	if p.hasLine {
		traits.LineColor = theme.Accent
	}
	line := search.Path(p.tree, p.end)[p.tree.Node(p.top).Depth+1:]
	for _, id := range append([]search.ID{p.top, min(p.top+1, p.tree.Node(p.top).Last())}, line[:min(len(line), sampled)]...) {
		traits.Branching = max(traits.Branching, min(most, len(search.Children(p.tree, id))))
	}
	if p.onSquares {
		traits.CutMarks = view.MarksAlways
	}
	return traits
}

func (p Presenter) say(key string, namesAndValues ...any) string {
	return p.printer.Text("figure.search."+key, append(namesAndValues, "Min", p.tree.Header().Goal == search.Min)...)
}
