package view

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func everyView(b board.Board, depth int, o Options) map[string]scene.Scene {
	full, pruned := search(b, min(depth, 5), 0), search(b, depth, trace.AllRules)
	tree := func(t *trace.Tree, options TreeOptions) scene.Scene {
		options.Options = o
		return must(must(Tree(t, options)).Scene())
	}
	ctx := context.Background()
	return map[string]scene.Scene{
		"tree":          tree(full, TreeOptions{}),
		"pruned tree":   tree(pruned, TreeOptions{}),
		"sideways tree": tree(pruned, TreeOptions{Heading: Rightward, Boards: AllBoards}),
		"tree at":       tree(full, TreeOptions{At: new(trace.ID(full.Len() / 3)), Heading: Downward}),
		"path":          Path(must(explain.Best(ctx, b, depth)), PathOptions{Options: o}),
		"own path":      Path(must(explain.Line(ctx, b, depth, line("UULDR"))), PathOptions{Options: o}),
		"icicle":        must(Icicle(full, IcicleOptions{Options: o})),
		"pruned icicle": must(Icicle(pruned, IcicleOptions{Options: o})),
		"dag":           must(must(DAG(full, DAGOptions{Options: o})).Scene()),
		"pruned dag":    must(must(DAG(pruned, DAGOptions{Options: o})).Scene()),
	}
}

func checkEveryView(t *testing.T, b board.Board, depth int, o Options) {
	t.Helper()
	for name, s := range everyView(b, depth, o) {
		for _, flaw := range flaws(s) {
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
						checkEveryView(t, randomBoard(uint64(size), size, smallest), 5, Options{Printer: msg.For(lang), Canvas: canvas})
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
			checkEveryView(t, b, c.depth, Options{Printer: english.Printer, Title: c.title, Canvas: c.canvas})
		})
	}
}

func TestFlawsAreNoticed(t *testing.T) {
	word := scene.Label("overflow", scene.Plain)
	var collided, burst scene.Scene
	collided.Place(word, 0, 0)
	collided.Place(word, 20, 4)
	burst.Place(word, 0, 0)
	burst.Add(scene.Rect{W: word.W / 2, H: word.H, Style: scene.Style{Fill: theme.Dim}})
	clipped := word
	clipped.W /= 2
	for want, s := range map[string]scene.Scene{"overlaps": collided, "crosses": burst, "leaves": clipped} {
		if found := flaws(s); len(found) != 1 || !strings.Contains(found[0], want) {
			t.Errorf("found %q, want one that %s", found, want)
		}
	}
}
