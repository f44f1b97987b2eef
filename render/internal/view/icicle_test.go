package view

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func TestBarsHoldExactValuesWhateverWasCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, depth := randomBoard(rapid.Uint64().Draw(t, "seed"), 3, 2), rapid.IntRange(0, 6).Draw(t, "depth")
		tree := search(b, depth, trace.Rules(rapid.IntRange(0, int(trace.AllRules)).Draw(t, "rules")))
		v := must(newIcicleView(tree, IcicleOptions{Options: english, Coloring: ByReach, Reach: reach}))
		widths := make([]float64, depth+1)
		for _, bar := range v.bars {
			if widths[bar.level] += bar.width; bar.node == trace.NoNode {
				continue
			}
			if want := must(reach(tree.Board(bar.node), depth-bar.level)); bar.value != want {
				t.Fatalf("#%d has the value %d, want %d", bar.node, bar.value, want)
			}
		}
		for level, width := range widths {
			if width != 1 {
				t.Fatalf("visited and cut nodes fill %g of level %d", width, level)
			}
		}
	})
}

func TestWinnersShowInEveryLevel(t *testing.T) {
	const depth = 8
	s := must(Icicle(searchOf(fiveMoves, depth, 0), IcicleOptions{Options: english}))
	levels := map[float64]bool{}
	for item := range s.Flat() {
		if r, isRect := item.(scene.Rect); isRect && r.Fill == theme.Accent && r.Radius == 0 {
			if levels[r.Y] = true; r.W < 3 {
				t.Errorf("a winning bar is %g px wide", r.W)
			}
		}
	}
	if len(levels) != depth+1 {
		t.Errorf("winners show in %d levels", len(levels))
	}
}

func TestIcicleReportsAFailedSearch(t *testing.T) {
	failure := errors.New("out of time")
	fail := func(board.Board, int) (int64, error) { return 0, failure }
	_, err := Icicle(searchOf(fiveMoves, 5, trace.AllRules), IcicleOptions{Options: english, Coloring: ByReach, Reach: fail})
	if !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}
