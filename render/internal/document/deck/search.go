package deck

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/stateview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// OfSearch makes the lecture on any search, given under ever more rules. Growth is nil for one that cannot be run again.
func OfSearch(ctx context.Context, searches []search.Tree, growth facts.Growth, o Options) (Deck, error) {
	l := lecture{Options: o, growth: growth, kind: ofChoices}
	var last stateview.Presenter
	for _, t := range searches {
		last = stateview.Present(t, o.Printer)
		l.searches = append(l.searches, last)
	}
	stats, err := search.Count(ctx, last.Tree())
	if err != nil {
		return Deck{}, err
	}
	if last.Tree().Header().Recorded || growth == nil && stats.Cuts+stats.Solutions == 0 {
		return assemble(ctx, l.ofCalls(last, stats), o)
	}
	first := l.searches[0]
	slides := slices.Concat(l.cover(last.Tree().Header().Title), l.problem(last))
	if first.Tree().Len() > 1 {
		slides = slices.Concat(slides, l.choices(first), l.order(first), l.code(first.Code(), "code"), l.stack(first))
	}
	return assemble(ctx, slices.Concat(slides, l.pruning(), l.result(last, stats)), o)
}

func (l lecture) stack(p view.TreePresenter) []Slide {
	return l.slide("stack", "stack", Wide).showing(func(o view.Options) (scene.Scene, error) {
		return painted(view.Stack(p, p.TreeWords(), view.StackOptions{Options: o}))
	})
}

// problem states the problem in the trace's own words, beside the first state.
func (l lecture) problem(p view.TreePresenter) []Slide {
	const widest, mostPoints = 3000, 5
	about, hasState := quoted(p.Tree().Header().About, widest), p.Tree().State(0) != ""
	s := l.slide("problem", "problem", Split, "Stated", about != "")
	if about != "" {
		s.Points = strings.SplitAfterN(about, ". ", mostPoints)
	}
	switch {
	case hasState:
		return s.showing(func(o view.Options) (scene.Scene, error) {
			const largestText = 72 // a state of a few words must not fill the slide
			state, err := painted(view.State(p, 0, view.Words{}, o))
			if size := state.SmallestText(); size > largestText && !math.IsInf(size, 1) {
				state = state.Scaled(largestText/size).Centered(o.Canvas.W, o.Canvas.H)
			}
			return state, err
		})
	case about != "":
		return s.showing()
	}
	return nil
}

// choices shows the first level of the tree.
func (l lecture) choices(p view.TreePresenter, values ...any) []Slide {
	count := len(search.Children(p.Tree(), p.Top()))
	return l.slide("choices", "choices", Wide, append(values, "Count", count)...).showing(treeDrawing(withoutLine{p}, view.TreeOptions{Levels: new(1)}))
}

// result shows the finished tree, and the line to its best score or first solution.
func (l lecture) result(p stateview.Presenter, stats search.Stats, values ...any) []Slide {
	const widest = 200
	end, found := p.Tree().Best(p.Top())
	n := p.Tree().Node(end)
	values = append(values,
		"Nodes", stats.Visited, "Cuts", stats.Cuts, "Solutions", stats.Solutions, "Found", found, "Node", end, "Depth", n.Depth,
		"Score", quoted(string(n.Score), widest), "Answer", quoted(p.Spell(stats.Answer), widest), "Stopped", stats.Stopped != "",
	)
	slides := l.slide("result", "result", Wide, values...).showing(treeDrawing(p, view.TreeOptions{}))
	if !found || n.Depth == 0 {
		return slides
	}
	return append(slides, l.slide("result", "line", Wide, values...).showing(func(o view.Options) (scene.Scene, error) { return painted(p.Line(o)) })...)
}
