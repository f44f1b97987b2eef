package explorer

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// mostReasons bounds the reasons that the page lists, since a trace may give each cut one of its own.
const mostReasons = 12

// states is the presenter of every search but 2048. A node's key is its number. In a puzzle, where
// the rules change the numbers, it is the places of its choices instead, such as "/2/4".
type states struct {
	tree   search.Tree
	root   search.ID
	reader state.Reader
	goal   search.Goal
	puzzle string
	rules  []string     // the puzzle's
	top    search.Value // the best score, if any node has one
}

type stateSummary struct {
	Puzzle    string        `json:"puzzle,omitempty"`
	Source    search.Source `json:"source,omitzero"`
	Recorded  bool          `json:"recorded,omitzero"`
	Omitted   []string      `json:"omitted,omitempty"`
	Printed   string        `json:"printed,omitempty"`
	Repeats   bool          `json:"repeats,omitzero"` // some node does
	BestScore string        `json:"bestScore,omitempty"`
}

func newStates(of Search) states {
	tree := of.Search
	s := states{tree: tree, root: search.Top(tree), reader: state.NewReader(tree), goal: tree.Header().Goal, puzzle: of.Puzzle, rules: of.Rules}
	if winner, found := tree.Best(s.root); found {
		s.top = tree.Node(winner).Score
	}
	return s
}

func (s states) key(id search.ID) string {
	if id == search.NoNode {
		return ""
	}
	if s.puzzle == "" {
		return strconv.Itoa(int(id))
	}
	if id == s.root {
		return ""
	}
	parent, place := s.tree.Node(id).Parent, 1
	for sibling := parent + 1; sibling < id; sibling = s.tree.Node(sibling).Last() + 1 {
		place++
	}
	return s.key(parent) + "/" + strconv.Itoa(place)
}

func (s states) find(key string) (search.ID, bool) {
	id := s.root
	if key == "" {
		return id, true
	}
	if s.puzzle == "" {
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

// repeats marks the calls that figures mark. A node that is no call repeats if its state does.
func (s states) repeats(n search.Node) bool {
	if n.Call != "" {
		_, repeats := state.Repeated(s.tree, n)
		return repeats
	}
	first, hasState := s.tree.FirstEqual(n.ID)
	return hasState && first != n.ID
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
	h := s.tree.Header()
	declared := h.Rules
	sum.stateSummary = &stateSummary{Puzzle: s.puzzle, Recorded: h.Recorded, Omitted: h.Omitted, Printed: s.tree.Summary().Printed, BestScore: string(s.top)}
	if h.Source.Text != "" {
		sum.Source = h.Source
	}
	for id := search.ID(0); int(id) < s.tree.Len() && !sum.Repeats; id++ {
		sum.Repeats = s.repeats(s.tree.Node(id))
	}
	sum.Kind, sum.Fixed, sum.Rules = "states", s.puzzle == "", []string{}
	if answer := s.tree.Summary().Answer; answer != "" {
		sum.Answer = state.Spell(answer, h.Source.File)
	}
	var names []string
	for _, rule := range declared {
		names = append(names, rule.Reason)
	}
	if s.puzzle != "" {
		sum.Rules, names = append(sum.Rules, names...), slices.Clone(s.rules)
	}
	everyCutSaves := sum.Total.Cuts > 0 && sum.Stopped == nil && len(sum.Reasons) < mostReasons
	for _, met := range sum.Reasons {
		everyCutSaves = everyCutSaves && sum.Savings[met.Name].Saved != nil
		if !slices.Contains(names, met.Name) {
			names = append(names, met.Name)
		}
	}
	if s.puzzle != "" || everyCutSaves {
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

func (s states) fitsFile() error {
	if s.tree.Len() > maxFileNodes {
		return phrase.Errorf("%w: it has %d nodes, and a file holds %d", ErrTooLarge, s.tree.Len(), maxFileNodes)
	}
	size := 0
	for id := range search.ID(s.tree.Len()) {
		n := s.tree.Node(id)
		shown := s.tree.State(id)
		if shown == "" && n.IsCut() {
			shown = s.tree.State(n.Parent)
		}
		size += len(shown) + len(n.Label) + len(n.Call) + len(n.Value) + len(n.Exit) + len(n.Printed) + len(n.Cut.Reason) + len(n.Cut.Detail)
	}
	if size > maxFileBytes {
		return phrase.Errorf("%w: its states take %d MiB, and a file holds %d", ErrTooLarge, (size-1)>>20+1, maxFileBytes>>20)
	}
	return nil
}

func (states) describeCut(*cut, search.ID)       {}
func (states) unvisited(string) (*node, error)   { return nil, nil }
func (states) unvisitedChildren(string) []string { return nil }
