package render

import (
	"io"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

func TestBadInputIsRefusedByItsCause(t *testing.T) {
	walkthroughOf := func(rows string) facts.Walkthrough {
		start, _ := board.Parse(rows)
		tree, _ := solver.Tree(t.Context(), start, trace.Settings{Depth: 2, Prune: trace.AllRules}, solver.TreeOptions{})
		w, err := explain.Walkthrough(t.Context(), tree, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		return w
	}
	one, other := walkthroughOf("2 2/4 0"), walkthroughOf("2 0 4/0 8 0/2 4 16")
	var unended trace.Tree
	if err := solver.Search(t.Context(), one.Explanation.Board, trace.Settings{Depth: 2}, neverEnding{&unended}); err != nil {
		t.Fatal(err)
	}
	report := func(w facts.Walkthrough) error { return Report(io.Discard, w, DocumentOptions{}) }
	for _, c := range []struct {
		err  error
		want string
	}{
		{report(facts.Walkthrough{}), "has no nodes"},
		{Explore(io.Discard, new(trace.Tree), ExploreOptions{}), "has no nodes"},
		{Explore(io.Discard, &unended, ExploreOptions{}), "End was never called"},
		{Explore(io.Discard, one.Tree, ExploreOptions{}), "no Reach function"},
		{report(facts.Walkthrough{Tree: one.Tree, Pruning: one.Pruning}), "explanation is empty"},
		{report(facts.Walkthrough{Tree: one.Tree, Explanation: other.Explanation, Pruning: one.Pruning}), "one and the same search"},
		{report(facts.Walkthrough{Tree: one.Tree, Explanation: one.Explanation, Pruning: other.Pruning}), "one and the same search"},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) {
			t.Errorf("got %v, want %q", c.err, c.want)
		}
	}
}

type neverEnding struct{ trace.Sink }

func (neverEnding) End(trace.Summary) error { return nil }
