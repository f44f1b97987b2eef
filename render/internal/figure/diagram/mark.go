package diagram

import (
	"cmp"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// MarkSide is the size of a mark that stands among text.
const MarkSide = 11

// Mark gives a small sign for a tag, where there is no room for its words. Each shape has its own.
func (t Tag) Mark(side float64) scene.Scene {
	mark, style := scene.Scene{W: side, H: side}, scene.Style{Stroke: t.Color, Width: side / 5.5}
	at := func(x, y float64) scene.Point { return scene.Point{X: x * side, Y: y * side} }
	switch t.Shape {
	case Rounded:
		mark.Add(scene.Polyline(style, at(0.1, 0.1), at(0.9, 0.9)), scene.Polyline(style, at(0.9, 0.1), at(0.1, 0.9)))
	case Slanted:
		mark.Add(scene.Polygon(style, at(0.5, 0.05), at(0.95, 0.5), at(0.5, 0.95), at(0.05, 0.5)))
	case DogEared:
		mark.Add(scene.Polygon(style, at(0.5, 0.1), at(0.95, 0.9), at(0.05, 0.9)))
	case Octagon:
		mark.Add(scene.Polygon(style, at(0.12, 0.12), at(0.88, 0.12), at(0.88, 0.88), at(0.12, 0.88)))
	default:
		mark.Add(scene.Polyline(style, at(0.5, 0), at(0.5, 1)), scene.Polyline(style, at(0, 0.5), at(1, 0.5)))
	}
	return mark
}

// MarkKey gives the legend's entry for a tag's mark.
func (t Tag) MarkKey(words string) sheet.Key {
	return sheet.Key{Sample: t.Mark(MarkSide), Sign: t.Sign(), Color: t.Color, Words: words}
}

// Sign gives the character that is most like a tag's mark.
func (t Tag) Sign() string {
	return cmp.Or(map[Shape]string{Rounded: "×", Slanted: "◇", DogEared: "△", Octagon: "□"}[t.Shape], "+")
}

// A Dot is the picture of a node that shows no state.
type Dot struct {
	Side float64
	Cut  Tag // if it has a colour, its mark replaces the dot
}

// Scene paints the dot.
func (d Dot) Scene(look Look) scene.Scene {
	const smallestMark = 7
	if d.Cut.Color != theme.None && d.Side >= smallestMark {
		return d.Cut.Mark(d.Side)
	}
	style := scene.Style{Fill: cmp.Or(d.Cut.Color, look.Highlight, theme.Muted), Stroke: theme.Paper, Width: d.Side / 10}
	return scene.Scene{W: d.Side, H: d.Side}.Boxed(style, d.Side/2)
}

// Tables gives one small cell.
func (d Dot) Tables(look Look) []Table {
	return []Table{{Rows: [][]Cell{{{Fill: cmp.Or(d.Cut.Color, look.Highlight, theme.Dim)}}}, CellSide: 8}}
}

// Swatches gives none.
func (Dot) Swatches() []Cell { return nil }
