package trace_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// drawSearch draws a right search with any rules, or a faulty one, and gives its boards by their moves.
func drawSearch(t *rapid.T, start board.Board) (*trace.Tree, map[string]board.Board) {
	dirs := board.Dirs()
	settings := trace.Settings{Depth: rapid.IntRange(2, 3).Draw(t, "depth"), Order: rapid.Permutation(dirs[:]).Draw(t, "order")}
	search := solver.Search
	if rapid.Bool().Draw(t, "faulty") {
		search = rapid.SampledFrom(mistake.All()).Draw(t, "mistake").Search
	} else {
		settings.Prune = trace.Rules(rapid.IntRange(0, int(trace.AllRules)).Draw(t, "rules"))
	}
	tree, boards := new(trace.Tree), map[string]board.Board{}
	if err := search(t.Context(), start, settings, tree); err != nil {
		t.Fatal(err)
	}
	for n := range tree.All() {
		boards[tree.Line(n.ID).String()] = n.Board
	}
	return tree, boards
}

func overlap(a, b map[string]board.Board) (shared, mismatches int) {
	for line, held := range a {
		if other, both := b[line]; both {
			if shared++; held != other {
				mismatches++
			}
		}
	}
	return shared, mismatches
}

func TestCompareAgreesWithSetsOfLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := board.FromRanks(3, rapid.SliceOfN(rapid.SampledFrom([]byte{0, 2, 3}), 9, 9).Draw(t, "ranks"))
		a, inA := drawSearch(t, start)
		b, inB := drawSearch(t, start)
		d, err := trace.Compare(t.Context(), a, b)
		if err != nil {
			t.Fatal(err)
		}
		shared, mismatches := overlap(inA, inB)
		var only [2]int
		for _, branch := range d.Branches {
			only[branch.Only] += branch.Nodes
		}
		if d.Shared != shared || d.Mismatches != mismatches || only != [2]int{len(inA) - shared, len(inB) - shared} {
			t.Fatalf("got %d shared, %d mismatches and %v alone, want %d and %d", d.Shared, d.Mismatches, only, shared, mismatches)
		}
		if !slices.IsSortedFunc(d.Branches, func(p, q trace.Branch) int { return q.Nodes - p.Nodes }) {
			t.Fatal("the largest branch is not first")
		}
		if same := mismatches == 0 && only == [2]int{} && a.Summary().Answer == b.Summary().Answer; d.Same != same {
			t.Fatalf("Same is %t", d.Same)
		}
		if m := d.Mismatch; (m != nil) != (mismatches > 0) || m != nil && m.Got != [2]board.Board{inA[m.Line.String()], inB[m.Line.String()]} {
			t.Fatalf("the first mismatch is %+v", m)
		}
		if mismatches == 0 && a.Largest(trace.Root) != b.Largest(trace.Root) && d.Hidden == nil {
			t.Fatal("one trace lacks the winner, and nothing hid it")
		}
	})
}
