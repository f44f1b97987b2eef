package explorer

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// mostReasons bounds the reasons that the page lists, since a trace may give each cut one of its own.
const mostReasons = 12

// A Puzzle is a search that can be run again with other rules.
type Puzzle struct {
	// Text names the puzzle with its numbers, as in "queens 4".
	Text string
	// Rules are all that it has, on or off, in the order in which they are tried.
	Rules []string
	// Search runs it with some rules on. Past maxNodes it gives an error that wraps [search.ErrTooManyNodes].
	Search func(rules []string, maxNodes int64) (search.Tree, error)
}

// states is the presenter of every search but 2048. A node's key is its number. In a puzzle, where
// the rules change the numbers, it is the places of its choices instead, such as "/2/4".
type states struct {
	tree   search.Tree
	goal   search.Goal
	puzzle *Puzzle
	top    search.Value // the best score, if any node has one
}

// IndexStates indexes any search. The puzzle is nil for one that cannot be run again.
func IndexStates(tree search.Tree, puzzle *Puzzle) *Index {
	s := states{tree: tree, goal: tree.Header().Goal, puzzle: puzzle}
	if winner, found := tree.Best(search.Top(tree)); found {
		s.top = tree.Node(winner).Score
	}
	return newIndex(tree, s)
}

func (s states) key(id search.ID) string {
	if id == search.NoNode {
		return ""
	}
	if s.puzzle == nil {
		return strconv.Itoa(int(id))
	}
	var key strings.Builder
	parent := search.Top(s.tree)
	for _, step := range search.Path(s.tree, id) {
		if step != parent {
			fmt.Fprint(&key, "/", 1+slices.Index(search.Children(s.tree, parent), step))
		}
		parent = step
	}
	return key.String()
}

func (s states) find(key string) (search.ID, bool) {
	id := search.Top(s.tree)
	if key == "" {
		return id, true
	}
	if s.puzzle == nil {
		number, err := strconv.Atoi(key)
		return search.ID(number), err == nil && number >= 0 && number < s.tree.Len()
	}
	for text := range strings.SplitSeq(strings.TrimPrefix(key, "/"), "/") {
		children := search.Children(s.tree, id)
		place, err := strconv.Atoi(text)
		if err != nil || place < 1 || place > len(children) {
			return search.NoNode, false
		}
		id = children[place-1]
	}
	return id, true
}

func (s states) best(before search.Value, n search.Node) search.Value {
	if s.goal.Better(n.Score, before) {
		return n.Score
	}
	return before
}

func (s states) wins(n search.Node) bool {
	if s.top == "" {
		return n.Solution
	}
	return n.Score != "" && !s.goal.Better(s.top, n.Score)
}

func (s states) shortfall(n search.Node) int {
	if best, found := s.tree.Best(n.ID); found && s.wins(s.tree.Node(best)) {
		return 0
	}
	return 1
}

func (s states) equalTo(_ context.Context, key string) (marker, error) {
	like, found := s.find(key)
	if !found {
		return nil, fmt.Errorf("the search has no node %q", key)
	}
	wanted, hasState := s.tree.FirstEqual(like)
	return func(n search.Node) bool {
		first, _ := s.tree.FirstEqual(n.ID)
		return hasState && first == wanted
	}, nil
}

func (s states) summarize(sum *summary) {
	declared := s.tree.Header().Rules
	sum.Kind, sum.Fixed, sum.Rules = "states", s.puzzle == nil, []string{}
	if answer := s.tree.Summary().Answer; answer != "" {
		sum.Answer = answer.String()
	}
	var names []string
	for _, rule := range declared {
		names = append(names, rule.Reason)
	}
	if s.puzzle != nil {
		sum.Puzzle, sum.Rules, names = s.puzzle.Text, append(sum.Rules, names...), slices.Clone(s.puzzle.Rules)
	}
	everyCutSaves := sum.Total.Cuts > 0 && sum.Stopped == "" && len(sum.Reasons) < mostReasons
	for _, met := range sum.Reasons {
		everyCutSaves = everyCutSaves && sum.Savings[met.Name].Saved != nil
		if !slices.Contains(names, met.Name) {
			names = append(names, met.Name)
		}
	}
	if s.puzzle != nil || everyCutSaves {
		sum.Full = sum.Total.Visited + sum.Total.Saved
	}
	sum.Reasons = []reason{}
	for i, name := range names[:min(len(names), mostReasons)] {
		r := reason{Name: name, Color: theme.NthRule(i).String()}
		if at := slices.IndexFunc(declared, func(rule search.Rule) bool { return rule.Reason == name }); at >= 0 {
			r.Why = declared[at].Why
		}
		sum.Reasons = append(sum.Reasons, r)
	}
}

func (states) describeCut(*cut, search.ID)     {}
func (states) unvisited(string) (*node, error) { return nil, nil }
func (states) unvisitedChildren(node) []string { return nil }
