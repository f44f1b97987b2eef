package boardview

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func onCanvas(w, h float64) view.Options {
	return view.Options{Printer: english.Printer, Canvas: sheet.Canvas{W: w, H: h}}
}

func TestLevelsThatAreAskedForAreWhole(t *testing.T) {
	tree, sparse := searchOf(fiveMoves, 5, 0), searchBoard(randomBoard(1, 4, 2), 5, 0)
	for levels := range 4 {
		d := must(view.Tree(present(tree), view.TreeOptions{Options: english, Levels: &levels}))
		if want := int(trace.FullSize(levels)); len(d.Nodes) != want {
			t.Errorf("%d levels of the tree have %d nodes, want %d", levels, len(d.Nodes), want)
		}
		got := must(view.DAG(present(sparse), view.DAGOptions{Options: english, Levels: &levels}))
		want := must(view.DAG(present(sparse), view.DAGOptions{Options: english, Levels: &levels, MaxNodes: diagram.MaxNodes}))
		if len(got.Nodes) != len(want.Nodes) {
			t.Errorf("%d levels of the DAG have %d boards, want %d", levels, len(got.Nodes), len(want.Nodes))
		}
	}
	if d := must(view.Tree(present(tree), view.TreeOptions{Options: english, Levels: new(4)})); len(d.Nodes) > 21 {
		t.Errorf("four levels are not folded: %d nodes", len(d.Nodes))
	}
}

func TestAHopelessCanvasKeepsTheLineAndItsNumbers(t *testing.T) {
	tree := searchOf(fiveMoves, 5, 0)
	for _, o := range []view.Options{onCanvas(800, 450), onCanvas(400, 300)} {
		for _, d := range []diagram.Diagram{must(view.Tree(present(tree), view.TreeOptions{Options: o})), must(view.DAG(present(tree), view.DAGOptions{Options: o}))} {
			if got := idsWhere(d, highlighted); got != "0 1024 1110 1153 1154 1157" || d.SwatchKeys() != nil || d.Keyless {
				t.Errorf("on %v the line is %s, the colour key is %v, and keyless is %t", o.Canvas, got, d.SwatchKeys(), d.Keyless)
			}
		}
		e := must(explain.Best(context.Background(), tree.Board(trace.Root), 5))
		scenetest.WantWords(t, Path(e, PathOptions{Options: o}), "16 8 2 16 16 2 16", "→ 64")
	}
}

func TestNothingOverlapsOnAHopelessCanvas(t *testing.T) {
	for _, o := range []view.Options{onCanvas(1000, 700), onCanvas(400, 300)} {
		for name, s := range everyView(randomBoard(7, 4, 2), 5, o) {
			if found := scenetest.Flaws(s); found != nil {
				t.Errorf("%s on %v: %q", name, o.Canvas, found)
			}
		}
	}
}

func TestASmallIcicleDropsItsNote(t *testing.T) {
	s := must(present(searchOf(fiveMoves, 5, 0)).Icicle(view.IcicleOptions{Options: onCanvas(800, 450)}, "", nil))
	if s.SmallestText() < sheet.LegibleText-0.01 {
		t.Errorf("the text is %.1f px", s.SmallestText())
	}
}

func TestASlideIsUsedWell(t *testing.T) {
	o := onCanvas(slide.W, slide.H)
	scenetest.WantWords(t, treeScene(searchOf("0 2/2 4", 2, 0), view.TreeOptions{Options: o}), "all 21 nodes are shown")
	if d := must(view.Tree(present(searchOf("0 2/2 0", 5, 0)), view.TreeOptions{Options: o})); len(d.Nodes) < 13 {
		t.Errorf("a line of two moves has only %d nodes around it", len(d.Nodes))
	}
	for _, size := range []int{4, 6, 8, 20} {
		e := must(explain.Line(context.Background(), randomBoard(3, size, 2), 5, line("LURDL")))
		scenetest.WantWords(t, Path(e, PathOptions{Options: o}), fmt.Sprint("↑ ", e.Steps[4].Options[board.Up]))
	}
	e := must(explain.Best(context.Background(), must(board.Parse("131072 0 0 131072/0 512 0 0/0 0 0 0/0 0 0 0")), 5))
	scenetest.WantWords(t, Path(e, PathOptions{Options: o}), "512")
}

func TestALoneSiblingIsNotAGroup(t *testing.T) {
	d := must(view.Tree(present(searchOf(fiveMoves, 5, 0)), view.TreeOptions{Options: onCanvas(1280, 720)}))
	if !slices.ContainsFunc(d.Nodes, func(n diagram.Node) bool { return n.ID == "" }) {
		t.Fatal("the canvas is too large to need groups")
	}
	scenetest.WantWords(t, must(d.Scene()), "#1158 → max 64", "1,356 of 1,365 nodes are not shown")
}

func TestAStripKeepsLongNumbersOnAPhone(t *testing.T) {
	e := must(explain.Best(context.Background(), must(board.Parse("524288 0 0 524288/0 512 0 0/0 0 0 0/0 0 0 0")), 5))
	s := Path(e, PathOptions{Options: onCanvas(340, 0)})
	if scenetest.WantWords(t, s, "512"); s.W > 340 || scenetest.Flaws(s) != nil {
		t.Errorf("the strip is %g wide, with the flaws %q", s.W, scenetest.Flaws(s))
	}
}

func TestASmallTreeFillsItsSlide(t *testing.T) {
	for depth, least := range map[int]float64{1: 48, 2: sheet.LegibleText} {
		s := treeScene(searchOf("0 2/2 4", depth, 0), view.TreeOptions{Options: view.Options{Canvas: slide, Bare: true, NoLegend: true}, Levels: &depth})
		if s.SmallestText() < least {
			t.Errorf("at depth %d the text is %.1f px", depth, s.SmallestText())
		}
	}
}

func TestATreeFitsAPhone(t *testing.T) {
	for _, size := range []int{2, 4, 8, 20} {
		s := treeScene(searchBoard(randomBoard(5, size, 2), 5, trace.AllRules), view.TreeOptions{Options: view.Options{Canvas: sheet.Canvas{W: 328}, Bare: true}})
		if s.W > 328 || s.SmallestText() < 10 || scenetest.Flaws(s) != nil {
			t.Errorf("size %d is %g wide, with text of %.1f px and the flaws %q", size, s.W, s.SmallestText(), scenetest.Flaws(s))
		}
	}
}
