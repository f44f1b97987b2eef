package boardview

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

func TestBarsHoldExactValuesWhateverWasCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, depth := randomBoard(rapid.Uint64().Draw(t, "seed"), 3, 2), rapid.IntRange(0, 6).Draw(t, "depth")
		tree := searchBoard(b, depth, trace.Rules(rapid.IntRange(0, int(trace.AllRules)).Draw(t, "rules")))
		bars := present(tree).bars(false, reach)
		view.Icicle(bars, view.IcicleOptions{Options: english})
		for id := range search.ID(tree.Len()) {
			want := must(reach(tree.Board(id), depth-tree.Visit(id).Depth))
			if _, labels := bars.Bar(id); !strings.HasSuffix(labels[0], " "+tileText(want)) {
				t.Fatalf("#%d is labelled %q, want the value %d", id, labels[0], want)
			}
		}
	})
}

func TestWinnersShowInEveryLevel(t *testing.T) {
	const depth = 8
	s := must(present(searchOf(fiveMoves, depth, 0)).Icicle(view.IcicleOptions{Options: english}, "", nil))
	levels := map[float64]bool{}
	for item := range s.Flat() {
		if r, isRect := item.(scene.Rect); isRect && r.Fill == theme.Accent && r.Radius == 0 {
			levels[r.Y] = true
			if r.W < 3 {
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
	_, err := present(searchOf(fiveMoves, 5, trace.AllRules)).Icicle(view.IcicleOptions{Options: english}, ByReach, fail)
	if !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}
