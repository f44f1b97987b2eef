package solver_test

import (
	"context"
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/solver/internal/naive"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

func TestTreeIsTheOneThatSearchFills(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, settings := naive.Boards(7).Draw(t, "board"), naive.Settings(4).Draw(t, "settings")
		var progress int64
		got, err := solver.Tree(context.Background(), start, settings, solver.TreeOptions{Progress: func(nodes int64) { progress += nodes }})
		if err != nil {
			t.Fatal(err)
		}
		want := treeOf(t, start, settings)
		if got.Summary() != want.Summary() || got.Len() != want.Len() || progress != trace.FullSize(settings.Depth) {
			t.Fatalf("got %+v after a progress of %d, want %+v", got.Summary(), progress, want.Summary())
		}
		for n := range want.All() {
			if got.Node(n.ID) != n || got.Descendants(n.ID) != want.Descendants(n.ID) || got.Largest(n.ID) != want.Largest(n.ID) {
				t.Fatalf("got %+v, want %+v", got.Node(n.ID), n)
			}
			gotFirst, _ := got.Search().FirstEqual(n.ID)
			if wantFirst, _ := want.Search().FirstEqual(n.ID); gotFirst != wantFirst {
				t.Fatalf("#%d repeats #%d, want #%d", n.ID, gotFirst, wantFirst)
			}
		}
	})
}

func TestTreeKeepsToItsLimit(t *testing.T) {
	start, pruned := boardOf(t, fiveMoves), trace.Settings{Depth: 5, Prune: trace.AllRules}
	for _, c := range []struct {
		settings trace.Settings
		maxNodes int64
		want     error
	}{{pruned, 125, nil}, {pruned, 124, search.ErrTooManyNodes}, {trace.Settings{Depth: 12}, 0, search.ErrTooManyNodes}} {
		if _, err := solver.Tree(t.Context(), start, c.settings, solver.TreeOptions{MaxNodes: c.maxNodes}); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func BenchmarkStats(b *testing.B) {
	large, err := examples.Named("large")
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		tree, err := solver.Tree(b.Context(), large.Board, trace.Settings{Depth: 10}, solver.TreeOptions{})
		if err != nil {
			b.Fatal(err)
		}
		if _, err := solver.CompareRules(b.Context(), tree, 0); err != nil {
			b.Fatal(err)
		}
	}
}
