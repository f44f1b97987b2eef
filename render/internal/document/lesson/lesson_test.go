package lesson

import (
	"regexp"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func explained(t *testing.T, example string) explanation {
	t.Helper()
	e := must(examples.Named(example))
	return explanation{writer{english}, must(explain.Best(t.Context(), e.Board, e.Settings.Depth))}
}

func TestARunOfForcedMovesIsToldOnce(t *testing.T) {
	steps := explained(t, "five-moves").Steps()
	if want := "every move up to the fourth:** play anything else, and you can make no more than 32."; !strings.HasSuffix(steps[0].Choice, want) {
		t.Errorf("the first move says %q, want %q", steps[0].Choice, want)
	}
	for _, step := range steps[1:4] {
		if step.Choice != "" {
			t.Errorf("%s says again: %s", step.Heading, step.Choice)
		}
	}
}

func TestAMergeTreeAddsUpAndFitsAPhone(t *testing.T) {
	deep := explanation{writer{korean}, must(explain.Best(t.Context(), randomBoard(3, 12, 1), 8))}
	for _, w := range []explanation{explained(t, "five-moves"), explained(t, "large"), deep} {
		var check func(n *mergeNode)
		check = func(n *mergeNode) {
			if b, _ := w.boardAfter(w.Shortest, n.move); b.At(n.cell) != n.tile {
				t.Errorf("after move %d, %v holds %d and not %d", n.move, n.cell, b.At(n.cell), n.tile)
			}
			for _, parent := range n.parents {
				if 2*parent.tile != n.tile {
					t.Errorf("%s is made of %s", n.label(), parent.label())
				}
				check(parent)
			}
		}
		root, _ := w.mergeTreeFrom(0)
		check(root)
		for _, width := range []float64{page.PhoneWidth, page.ColumnWidth} {
			picture := must(w.MergeTree().Figure.Draw(width))
			if flaws := scenetest.Flaws(picture); root.tile != w.Answer || picture.W > width || flaws != nil {
				t.Errorf("the tree of %d is %g wide in %g, with the flaws %v", root.tile, picture.W, width, flaws)
			}
		}
	}
}

func TestAPostShowsOnlyCutsThatItsCodeMakes(t *testing.T) {
	w := walkthrough(t, must(board.Parse("2 0 2 4/4 4 0 8/0 2 8 16/2 0 4 2")), trace.Settings{Depth: 5, Prune: trace.AllRules})
	text := markdown(t, must(Post(english, "", w, "python")))
	if strings.Contains(text, "A search with") || strings.Count(text, "For example, take") != 3 || strings.Count(text, "never gets to use") != 2 {
		t.Errorf("the post is:\n%s", text)
	}
}

func TestKoreanProseCountsMovesOneWay(t *testing.T) {
	w := walkthrough(t, explained(t, "five-moves").Board, trace.Settings{Depth: 5, Style: trace.Rotate})
	text := markdown(t, Report(korean, "", w.Tree, w.Explanation, w.Pruning))
	if slip := regexp.MustCompile(`.*(\d번째|올바르게 탐색).*`).FindString(text); slip != "" || !strings.Contains(text, "첫 번째 이동") {
		t.Errorf("found %q", slip)
	}
}
