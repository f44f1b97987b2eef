package boardview

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

// DiffOptions choose what the merged tree of two traces shows.
type DiffOptions struct {
	view.Options
	Names     [2]string
	MaxNodes  int
	Direction view.Direction
}

// A pair is a node of the merged tree: its number in each trace, or search.NoNode.
type pair [2]search.ID

var sides = [2]trace.Side{trace.A, trace.B}

// side returns the first trace that holds the node.
func (p pair) side() trace.Side {
	if p[trace.A] == search.NoNode {
		return trace.B
	}
	return trace.A
}

func (p pair) shared() bool { return !slices.Contains(p[:], search.NoNode) }

type diffView struct {
	DiffOptions
	diff  *trace.Diff
	focus []pair // from the root to the place that the figure is about
}

// Diff describes two traces as one tree, unfolded along the line on which they part and then at their largest differences.
func Diff(d *trace.Diff, o DiffOptions) (diagram.Diagram, error) {
	const usualNodes = 24
	if o.MaxNodes > diagram.MaxNodes && d.Nodes[trace.A]+d.Nodes[trace.B]-d.Shared > diagram.MaxNodes {
		return diagram.Diagram{}, diagram.ErrTooManyNodes
	}
	v := &diffView{DiffOptions: o, diff: d}
	v.focus = v.pathTo(v.focusEnd())
	folds := []diffFold{{nodes: cmp.Or(o.MaxNodes, usualNodes)}}
	if o.MaxNodes == 0 {
		folds = append(folds, diffFold{nodes: usualNodes / 2}, diffFold{}, diffFold{grouped: true}, diffFold{grouped: true, colorsOnly: true},
			diffFold{grouped: true, colorsOnly: true, keyless: true})
	}
	merged, _ := view.FitDiagram(o.Canvas, o.Direction, folds, v.describe)
	return merged, nil
}

// A diffFold is one way to make the merged tree smaller.
type diffFold struct {
	nodes      int
	grouped    bool // siblings that both traces hold share a stub
	colorsOnly bool
	keyless    bool
}

func (f diffFold) DropsEssentials() bool { return f.colorsOnly || f.keyless }

func (v *diffView) focusEnd() (trace.Side, search.ID) {
	d := v.diff
	switch {
	case d.Mismatch != nil:
		return trace.A, d.Mismatch.Nodes[trace.A]
	case d.Hidden != nil:
		return d.Hidden.Branch.Only, d.Tree(d.Hidden.Branch.Only).Winner()
	case d.Fork != nil:
		return trace.A, d.Branches[0].At[trace.A]
	}
	return trace.A, v.diff.Tree(trace.A).Winner()
}

func (v *diffView) pairOf(side trace.Side, id search.ID) (p pair) {
	p[side], p[side.Other()] = id, v.diff.Twin(side, id)
	return p
}

func (v *diffView) pathTo(side trace.Side, end search.ID) []pair {
	var path []pair
	for _, id := range v.diff.Tree(side).Path(end) {
		path = append(path, v.pairOf(side, id))
	}
	return path
}

// children returns A's children in its order, and then those that only B has.
func (v *diffView) children(parent pair) []pair {
	var children []pair
	for _, side := range sides {
		if parent[side] == search.NoNode {
			continue
		}
		for _, id := range v.diff.Tree(side).Children(parent[side]) {
			if child := v.pairOf(side, id); child.side() == side {
				children = append(children, child)
			}
		}
	}
	return children
}

// unfold chooses the nodes whose children are drawn. The focus is drawn whatever the budget.
func (v *diffView) unfold(budget int) map[pair]bool {
	open, drawn := map[pair]bool{}, 1
	tryPath := func(path []pair, always bool) {
		cost := 0
		for _, p := range path {
			if !open[p] {
				cost += len(v.children(p))
			}
		}
		if always || drawn+cost <= budget {
			for _, p := range path {
				open[p] = true
			}
			drawn += cost
		}
	}
	tryPath(v.focus[:len(v.focus)-1], true)
	if v.diff.Mismatch == nil && v.diff.Hidden == nil && v.diff.Fork != nil {
		tryPath(v.focus, true)
	}
	for _, b := range v.diff.Branches[:min(len(v.diff.Branches), budget)] {
		tryPath(v.pathTo(b.Only, b.At[b.Only]), false)
	}
	// Only a user who asks for a number of nodes wants those that say nothing new.
	for queue := v.focus[:1:1]; v.MaxNodes > 0 && len(queue) > 0; queue = queue[1:] {
		tryPath(queue[:1], false)
		if open[queue[0]] {
			queue = append(queue, v.children(queue[0])...)
		}
	}
	return open
}

func (v *diffView) words(met diffFeatures, d diagram.Diagram) sheet.Sheet {
	var about, warnings []string
	for _, side := range sides {
		t := v.diff.Tree(side)
		about = append(about, v.Say("diff.side", "Side", side, "Name", scene.Clean(v.Names[side]), "Nodes", t.Len(), "Answer", t.Summary().Answer))
		if mistake := t.Header().Mistake; mistake != "" {
			warnings = append(warnings, side.String()+": "+warning(v.Printer, scene.Clean(mistake)))
		}
	}
	s := v.NewSheet(view.Words{Title: v.title(), Subtitle: strings.Join(about, " "), Warning: strings.Join(warnings, ". "), Note: v.Say("diff.note")})
	s.Keys = []sheet.Key{diagram.EdgeKey(diagram.Edge{}, v.Say("diff.key.both"))}
	for _, side := range sides {
		if met.only[side] {
			s.Keys = append(s.Keys, diagram.EdgeKey(edgeOnlyIn(side), v.Say("diff.key.only", "Side", side)))
		}
	}
	if v.diff.Mismatch != nil {
		s.Keys = append(s.Keys, diagram.EdgeKey(diagram.Edge{Highlight: theme.Alert}, v.Say("diff.key.wrong")))
	}
	if met.unlike {
		s.Keys = append(s.Keys, v.unlikeTag().Key(v.Say("diff.key.unlike")))
	}
	for _, side := range sides {
		s.Keys = append(s.Keys, view.RuleKeys(v.presenter(side).Rules(), met.reasons[side])...)
		maps.DeleteFunc(met.reasons[side.Other()], func(reason string, _ bool) bool { return met.reasons[side][reason] })
	}
	s.Keys = append(s.Keys, d.SwatchKeys()...)
	return s
}

func (v *diffView) title() string {
	d := v.diff
	switch {
	case d.Same:
		return v.Say("diff.same")
	case d.Mismatch != nil:
		return v.Say("diff.mismatch", "Line", d.Mismatch.Line.Arrows())
	case d.Hidden != nil:
		return v.Say("diff.hidden", "Side", d.Hidden.Branch.Only, "Line", d.Hidden.Winner.Arrows(), "Tile", d.Hidden.Tile)
	case d.Fork != nil:
		return v.Say("diff.fork", "Shared", d.Shared)
	}
	return v.Say("diff.answers")
}

func (v *diffView) presenter(side trace.Side) Presenter { return Present(v.diff.Tree(side), v.Printer) }
