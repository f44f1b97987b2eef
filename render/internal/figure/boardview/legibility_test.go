package boardview

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

func everyView(b board.Board, depth int, o view.Options) map[string]scene.Scene {
	full, pruned := searchBoard(b, min(depth, 5), 0), searchBoard(b, depth, trace.AllRules)
	tree := func(t *trace.Tree, options view.TreeOptions) scene.Scene {
		options.Options = o
		return must(must(view.Tree(Present(t, o.Printer), options)).Scene())
	}
	ctx := context.Background()
	return map[string]scene.Scene{
		"tree":          tree(full, view.TreeOptions{}),
		"pruned tree":   tree(pruned, view.TreeOptions{}),
		"sideways tree": tree(pruned, view.TreeOptions{Direction: view.Rightward, Pictures: view.AllPictures}),
		"tree at":       tree(full, view.TreeOptions{At: new(search.ID(full.Len() / 3)), Direction: view.Downward}),
		"path":          Path(must(explain.Best(ctx, b, depth)), PathOptions{Options: o}),
		"own path":      Path(must(explain.Line(ctx, b, depth, line("UULDR"))), PathOptions{Options: o}),
		"icicle":        must(Present(full, o.Printer).Icicle(view.IcicleOptions{Options: o}, "", nil)),
		"pruned icicle": must(Present(pruned, o.Printer).Icicle(view.IcicleOptions{Options: o}, "", nil)),
		"dag":           must(must(view.DAG(Present(full, o.Printer), view.DAGOptions{Options: o})).Scene()),
		"pruned dag":    must(must(view.DAG(Present(pruned, o.Printer), view.DAGOptions{Options: o})).Scene()),
	}
}

func checkEveryView(t *testing.T, b board.Board, depth int, o view.Options) {
	t.Helper()
	for name, s := range everyView(b, depth, o) {
		for _, flaw := range scenetest.Flaws(s) {
			t.Errorf("%s: %s", name, flaw)
		}
		if !o.Canvas.Fixed() {
			continue
		}
		if s.W != o.Canvas.W || s.H != o.Canvas.H || s.SmallestText() < sheet.LegibleText-0.01 {
			t.Errorf("%s is %g×%g with text of %.1f px", name, s.W, s.H, s.SmallestText())
		}
	}
}

func TestNothingOverlapsAndSlidesAreLegible(t *testing.T) {
	for _, size := range []int{1, 2, 4, 8, 20} {
		for _, smallest := range []int64{2, 65536} { // the second makes six-digit tiles
			for _, lang := range []string{msg.English, msg.Korean} {
				for _, canvas := range []sheet.Canvas{{}, slide} {
					t.Run(fmt.Sprint(size, smallest, lang, canvas), func(t *testing.T) {
						checkEveryView(t, randomBoard(uint64(size), size, smallest), 5, view.Options{Printer: msg.For(lang), Canvas: canvas})
					})
				}
			}
		}
	}
}

func TestOddCanvasesDepthsAndTitles(t *testing.T) {
	b, long := randomBoard(7, 4, 2), strings.Repeat("아주 long 제목 ", 12)+strings.Repeat("W", 70)
	for name, c := range map[string]struct {
		depth  int
		title  string
		canvas sheet.Canvas
	}{
		"deep": {10, "", slide}, "deep and free": {10, "", sheet.Canvas{}}, "portrait": {5, "", sheet.Canvas{W: 1080, H: 1920}},
		"small": {5, "", sheet.Canvas{W: 1280, H: 720}}, "column": {5, "", sheet.Canvas{W: 900}},
		"tiny":       {5, "", sheet.Canvas{W: 1100, H: 800}},
		"long title": {5, long, sheet.Canvas{}}, "long title on a slide": {5, long, slide},
	} {
		t.Run(name, func(t *testing.T) {
			checkEveryView(t, b, c.depth, view.Options{Printer: english.Printer, Title: c.title, Canvas: c.canvas})
		})
	}
}
