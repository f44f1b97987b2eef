package view

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace"
)

func treeScene(t *trace.Tree, o TreeOptions) scene.Scene {
	o.Printer = english.Printer
	return must(must(Tree(t, o)).Scene())
}

func idsWhere(d diagram.Diagram, keep func(diagram.Node) bool) string {
	var ids []string
	for _, n := range d.Nodes {
		if keep(n) {
			ids = append(ids, n.ID)
		}
	}
	return strings.Join(ids, " ")
}

func highlighted(n diagram.Node) bool { return n.Highlight == theme.Accent }

func TestEveryFoldAccountsForEveryNodeOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := randomBoard(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 4).Draw(t, "size"), 2)
		tree := search(b, rapid.IntRange(0, 5).Draw(t, "depth"), trace.Rules(rapid.IntRange(0, int(trace.AllRules)).Draw(t, "rules")))
		top := trace.ID(rapid.IntRange(0, tree.Len()-1).Draw(t, "top"))
		o := TreeOptions{Options: english, Root: tree.Line(top), Levels: new(rapid.IntRange(0, 6).Draw(t, "levels"))}
		f := fold{nodes: rapid.IntRange(1, 60).Draw(t, "nodes"), levels: *o.Levels, boards: AllBoards}
		drawn := must(newTreeView(tree, o)).describe(f)

		next, shown := top, 0
		for i, s := range drawn.spans {
			n := drawn.Nodes[i]
			if s.first != next || n.Level > f.levels {
				t.Fatalf("card %d in level %d starts at #%d, want #%d", i, n.Level, s.first, next)
			}
			if next = s.last + 1; n.ID == "" {
				continue
			}
			if shown++; n.ID != strconv.Itoa(int(s.first)) || n.Board != b.Play(tree.Line(s.first)) {
				t.Fatalf("#%d is drawn as #%s with the board %s", s.first, n.ID, n.Board)
			}
		}
		if int(next-top) != 1+tree.Descendants(top) || shown > f.nodes {
			t.Fatalf("%d cards, of at most %d, account for %d of %d nodes", shown, f.nodes, next-top, 1+tree.Descendants(top))
		}
	})
}

func TestTheLineAndItsSiblingsAreTheDefault(t *testing.T) {
	d := must(Tree(searchOf(fiveMoves, 5, 0), TreeOptions{Options: english}))
	if got := idsWhere(d, highlighted); len(d.Nodes) != 21 || got != "0 1024 1110 1153 1154 1157" {
		t.Errorf("%d nodes, of which %s are highlighted", len(d.Nodes), got)
	}
	wantWords(t, must(d.Scene()), "→ ↓ ← ↑ ← makes 64", "#1 ↑", "340 more max 32", "1,344 of 1,365 nodes are not shown")
}

func TestAPrunedTreeFitsASlideWhole(t *testing.T) {
	tree := searchOf("0 0 0/4 0 0/8 4 0", 3, trace.RulesOf(trace.Noop, trace.Seen, trace.Bound))
	wantWords(t, treeScene(tree, TreeOptions{Options: Options{Canvas: slide}}),
		"85 nodes become 17", "all 17 nodes are shown", "#3 ↓ seen same as #0 cuts 4", "#9 → bound 8×2 ≤ 16 cuts 4", "#10 ↓ noop no change cuts 20")
}

func TestTitlesTellTheTruth(t *testing.T) {
	for _, c := range []struct {
		tree    *trace.Tree
		options TreeOptions
		want    string
	}{
		{searchOf("2 4/4 2", 5, 0), TreeOptions{}, "5 moves cannot improve on the starting 4"},
		{searchOf("8", 1, 0), TreeOptions{}, "One move cannot improve on the starting 8"},
		{searchOf("2 2/0 0", 0, 0), TreeOptions{}, "With no moves, the answer is the starting 2"},
		{searchOf("0 0/0 0", 5, 0), TreeOptions{}, "The board is empty"},
		{searchOf("0 4/2 2", 5, trace.AllRules), TreeOptions{}, "shortest winning line visited"},
		{searchOf("0 4/2 2", 5, trace.AllRules), TreeOptions{Path: line("LU")}, "← ↑ is cut by pairs at #19"},
		{searchOf(fiveMoves, 5, 0), TreeOptions{Path: line("RDULL")}, "→ ↓ ↑ ← ← reaches 32; the answer is 64"},
		{searchOf(fiveMoves, 5, 0), TreeOptions{Path: line("RDL")}, "→ ↓ ← reaches 32, on the way to 64"},
		{searchWith(trace.Settings{Depth: 1, Style: trace.Rotate}), TreeOptions{}, "5 nodes (rotate style)"},
		{searchWith(trace.Settings{Depth: 1, Order: line("LRUD")}), TreeOptions{}, "5 nodes (move order ← → ↑ ↓)"},
		{searchWith(trace.Settings{Depth: 1, Order: line("UDLR")}), TreeOptions{}, "5 nodes #0 start"},
		{searchOf(fiveMoves, 5, 0), TreeOptions{Root: line("U")}, "After ↑, the search finds at most 32"},
	} {
		wantWords(t, treeScene(c.tree, c.options), c.want)
	}
}

func TestAtShowsTheStackAndHidesTheFuture(t *testing.T) {
	d := must(Tree(searchOf("0 2/2 4", 2, 0), TreeOptions{Options: english, At: new(trace.ID(8))}))
	stack, pending := idsWhere(d, highlighted), idsWhere(d, func(n diagram.Node) bool { return n.Pending })
	if stack != "0 6 8" || pending != "9 10 11 16" {
		t.Errorf("the stack is %s, and %s are to come", stack, pending)
	}
	wantWords(t, must(d.Scene()), "Stack: #0 › #6 › #8; best so far: 4")
	wantWords(t, treeScene(searchOf(fiveMoves, 5, 0), TreeOptions{At: new(trace.ID(1100)), Levels: new(1)}), "340 more now at #1100")
}

func placesOfNodes(s scene.Scene) (places []scene.Point) {
	for item := range s.Flat() {
		if g, isGroup := item.(scene.Group); isGroup && g.Node != "" {
			places = append(places, g.At)
		}
	}
	return places
}

func TestFramesKeepOneLayout(t *testing.T) {
	for _, o := range []Options{english, {Printer: english.Printer, Canvas: slide}} {
		frames := must(TreeFrames(searchOf(fiveMoves, 5, trace.AllRules), TreeOptions{Options: o}))
		first := frames.Frame(0)
		if frames.Count != 22 {
			t.Errorf("%d frames, want one for each of 21 nodes and a last", frames.Count)
		}
		for i := range frames.Count {
			frame := frames.Frame(i)
			if frame.W != first.W || frame.H != first.H || !slices.Equal(placesOfNodes(frame), placesOfNodes(first)) {
				t.Errorf("frame %d has moved", i)
			}
			if found := flaws(frame); found != nil {
				t.Errorf("frame %d: %q", i, found)
			}
		}
		wantWords(t, frames.Frame(frames.Count-1), "→ ↓ ← ↑ ← makes 64")
	}
}

func TestAFrameThatPassesAFoldedBranchSaysSo(t *testing.T) {
	frames := must(TreeFrames(searchOf(fiveMoves, 5, 0), TreeOptions{Options: english, Levels: new(1)}))
	wantWords(t, frames.Frame(0), "as it enters node #0", "Stack: #0; best so far: 16")
	wantWords(t, frames.Frame(4), "passes through #1024 to #1364", "Stack: #0 › #1024 › …; best so far: 64")

	frames = must(TreeFrames(searchOf(fiveMoves, 5, 0), TreeOptions{Options: english, MaxNodes: 2}))
	wantWords(t, frames.Frame(1), "passes through #1 to #1023", "Stack: #0 › …; best so far: 32")
}

func TestParentsStandAboveTheirChildrenInOrder(t *testing.T) {
	at := placesOfNodes(treeScene(searchOf("2 0 0/0 4 0/0 0 8", 1, 0), TreeOptions{}))
	inOrder := slices.IsSortedFunc(at[1:], func(a, b scene.Point) int { return int(a.X - b.X) })
	if !inOrder || at[0].X < at[2].X || at[0].X > at[3].X || at[0].Y >= at[1].Y {
		t.Errorf("the root and its children stand at %v", at)
	}
}

func TestTheLimitCountsTheNodesThatWouldBeDrawn(t *testing.T) {
	tree := searchOf("2", 7, 0)
	if _, err := Tree(tree, TreeOptions{Options: english, MaxNodes: 5462}); !errors.Is(err, diagram.ErrTooManyNodes) {
		t.Errorf("5,462 nodes: got %v", err)
	}
	if d := must(Tree(tree, TreeOptions{Options: english, MaxNodes: 1e6, Levels: new(6)})); len(d.Nodes) != diagram.MaxNodes {
		t.Errorf("six levels have %d nodes", len(d.Nodes))
	}
}
