package boardview

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

func treeScene(t *trace.Tree, o view.TreeOptions) scene.Scene {
	o.Printer = english.Printer
	return must(must(view.Tree(present(t), o)).Scene())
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

func TestTheLineAndItsSiblingsAreTheDefault(t *testing.T) {
	d := must(view.Tree(present(searchOf(fiveMoves, 5, 0)), view.TreeOptions{Options: english}))
	if got := idsWhere(d, highlighted); len(d.Nodes) != 21 || got != "0 1024 1110 1153 1154 1157" {
		t.Errorf("%d nodes, of which %s are highlighted", len(d.Nodes), got)
	}
	scenetest.WantWords(t, must(d.Scene()), "→ ↓ ← ↑ ← makes 64", "#1 ↑", "340 more max 32", "1,344 of 1,365 nodes are not shown")
}

func TestAPrunedTreeFitsASlideWhole(t *testing.T) {
	tree := searchOf("0 0 0/4 0 0/8 4 0", 3, trace.RulesOf(trace.Noop, trace.Seen, trace.Bound))
	scenetest.WantWords(t, treeScene(tree, view.TreeOptions{Options: view.Options{Canvas: slide}}),
		"85 nodes become 17", "all 17 nodes are shown", "#3 ↓ 4 8 4 seen same as #0", "#9 → 8 8 bound 8×2 ≤ 16", "#10 ↓ 4 8 4 noop")
}

func TestTitlesTellTheTruth(t *testing.T) {
	for _, c := range []struct {
		tree       *trace.Tree
		root, path board.Line
		want       string
	}{
		{searchOf("2 4/4 2", 5, 0), nil, nil, "5 moves cannot improve on the starting 4"},
		{searchOf("8", 1, 0), nil, nil, "One move cannot improve on the starting 8"},
		{searchOf("2 2/0 0", 0, 0), nil, nil, "With no moves, the answer is the starting 2"},
		{searchOf("0 0/0 0", 5, 0), nil, nil, "The board is empty"},
		{searchOf("0 4/2 2", 5, trace.AllRules), nil, nil, "shortest winning line visited"},
		{searchOf("0 4/2 2", 5, trace.AllRules), nil, line("LU"), "← ↑ is cut by pairs at #19"},
		{searchOf(fiveMoves, 5, 0), nil, line("RDULL"), "→ ↓ ↑ ← ← reaches 32; the answer is 64"},
		{searchOf(fiveMoves, 5, 0), nil, line("RDL"), "→ ↓ ← reaches 32, on the way to 64"},
		{searchWith(trace.Settings{Depth: 1, Style: trace.Rotate}), nil, nil, "makes 32 (rotate style)"},
		{searchWith(trace.Settings{Depth: 1, Order: line("LRUD")}), nil, nil, "makes 32 (move order ← → ↑ ↓)"},
		{searchWith(trace.Settings{Depth: 1, Order: line("UDLR")}), nil, nil, "makes 32 #0 start"},
		{searchOf(fiveMoves, 5, 0), line("U"), nil, "After ↑, the search finds at most 32"},
	} {
		p := must(present(c.tree).Within(c.root, c.path))
		scenetest.WantWords(t, must(must(view.Tree(p, view.TreeOptions{Options: english})).Scene()), c.want)
	}
}

func TestAtShowsTheStackAndHidesTheFuture(t *testing.T) {
	d := must(view.Tree(present(searchOf("0 2/2 4", 2, 0)), view.TreeOptions{Options: english, At: new(search.ID(8))}))
	stack, pending := idsWhere(d, highlighted), idsWhere(d, func(n diagram.Node) bool { return n.Pending })
	if stack != "0 6 8" || pending != "9 10 11 16" {
		t.Errorf("the stack is %s, and %s are to come", stack, pending)
	}
	scenetest.WantWords(t, must(d.Scene()), "Stack: #0 › #6 › #8; best so far: 4")
	scenetest.WantWords(t, treeScene(searchOf(fiveMoves, 5, 0), view.TreeOptions{At: new(search.ID(1100)), Levels: new(1)}), "340 more now at #1100")
}

func TestFramesKeepOneLayout(t *testing.T) {
	for _, o := range []view.Options{english, {Printer: english.Printer, Canvas: slide}} {
		frames := must(view.TreeFrames(present(searchOf(fiveMoves, 5, trace.AllRules)), view.TreeOptions{Options: o}))
		first := frames.Frame(0)
		if frames.Count != 42 {
			t.Errorf("%d frames, want one for each of 21 nodes and 20 returns, and a last", frames.Count)
		}
		for i := range frames.Count {
			frame := frames.Frame(i)
			if frame.W != first.W || frame.H != first.H || !slices.Equal(scenetest.NodePlaces(frame), scenetest.NodePlaces(first)) {
				t.Errorf("frame %d has moved", i)
			}
			if found := scenetest.Flaws(frame); found != nil {
				t.Errorf("frame %d: %q", i, found)
			}
		}
		scenetest.WantWords(t, frames.Frame(frames.Count-1), "→ ↓ ← ↑ ← makes 64")
	}
}

func TestAFrameThatPassesAFoldedBranchSaysSo(t *testing.T) {
	frames := must(view.TreeFrames(present(searchOf(fiveMoves, 5, 0)), view.TreeOptions{Options: english, Levels: new(1)}))
	scenetest.WantWords(t, frames.Frame(0), "as it enters node #0", "Stack: #0; best so far: 16")
	scenetest.WantWords(t, frames.Frame(4), "#342 returns, and the search is back at #0", "Stack: #0; best so far: 32")
	scenetest.WantWords(t, frames.Frame(7), "passes through #1024 to #1364", "Stack: #0 › #1024 › …; best so far: 64")

	frames = must(view.TreeFrames(present(searchOf(fiveMoves, 5, 0)), view.TreeOptions{Options: english, MaxNodes: 2}))
	scenetest.WantWords(t, frames.Frame(1), "passes through #1 to #1023", "Stack: #0 › …; best so far: 32")
}

func TestParentsStandAboveTheirChildrenInOrder(t *testing.T) {
	at := scenetest.NodePlaces(treeScene(searchOf("2 0 0/0 4 0/0 0 8", 1, 0), view.TreeOptions{}))
	inOrder := slices.IsSortedFunc(at[1:], func(a, b scene.Point) int { return int(a.X - b.X) })
	if !inOrder || at[0].X < at[2].X || at[0].X > at[3].X || at[0].Y >= at[1].Y {
		t.Errorf("the root and its children stand at %v", at)
	}
}

func TestTheLimitCountsTheNodesThatWouldBeDrawn(t *testing.T) {
	tree := searchOf("2", 7, 0)
	if _, err := view.Tree(present(tree), view.TreeOptions{Options: english, MaxNodes: 5462}); !errors.Is(err, diagram.ErrTooManyNodes) {
		t.Errorf("5,462 nodes: got %v", err)
	}
	if d := must(view.Tree(present(tree), view.TreeOptions{Options: english, MaxNodes: 1e6, Levels: new(6)})); len(d.Nodes) != diagram.MaxNodes {
		t.Errorf("six levels have %d nodes", len(d.Nodes))
	}
}

func TestFoldingKeepsACutByEachRule(t *testing.T) {
	for _, c := range []struct {
		tree    *trace.Tree
		options view.TreeOptions
	}{
		{searchOf(prunes, 3, trace.RulesOf(trace.Seen)), view.TreeOptions{Options: onCanvas(950, 900)}},
		{searchOf(prunes, 3, trace.RulesOf(trace.Seen)), view.TreeOptions{Options: onCanvas(700, 500)}},
		{searchOf(fiveMoves, 5, trace.AllRules), view.TreeOptions{Options: onCanvas(slide.W, slide.H), Pictures: view.AllPictures, Direction: view.Downward}},
		{searchOf(fiveMoves, 7, trace.AllRules), view.TreeOptions{Options: onCanvas(328, 0)}},
	} {
		d := must(view.Tree(present(c.tree), c.options))
		shown := map[string]bool{}
		for _, n := range d.Nodes {
			shown[n.Tag.Name] = true
			for _, remark := range n.Remarks {
				shown[remark.Mark.Name] = true
			}
		}
		for n := range c.tree.All() {
			rule := n.Cut.Rule
			if rule != trace.NoRule && !shown[rule.String()] {
				t.Fatalf("on %v no cut by %s is drawn", c.options.Canvas, rule)
			}
		}
	}
}

func TestAFalseLineIsNotShownAsWinning(t *testing.T) {
	tree := new(trace.Tree)
	must(0, must(mistake.Named("double-merge")).Search(t.Context(), must(board.Parse("0 4 0/2 4 2/0 4 0")), trace.Settings{Depth: 5}, tree))
	p := must(present(tree).Judged(reach))
	d := must(view.Tree(p, view.TreeOptions{Options: english}))
	wrong := idsWhere(d, func(n diagram.Node) bool { return n.Tag.Name == "wrong move" })
	if blue := idsWhere(d, highlighted); wrong != "749" || blue != "" {
		t.Errorf("%q are marked as wrong, and %q as winning", wrong, blue)
	}
	scenetest.WantWords(t, must(d.Scene()), "This search answers 16, but the true answer is 8")

	s, _, err := must(p.Within(nil, line("LURUL"))).FaultyLine(english)
	scenetest.WantWords(t, must(s, err), "makes 8 and not 16", "#749 ↑ 8 8 wrong move #752 ← 16")
}

func TestGhostsOfAllRulesShareOneLayout(t *testing.T) {
	for _, o := range []view.Options{english, onCanvas(slide.W, slide.H)} {
		whole, places := present(searchOf(prunes, 3, 0)), []scene.Point(nil)
		for _, rules := range []trace.Rules{0, trace.RulesOf(trace.Seen), trace.RulesOf(trace.Noop, trace.Seen, trace.Bound)} {
			tree := searchOf(prunes, 3, rules)
			d := must(view.Ghost(present(tree), whole, view.TreeOptions{Options: o}))
			s := must(d.Scene())
			visited := scenetest.NodePlaces(s)
			if rules == 0 {
				places = visited
			}
			var want []scene.Point
			for i, n := range d.Nodes {
				if !n.Ghost {
					want = append(want, places[i])
				}
			}
			if len(d.Nodes) != 85 || len(visited) != tree.Len() || !slices.Equal(visited, want) || scenetest.Flaws(s) != nil {
				t.Errorf("with %s, %d of %d nodes are solid, want %d; they moved: %t; flaws: %q",
					rules, len(visited), len(d.Nodes), tree.Len(), !slices.Equal(visited, want), scenetest.Flaws(s))
			}
		}
	}
}

func TestTheCodeFollowsTheSearch(t *testing.T) {
	program := present(searchOf(prunes, 3, trace.RulesOf(trace.Noop, trace.Seen))).Code()
	for id, want := range map[search.ID]string{1: "for dir in", 2: "if noop", 3: "if seen", 5: "best = max", 6: "if movesLeft == 0"} {
		if got := program.Lines[program.Entered(id)]; !strings.Contains(got, want) {
			t.Errorf("#%d lights %q, want %q", id, got, want)
		}
	}
}
