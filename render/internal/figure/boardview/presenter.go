// Package boardview is what figures know of 2048: the presenter through which package view
// draws its searches, and the path and diff views, which are 2048's alone.
package boardview

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// moveCount is the number of directions, and so of a node's children.
const moveCount = 4

// A Presenter shows a 2048 trace to the views.
type Presenter struct {
	printer *msg.Printer
	tree    *trace.Tree
	top     search.ID
	end     search.ID
	path    board.Line // the user's own line, if any
	rules   []view.Rule
	answer  *int64 // the true one, for a faulty search
}

// Present shows a whole search, with its winning line.
func Present(t *trace.Tree, printer *msg.Printer) Presenter {
	p := Presenter{printer: printer, tree: t, end: t.Winner()}
	for _, rule := range trace.AllRules.List() {
		meaning := "rule." + rule.String()
		if p.faulty() { // nothing vouches for its rules
			meaning = "rule.faulty"
		}
		p.rules = append(p.rules, view.Rule{Reason: rule.String(), Tag: ruleTag(rule), Meaning: p.say(meaning)})
	}
	return p
}

// Within shows the subtree at root, and highlights path, counted from the start, if that is not nil.
func (p Presenter) Within(root, path board.Line) (Presenter, error) {
	top, whole := p.tree.Follow(root)
	if !whole {
		return p, fmt.Errorf("the search has no node at %s: %s", root, p.whyNoFurther(top))
	}
	p.top, p.path = top, path
	if path == nil {
		p.end, _ = p.Tree().Best(top)
		return p, nil
	}
	if len(path) < len(root) || !slices.Equal(path[:len(root)], root) {
		return p, fmt.Errorf("the line %s does not pass through the subtree at %s: give all its moves from the start",
			cmp.Or(path.String(), "of no moves"), root)
	}
	p.end, whole = p.tree.Follow(path)
	if depth := p.tree.Header().Depth; !whole && len(path) > depth {
		return p, phrase.Errorf("the line %s is longer than the depth of %d: shorten it or search deeper", path, depth)
	}
	return p, nil
}

// Judged lets the figures of a faulty search give the true answer. reach may be nil.
func (p Presenter) Judged(reach facts.Reach) (Presenter, error) {
	if !p.faulty() || reach == nil {
		return p, nil
	}
	answer, err := reach(p.tree.Board(trace.Root), p.tree.Header().Depth)
	p.answer = &answer
	return p, err
}

// isWrong reports whether a node's board is not what its move makes of its parent's.
func (p Presenter) isWrong(id search.ID) bool {
	if !p.faulty() || id == trace.Root {
		return false
	}
	v := p.tree.Visit(id)
	right, _ := p.tree.Board(v.Parent).Move(v.Dir)
	return right != p.tree.Board(id)
}

// lineIsFalse reports whether the highlighted line has a wrong move, or more moves than are allowed.
func (p Presenter) lineIsFalse() bool {
	return slices.ContainsFunc(p.tree.Path(p.end), p.isWrong) || p.tree.Visit(p.end).Depth > p.tree.Header().Depth
}

func (p Presenter) whyNoFurther(id search.ID) string {
	v := p.tree.Visit(id)
	switch {
	case v.Cut.Rule != trace.NoRule && id == trace.Root:
		return fmt.Sprintf("the %s rule cut it at the start (#0)", v.Cut.Rule)
	case v.Cut.Rule != trace.NoRule:
		return fmt.Sprintf("the %s rule cut it at %s (#%d)", v.Cut.Rule, p.tree.Line(id), id)
	case v.Depth >= p.tree.Header().Depth:
		return fmt.Sprintf("its depth is %d", p.tree.Header().Depth)
	}
	return fmt.Sprintf("the trace follows those moves only as far as #%d", id)
}

// Tree returns the search.
func (p Presenter) Tree() search.Tree { return p.tree.Search() }

// Top returns the node at the top of the figure.
func (p Presenter) Top() search.ID { return p.top }

// Traits returns the highlighted line, which is red where it ends in a tile that the true rule does not make.
func (p Presenter) Traits() view.Traits {
	traits := view.Traits{End: p.end, LineColor: theme.Accent, Branching: moveCount, HasGist: true}
	if p.lineIsFalse() {
		traits.LineColor = theme.Alert
	}
	return traits
}

// Rules returns all five rules.
func (p Presenter) Rules() []view.Rule { return p.rules }

// Label returns the arrows of the moves that led to some nodes.
func (p Presenter) Label(ids ...search.ID) string {
	if ids[0] == trace.Root {
		return p.say("start")
	}
	var moves board.Line
	for _, id := range ids {
		moves = append(moves, p.tree.Visit(id).Dir)
	}
	return moves.Arrows()
}

func (p Presenter) say(key string, namesAndValues ...any) string {
	return view.Options{Printer: p.printer}.Say(key, namesAndValues...)
}

func (p Presenter) faulty() bool { return p.tree.Header().Mistake != "" }

// isWhole reports whether the trace holds every line, played by the true rule.
func (p Presenter) isWhole() bool {
	return !p.faulty() && int64(p.tree.Len()) == trace.FullSize(p.tree.Header().Depth)
}
