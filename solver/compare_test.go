package solver_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/internal/naive"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

// countsOf lists counts in rule order, with -1 for one past the limit.
func countsOf(byRule map[string]*int64) []int64 {
	var counts []int64
	for _, rule := range trace.AllRules.List() {
		counts = append(counts, -1)
		if byRule[rule.String()] != nil {
			counts[len(counts)-1] = *byRule[rule.String()]
		}
	}
	return counts
}

func TestEachRuleAlone(t *testing.T) {
	for _, c := range []struct {
		rows  string
		limit int64
		alone []int64
		all   int64
	}{
		{judgeSample, 1365, []int64{37, 453, 21, 1305, 317}, 21},
		{fiveMoves, 1365, []int64{449, 549, 201, 1161, 333}, 125},
		{fiveMoves, 449, []int64{449, -1, 201, -1, 333}, 125},
		{fiveMoves, 0, []int64{449, 549, 201, 1161, 333}, 125},
	} {
		p, err := solver.CompareRules(t.Context(), treeOf(t, boardOf(t, c.rows), trace.Settings{Depth: 5}), c.limit)
		if err != nil {
			t.Fatal(err)
		}
		if alone, all := countsOf(p.Alone), countsOf(p.Added)[4]; !cmp.Equal(alone, c.alone) || all != c.all {
			t.Errorf("%s: %v alone and %d together, want %v and %d", c.rows, alone, all, c.alone, c.all)
		}
	}
}

func TestComparisonMatchesSeparateSearches(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, settings := naive.Boards(4).Draw(t, "board"), naive.Settings(4).Draw(t, "settings")
		p, err := solver.CompareRules(context.Background(), treeOf(t, start, settings), search.DefaultMaxNodes)
		if err != nil {
			t.Fatal(err)
		}
		searchWith := func(rules trace.Rules) *trace.Tree {
			settings.Prune = rules
			return treeOf(t, start, settings)
		}
		for i, rule := range trace.AllRules.List() {
			alone, added := searchWith(trace.RulesOf(rule)), searchWith(trace.RulesOf(trace.AllRules.List()[:i+1]...))
			if *p.Alone[rule.String()] != int64(alone.Len()) || *p.Added[rule.String()] != int64(added.Len()) {
				t.Fatalf("%s: %d alone and %d added, want %d and %d", rule, *p.Alone[rule.String()], *p.Added[rule.String()], alone.Len(), added.Len())
			}
		}
		if len(p.Growth) != 2+len(trace.AllRules.List()) {
			t.Fatalf("%d curves, want one with no rule, one for each and one for all", len(p.Growth))
		}
		for _, curve := range p.Growth {
			rules, _ := trace.ParseRules(strings.Join(curve.Rules, ","))
			tree, want := searchWith(rules), make([]int64, settings.Depth+1)
			for id := range search.ID(tree.Len()) {
				want[tree.Visit(id).Depth]++
			}
			if !slices.Equal(curve.ByDepth, want) {
				t.Fatalf("%v: %v nodes by depth, want %v", curve.Rules, curve.ByDepth, want)
			}
		}
		for _, example := range p.Examples {
			tree := searchWith(example.Prune)
			id, whole := tree.Follow(example.Line)
			n := tree.Node(id)
			if !whole || n.Cut.Rule != example.Rule || n.Board != example.Board || n.Cut.Saved != example.Saved ||
				n.Cut.Bound != example.Bound || n.Best != example.Best || example.Node != search.NoNode && example.Node != id {
				t.Fatalf("the example %+v is not the real cut %+v", example, n)
			}
		}
	})
}

func countNodes(tree *trace.Tree, wanted func(depth int) bool) (c search.Level) {
	boards := map[string]bool{}
	for n := range tree.All() {
		if !wanted(n.Depth) {
			continue
		}
		boards[n.Board.String()] = true
		c.Visited++
		if n.ID != trace.Root && n.Board == tree.Board(n.Parent) {
			c.Unchanged++
		}
		if n.Depth < tree.Header().Depth && tree.Descendants(n.ID) == 0 {
			c.Cuts++
			c.Saved += trace.FullSize(tree.Header().Depth-n.Depth) - 1
		}
	}
	c.Distinct = int64(len(boards))
	return c
}

func TestStatsCountWhatTheTreeHolds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := treeOf(t, naive.Boards(4).Draw(t, "board"), naive.Settings(4).Draw(t, "settings"))
		stats := statsOf(t, tree)
		if want := countNodes(tree, func(int) bool { return true }); stats.Level != want {
			t.Fatalf("got %+v, want %+v", stats.Level, want)
		}
		for depth, got := range stats.ByDepth {
			if want := countNodes(tree, func(d int) bool { return d == depth }); got != want {
				t.Fatalf("depth %d: got %+v, want %+v", depth, got, want)
			}
		}
		best := tree.Visit(trace.Root).Best
		for _, rise := range tree.Rises() {
			best *= 2
			if rise.Best != best || tree.Visit(rise.Node).Max != best || tree.Visit(rise.Node-1).Best >= best {
				t.Fatalf("%+v is not where the best became %d", rise, best)
			}
		}
		if best != tree.Summary().Answer {
			t.Fatalf("the rises end at %d, want %d", best, tree.Summary().Answer)
		}
	})
}
