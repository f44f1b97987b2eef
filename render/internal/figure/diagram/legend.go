package diagram

import (
	"cmp"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// Key returns the legend's entry for tags that look like this one.
func (t Tag) Key(words string) sheet.Key {
	key := sheet.Key{Sample: t.scene(theme.None), Sign: t.Name, Color: t.Color, Words: words}
	if key.Sign == "" {
		key.Sign = t.Lines[0]
	}
	return key
}

// EdgeKey returns the legend's entry for edges that look like e.
func EdgeKey(e Edge, words string) sheet.Key {
	sample := scene.Scene{W: 28, H: 20}
	sample.Add(scene.Polyline(e.style(), scene.Point{Y: 10}, scene.Point{X: 28, Y: 10}))
	sign := "━━"
	if e.Back {
		sample.Add(Diagram{Arrangement: Sideways}.arrowhead(scene.Point{Y: 10}, e.style().Stroke))
		sign = "←"
	}
	if e.Dashed || e.Ghost {
		sign = "- - -"
	}
	return sheet.Key{Sample: sample, Sign: sign, Color: e.Highlight, Words: words}
}

// PendingKey returns the legend's entry for pending nodes.
func PendingKey(words string) sheet.Key {
	return sheet.Key{Sample: placeholder(24, 22), Sign: pendingSign, Words: words}
}

// SwatchKeys returns the legend's entry for the values that pictures show by colour alone, if there are any.
func (d Diagram) SwatchKeys() []sheet.Key {
	var chips []scene.Scene
	for _, c := range d.swatches() {
		chips = append(chips, scene.Label(c.Text, c.Font).Padded(5, 1).Centered(22, 0).Boxed(scene.Style{Fill: c.Fill}, 3))
	}
	if chips == nil {
		return nil
	}
	widest := 600.0
	if d.Canvas.W > 0 && !d.Canvas.Fixed() {
		widest = min(widest, d.Canvas.W-40)
	}
	return []sheet.Key{{Sample: scene.Flow(scene.Middle, widest, 2, 2, chips...)}}
}

// swatches returns each swatch once. Shorter texts come first, which puts numbers in order.
func (d Diagram) swatches() (all []Cell) {
	for _, n := range d.Nodes {
		if n.Picture != nil {
			all = append(all, n.Picture.Swatches()...)
		}
	}
	slices.SortFunc(all, func(a, b Cell) int { return cmp.Or(len(a.Text)-len(b.Text), cmp.Compare(a.Text, b.Text)) })
	const most = 24
	all = slices.Compact(all)
	return all[:min(len(all), most)]
}
