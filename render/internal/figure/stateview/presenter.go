// Package stateview presents any search to package view: it draws states from their JSON,
// and takes its words from the trace's own labels and reasons.
package stateview

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// A Presenter shows a search to the views. It is safe for concurrent use.
type Presenter struct {
	*survey
	printer  *msg.Printer
	top      search.ID
	shown    tally // of the subtree at top
	rules    []view.Rule
	end      search.ID
	hasLine  bool
	ownLine  bool // the user chose it
	unmarked bool // repeats look like any other call
}

// Present shows a whole search, with the line to its best score or first solution.
func Present(t search.Tree, printer *msg.Printer) Presenter {
	p := Presenter{survey: takeSurvey(t), printer: printer}.Below(search.Top(t))
	p.onSquares = p.cutsAreSquares()
	return p
}

// WithoutRepeats shows a repeated call like any other, for a figure that is not yet about repeats.
func (p Presenter) WithoutRepeats() Presenter {
	p.unmarked = true
	return p
}

// Below shows the subtree of a node.
func (p Presenter) Below(top search.ID) Presenter {
	p.top, p.shown, p.ownLine = top, p.whole, false
	if p.isPart() {
		p.shown = tally{cuts: map[string]int{}}
		for id, last := top, p.tree.Node(top).Last(); id <= last; id++ {
			p.shown.add(p.tree.Node(id))
		}
	}
	p.rules = p.makeRules()
	p.end, p.hasLine = p.tree.Best(top)
	if !p.hasLine {
		p.end = p.focus()
	}
	return p
}

// focus returns the node around which to fold a search that has no line: the first of its deepest, if the search
// backtracks, prints or is too deep to draw. Plain recursion is told best by its top levels.
// But the leaf whose result is handed up to the top comes before all those.
func (p Presenter) focus() search.ID {
	const drawable = 20 // levels
	if leaf := p.origin(); leaf != p.top {
		return leaf
	}
	if p.shown.Cuts > 0 || p.shown.printing > 1 || p.shown.deepest.Depth > p.tree.Node(p.top).Depth+drawable {
		return max(p.top, p.shown.deepest.ID)
	}
	return p.top
}

// origin returns the first leaf that has the top's result, as all its ancestors do, or else the top.
func (p Presenter) origin() search.ID {
	top := p.tree.Node(p.top)
	for id := p.top + 1; top.Value != "" && top.Value != "false" && id <= top.Last(); id++ {
		switch n := p.tree.Node(id); {
		case n.Value != top.Value:
			id = n.Last()
		case n.Descendants == 0:
			return id
		}
	}
	return p.top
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
	traits := view.Traits{End: p.end, Branching: least, CutMarks: view.MarksIfCrowded, HasCalls: p.hasCalls}
	traits.AllPrint = p.hasCalls && p.shown.printing == p.shown.calls
	traits.OneColor = p.hasCalls && len(p.sample().of[p.sample().main].values) == 1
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

// A survey is what one pass through a search tells.
type survey struct {
	tree      search.Tree
	header    search.Header
	states    state.Reader
	whole     tally
	solutions []search.ID
	rises     []search.ID // the nodes that beat every score before them
	reasons   []string    // the declared ones, then the others as they first occur
	firstCuts []search.ID
	hasCalls  bool
	hasSlots  bool
	functions []string // the first two that are called
	sample    func() sample
	merger    func() func(search.Node) search.Node
	tints     map[search.ID]theme.Color // by the first of some equal calls
	onSquares bool                      // cuts can be marked in their parents' pictures
	pictures  sync.Map                  // search.ID → picture
}

func takeSurvey(t search.Tree) *survey {
	s := &survey{tree: t, header: t.Header(), states: state.NewReader(t), whole: tally{cuts: map[string]int{}}}
	for _, rule := range s.header.Rules {
		s.reasons, s.whole.cuts[rule.Reason] = append(s.reasons, rule.Reason), 0
	}
	s.sample = sync.OnceValue(s.takeSample)
	s.merger = sync.OnceValue(func() func(search.Node) search.Node { return state.Merger(t) })
	repeated := map[search.ID]int{} // by the first of some equal calls, its descendants
	for id := range search.ID(t.Len()) {
		n := t.Node(id)
		s.add(n)
		if first, repeats := state.Repeated(t, n); repeats {
			repeated[first] = t.Node(first).Descendants
		}
	}
	// No colour stands for two calls, so only the costliest get one.
	tints := []theme.Color{theme.Tile(3).Soft(), theme.Tile(13).Soft(), theme.Tile(9).Soft(), theme.Tile(6).Soft(), theme.Shade(0)}
	firsts := slices.SortedFunc(maps.Keys(repeated), func(a, b search.ID) int { return cmp.Or(repeated[b]-repeated[a], cmp.Compare(a, b)) })
	s.tints = map[search.ID]theme.Color{}
	for i, first := range firsts[:min(len(firsts), len(tints))] {
		s.tints[first] = tints[i]
	}
	return s
}

func (s *survey) add(n search.Node) {
	const sampledCuts = 12
	if n.Solution {
		s.solutions = append(s.solutions, n.ID)
	}
	if n.Score != "" && (s.rises == nil || s.header.Goal.Better(n.Score, s.tree.Node(s.rises[len(s.rises)-1]).Score)) {
		s.rises = append(s.rises, n.ID)
	}
	if n.IsCut() {
		if _, met := s.whole.cuts[n.Cut.Reason]; !met {
			s.reasons = append(s.reasons, n.Cut.Reason)
		}
		if len(s.firstCuts) < sampledCuts {
			s.firstCuts = append(s.firstCuts, n.ID)
		}
	}
	if name, _, isCall := strings.Cut(n.Call, "("); isCall && len(s.functions) < 2 && !slices.Contains(s.functions, name) {
		s.functions = append(s.functions, name)
	}
	s.hasCalls = s.hasCalls || n.Call != ""
	s.hasSlots = s.hasSlots || n.Chosen != ""
	s.whole.add(n)
}

// A tally counts the nodes of a subtree.
type tally struct {
	search.Counts
	cuts               map[string]int // by reason
	savingUnknown      bool           // some cut does not declare its saving
	calls, cached      int            // the nodes that have a call, and those of them that a cache answered
	cutCalls, printing int
	deepest            search.Node // the first of the deepest nodes that are not cut
}

func (t *tally) add(n search.Node) {
	t.Add(n)
	if n.IsCut() {
		t.cuts[n.Cut.Reason]++
		t.savingUnknown = t.savingUnknown || n.Cut.Saved == nil
	} else if n.Depth > t.deepest.Depth {
		t.deepest = n
	}
	if n.Call != "" {
		t.calls++
		if n.IsCut() {
			t.cutCalls++
		}
	}
	if n.Cached {
		t.cached++
	}
	if n.Printed != "" {
		t.printing++
	}
}
