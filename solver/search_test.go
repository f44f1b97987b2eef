package solver_test

import (
	"context"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/internal/naive"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

const (
	judgeSample = "2 2 2/4 4 4/8 8 8"
	fiveMoves   = "0 16 0 0/8 0 2 16/16 0 0 2/0 16 0 0"
)

// A failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatal(...any)
}

func boardOf(t failer, rows string) board.Board {
	t.Helper()
	b, err := board.Parse(rows)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func treeOf(t failer, start board.Board, settings trace.Settings) *trace.Tree {
	t.Helper()
	tree := new(trace.Tree)
	if err := solver.Search(context.Background(), start, settings, tree); err != nil {
		t.Fatal(err)
	}
	return tree
}

func statsOf(t failer, tree *trace.Tree) search.Stats {
	t.Helper()
	stats, err := tree.Count(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	return stats
}

func TestKnownSearches(t *testing.T) {
	three := trace.RulesOf(trace.Noop, trace.Seen, trace.Bound)
	for _, c := range []struct {
		rows            string
		settings        trace.Settings
		answer, visited int64
		saved           []int64
	}{
		{judgeSample, trace.Settings{Depth: 5}, 16, 1365, nil},
		{judgeSample, trace.Settings{Depth: 5, Style: trace.Rotate}, 16, 1365, nil},
		{judgeSample, trace.Settings{Depth: 5, Prune: trace.AllRules}, 16, 21, nil},
		{fiveMoves, trace.Settings{Depth: 5, Prune: trace.AllRules}, 64, 125, []int64{740, 264, 172, 0, 64}},
		{fiveMoves, trace.Settings{Depth: 5, Prune: trace.AllRules, Style: trace.Rotate}, 64, 93, nil},
		{"0 0 0/4 0 0/8 4 0", trace.Settings{Depth: 3, Prune: three}, 16, 17, []int64{48, 8, 12}},
		{"2 4/4 2", trace.Settings{Depth: 5}, 4, 1365, nil},
		{"1/32", trace.Settings{Depth: 5, Prune: trace.AllRules}, 32, 1, nil},
		{"0 0/0 0", trace.Settings{}, 0, 1, nil},
	} {
		stats := statsOf(t, treeOf(t, boardOf(t, c.rows), c.settings))
		if stats.Answer != search.ValueOf(c.answer) || stats.Visited != c.visited {
			t.Errorf("%s %+v: answer %s in %d nodes, want %d in %d", c.rows, c.settings, stats.Answer, stats.Visited, c.answer, c.visited)
		}
		for i, want := range c.saved {
			if rule := c.settings.Prune.List()[i]; *stats.Reasons[rule.String()].Saved != want {
				t.Errorf("%s: %s saves %d, want %d", c.rows, rule, *stats.Reasons[rule.String()].Saved, want)
			}
		}
	}
}

func TestEverySearchGivesTheBruteForceAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, settings := naive.Boards(4).Draw(t, "board"), naive.Settings(5).Draw(t, "settings")
		want := naive.NewGrid(start.Rows()).Answer(settings.Depth)
		if got, err := solver.Answer(context.Background(), start, settings.Depth); err != nil || got != want {
			t.Fatalf("Answer gives %d (%v), want %d", got, err, want)
		}
		for settings.Prune = range trace.AllRules + 1 {
			stats := statsOf(t, treeOf(t, start, settings))
			if stats.Answer != search.ValueOf(want) || stats.Visited+stats.Saved != trace.FullSize(settings.Depth) {
				t.Fatalf("%s: answer %s, want %d; %d visited + %d saved, want %d",
					settings.Prune, stats.Answer, want, stats.Visited, stats.Saved, trace.FullSize(settings.Depth))
			}
		}
	})
}

func TestEveryNodeMatchesTheNaiveModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := naive.Boards(5).Draw(t, "board")
		tree := treeOf(t, start, naive.Settings(3).Draw(t, "settings"))
		grids, best := []naive.Grid{naive.NewGrid(start.Rows())}, start.Max()
		for n := range tree.All() {
			if n.ID == trace.Root {
				continue
			}
			before := grids[n.Parent]
			after, made := before.Move(rune(n.Dir.String()[0]))
			grids, best = append(grids, after), max(best, after.Largest().Value)
			got := []any{n.Board.Rows(), n.Changed, n.Merges, n.Max, n.Best}
			if diff := cmp.Diff([]any{after.Rows(), !after.Same(before), len(made), after.Largest().Value, best}, got); diff != "" {
				t.Fatalf("node #%d: %s", n.ID, diff)
			}
		}
	})
}

// The model here is the program that the style is named for: it only turns its array and slides left.
func TestRotateStyleRecordsWhatARotatingProgramHolds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := naive.Boards(4).Draw(t, "board")
		var held []string
		var program func(array board.Board, left int)
		program = func(array board.Board, left int) {
			held = append(held, array.String())
			for i := 0; i < 4 && left > 0; i++ {
				array = array.Turn(1)
				program(array.Play(board.Line{board.Left}), left-1)
			}
		}
		program(start, 3)
		var traced []string
		for n := range treeOf(t, start, trace.Settings{Depth: 3, Style: trace.Rotate}).All() {
			traced = append(traced, n.Board.Turn(n.Turns).String())
		}
		if diff := cmp.Diff(held, traced); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestWinnerIsTheShortestLineInTheTrace(t *testing.T) {
	for _, style := range []trace.Style{trace.Copy, trace.Rotate} {
		tree := treeOf(t, boardOf(t, fiveMoves), trace.Settings{Depth: 5, Style: style})
		if got := tree.Line(tree.Winner()).String(); got != "RDLUL" {
			t.Errorf("%s: the winner is %s, want RDLUL", style, got)
		}
	}
	tree := treeOf(t, boardOf(t, "0 4/2 2"), trace.Settings{Depth: 5, Prune: trace.AllRules})
	last, whole := tree.Follow(board.Line{board.Left, board.Up})
	if whole || last != 19 || tree.Visit(last).Cut.Rule != trace.Pairs || len(tree.Line(tree.Winner())) <= 2 {
		t.Errorf("LU ends at %+v and the winner is %s; want pairs to cut it at #19", tree.Visit(last), tree.Line(tree.Winner()))
	}
}

type cancellingSink struct {
	trace.Tree
	cancel func()
}

func (s *cancellingSink) Add(n trace.Node) error {
	s.cancel()
	return s.Tree.Add(n)
}

func TestSearchStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := solver.Search(ctx, boardOf(t, fiveMoves), trace.Settings{Depth: 20}, &cancellingSink{cancel: cancel})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestLimit(t *testing.T) {
	start := boardOf(t, fiveMoves)
	for _, c := range []struct {
		prune    trace.Rules
		limit    int64
		accepted int
		refused  bool
	}{{0, 1365, 1365, false}, {0, 1364, 0, true}, {trace.AllRules, 125, 125, false}, {trace.AllRules, 124, 124, true}} {
		var tree trace.Tree
		err := solver.Search(t.Context(), start, trace.Settings{Depth: 5, Prune: c.prune}, trace.Limit(&tree, c.limit))
		if errors.Is(err, search.ErrTooManyNodes) != c.refused || tree.Len() != c.accepted {
			t.Errorf("%+v: got %d nodes and %v", c, tree.Len(), err)
		}
	}
}
