package raster

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

func TestRepaintingWhatChangedIsLikePaintingAll(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) scene.Point {
		coordinate := func() float64 { return float64(rapid.IntRange(0, 1900).Draw(t, "at")*37%1900)/10 - 20 }
		return scene.Point{X: coordinate(), Y: coordinate()}
	})
	item := rapid.Custom(func(t *rapid.T) scene.Item {
		at, color := point.Draw(t, "point"), rapid.SampledFrom([]theme.Color{theme.Ink, theme.Accent, theme.Paper}).Draw(t, "colour")
		curve := scene.Polyline(scene.Style{Stroke: color, Width: 9}, at)
		curve.CurveTo(point.Draw(t, "c1"), point.Draw(t, "c2"), point.Draw(t, "to"))
		return rapid.SampledFrom([]scene.Item{
			curve, scene.Rect{X: at.X, Y: at.Y, W: 40, H: 25, Radius: 4, Style: scene.Style{Fill: color, Stroke: theme.Line, Width: 3}},
			scene.Text{At: at, Align: scene.Middle, Words: "jÅ가g", Font: scene.Font{Size: 30, Color: color}},
		}).Draw(t, "item")
	})
	rapid.Check(t, func(r *rapid.T) {
		frame := scene.Scene{W: 150, H: 130}
		all, s := rapid.SliceOfN(item, 4, 4).Draw(r, "items"), newScreen(newCanvas(frame, theme.Light, 1))
		for _, order := range [][]int{{0, 1, 2}, {0, 2}, {2, 0}, {2, 0, 3}, {}} {
			frame.Items = nil
			for _, i := range order {
				frame.Add(all[i])
			}
			whole := newCanvas(frame, theme.Light, 1)
			whole.clear(whole.picture.Rect)
			if whole.paint(t.Context(), slices.Values(frame.Items)) != nil || s.show(t.Context(), frame) != nil || !bytes.Equal(s.shown.Pix, whole.picture.Pix) {
				r.Fatalf("the frame with the items %v differs", order)
			}
		}
	})
}
