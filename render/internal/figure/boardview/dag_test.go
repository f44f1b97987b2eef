package boardview

import (
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func TestEachBoardStandsOnceWhereItIsFirstReached(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := searchBoard(randomBoard(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 3).Draw(t, "size"), 2), 4, 0)
		first := map[board.Board]int{}
		for n := range tree.All() {
			if depth, found := first[n.Board]; !found || n.Depth < depth {
				first[n.Board] = n.Depth
			}
		}
		d := must(view.DAG(present(tree), view.DAGOptions{Options: english, MaxNodes: diagram.MaxNodes}))
		if len(d.Nodes) != len(first) {
			t.Fatalf("%d nodes for %d boards", len(d.Nodes), len(first))
		}
		for _, n := range d.Nodes {
			if n.Level != first[boardOf(n)] {
				t.Fatalf("%s is in level %d, want %d", boardOf(n), n.Level, first[boardOf(n)])
			}
		}
		for _, e := range d.Edges {
			if from, to := d.Nodes[e.From], d.Nodes[e.To]; to.Level != from.Level+1 || boardOf(from).Play(line(e.Label)) != boardOf(to) {
				t.Fatalf("the edge %s leads from %s to %s", e.Label, boardOf(from), boardOf(to))
			}
		}
	})
}

func TestDAGSaysWhatItMergedAndLeftOut(t *testing.T) {
	s := must(must(view.DAG(present(searchOf(fiveMoves, 5, 0)), view.DAGOptions{Options: english})).Scene())
	scenetest.WantWords(t, s, "1,365 nodes hold 46 distinct boards", "to 64: → ↓ ← ↑ ←", "22 of 46 boards are not shown")
}

func TestDAGNamesOnlyBoardsThatItDraws(t *testing.T) {
	d := must(view.DAG(present(searchOf(fiveMoves, 5, trace.AllRules)), view.DAGOptions{Options: english, MaxNodes: 12}))
	s := must(d.Scene())
	scenetest.WantWords(t, s, "using only moves that this search played", "↑#81", "leads to a board not shown")
	for _, name := range regexp.MustCompile(`#(\d+)`).FindAllStringSubmatch(scenetest.Words(s), -1) {
		if !slices.ContainsFunc(d.Nodes, func(n diagram.Node) bool { return n.ID == name[1] }) {
			t.Errorf("%s is named but not drawn", name[0])
		}
	}
}
