package sheet

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

func box(w, h float64) scene.Scene {
	return scene.Scene{W: w, H: h}.Boxed(scene.Style{Fill: theme.Dim}, 0)
}

func TestAnyPictureAndWordsStayOnTheCanvas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := func(name string) string {
			return strings.TrimSpace(strings.Repeat("word 낱말 ", rapid.IntRange(0, 12).Draw(t, name)))
		}
		s := Sheet{
			Title: words("title"), Subtitle: words("subtitle"), Warning: words("warning"), Note: words("note"),
			Keys:   []Key{SignKey("×", words("key")), SignKey("=", words("key"))},
			Canvas: rapid.SampledFrom([]Canvas{{1920, 1080}, {800, 1200}, {W: 328}, {W: 900}}).Draw(t, "canvas"),
		}
		page := s.Around(box(rapid.Float64Range(10, 4000).Draw(t, "w"), rapid.Float64Range(10, 4000).Draw(t, "h")))
		if flaws := scenetest.Flaws(page); flaws != nil || page.W > s.Canvas.W+1e-6 || s.Canvas.Fixed() && (Canvas{page.W, page.H}) != s.Canvas {
			t.Fatalf("a page of %g×%g has the flaws %q", page.W, page.H, flaws)
		}
	})
}

func TestOptionsLeaveOutWordsButNeverTheWarning(t *testing.T) {
	for want, change := range map[string]func(*Sheet){
		"title subtitle warning × key note": func(*Sheet) {},
		"warning × key note":                func(s *Sheet) { s.Bare = true },
		"title subtitle warning note":       func(s *Sheet) { s.Keyless = true },
		"warning":                           func(s *Sheet) { s.Bare, s.NoLegend = true, true },
	} {
		s := Sheet{Title: "title", Subtitle: "subtitle", Warning: "warning", Keys: []Key{SignKey("×", "key")}, Note: "note"}
		change(&s)
		page := s.Around(box(100, 100))
		if got := scenetest.Words(page); got != want || page.Alt != "warning. title. subtitle. note." {
			t.Errorf("got %q with the alt text %q, want %q", got, page.Alt, want)
		}
	}
}

// A width is a reduction to a picture that wide. A negative one drops essentials.
type width float64

func (w width) DropsEssentials() bool { return w < 0 }

func TestFitTakesTheFirstLegibleOrElseTheLargestWholeFigure(t *testing.T) {
	canvas := Canvas{1920, 1080}
	for want, reductions := range map[float64][]width{1000: {3000, 1000, 500}, 900: {3000, -900, 500}, 2000: {3000, 2000, 2500, -1500}} {
		got := Fit(canvas, reductions, func(w width) []Framed { return []Framed{{Sheet{Canvas: canvas}, box(math.Abs(float64(w)), 100)}} })
		if got.Picture.W != want {
			t.Errorf("of %v it takes %g, want %g", reductions, got.Picture.W, want)
		}
	}
}
