package view

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func onCanvas(w, h float64) Options {
	return Options{Printer: english.Printer, Canvas: sheet.Canvas{W: w, H: h}}
}

func TestLevelsThatAreAskedForAreWhole(t *testing.T) {
	tree, sparse := searchOf(fiveMoves, 5, 0), search(randomBoard(1, 4, 2), 5, 0)
	for levels := range 4 {
		d := must(Tree(tree, TreeOptions{Options: english, Levels: &levels}))
		if want := int(trace.FullSize(levels)); len(d.Nodes) != want {
			t.Errorf("%d levels of the tree have %d nodes, want %d", levels, len(d.Nodes), want)
		}
		got := must(DAG(sparse, DAGOptions{Options: english, Levels: &levels}))
		want := must(DAG(sparse, DAGOptions{Options: english, Levels: &levels, MaxNodes: diagram.MaxNodes}))
		if len(got.Nodes) != len(want.Nodes) {
			t.Errorf("%d levels of the DAG have %d boards, want %d", levels, len(got.Nodes), len(want.Nodes))
		}
	}
	if d := must(Tree(tree, TreeOptions{Options: english, Levels: new(4)})); len(d.Nodes) > usualNodes {
		t.Errorf("four levels are not folded: %d nodes", len(d.Nodes))
	}
}

func TestAHopelessCanvasKeepsTheLineAndItsNumbers(t *testing.T) {
	tree := searchOf(fiveMoves, 5, 0)
	for _, o := range []Options{onCanvas(800, 450), onCanvas(400, 300)} {
		for _, d := range []diagram.Diagram{must(Tree(tree, TreeOptions{Options: o})), must(DAG(tree, DAGOptions{Options: o}))} {
			if got := idsWhere(d, highlighted); got != "0 1024 1110 1153 1154 1157" || d.Boards.NoNumbers || d.Keyless {
				t.Errorf("on %v the line is %s, the boards are %+v, and keyless is %t", o.Canvas, got, d.Boards, d.Keyless)
			}
		}
		e := must(explain.Best(context.Background(), tree.Board(trace.Root), 5))
		wantWords(t, Path(e, PathOptions{Options: o}), "16 8 2 16 16 2 16", "→ 64")
	}
}

func TestNothingOverlapsOnAHopelessCanvas(t *testing.T) {
	for _, o := range []Options{onCanvas(1000, 700), onCanvas(400, 300)} {
		for name, s := range everyView(randomBoard(7, 4, 2), 5, o) {
			if found := flaws(s); found != nil {
				t.Errorf("%s on %v: %q", name, o.Canvas, found)
			}
		}
	}
}

func TestASmallIcicleDropsItsNote(t *testing.T) {
	s := must(Icicle(searchOf(fiveMoves, 5, 0), IcicleOptions{Options: onCanvas(800, 450)}))
	if s.SmallestText() < sheet.LegibleText-0.01 {
		t.Errorf("the text is %.1f px", s.SmallestText())
	}
}

func TestASlideIsUsedWell(t *testing.T) {
	o := onCanvas(slide.W, slide.H)
	wantWords(t, treeScene(searchOf("0 2/2 4", 2, 0), TreeOptions{Options: o}), "all 21 nodes are shown")
	if d := must(Tree(searchOf("0 2/2 0", 5, 0), TreeOptions{Options: o})); len(d.Nodes) < 13 {
		t.Errorf("a line of two moves has only %d nodes around it", len(d.Nodes))
	}
	for _, size := range []int{4, 6, 8, 20} {
		e := must(explain.Line(context.Background(), randomBoard(3, size, 2), 5, line("LURDL")))
		wantWords(t, Path(e, PathOptions{Options: o}), fmt.Sprint("↑ ", e.Steps[4].Options[board.Up]))
	}
	e := must(explain.Best(context.Background(), must(board.Parse("131072 0 0 131072/0 512 0 0/0 0 0 0/0 0 0 0")), 5))
	wantWords(t, Path(e, PathOptions{Options: o}), "512")
}

func TestALoneSiblingIsNotAGroup(t *testing.T) {
	d := must(Tree(searchOf(fiveMoves, 5, 0), TreeOptions{Options: onCanvas(1280, 720)}))
	if !slices.ContainsFunc(d.Nodes, func(n diagram.Node) bool { return n.ID == "" }) {
		t.Fatal("the canvas is too large to need groups")
	}
	wantWords(t, must(d.Scene()), "#1158 → max 64", "1,356 of 1,365 nodes are not shown")
}

func TestAStripKeepsLongNumbersOnAPhone(t *testing.T) {
	e := must(explain.Best(context.Background(), must(board.Parse("524288 0 0 524288/0 512 0 0/0 0 0 0/0 0 0 0")), 5))
	s := Path(e, PathOptions{Options: onCanvas(340, 0)})
	if wantWords(t, s, "512"); s.W > 340 || flaws(s) != nil {
		t.Errorf("the strip is %g wide, with the flaws %q", s.W, flaws(s))
	}
}
