package diagram

import (
	"cmp"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// A Tag is a few short lines in a shape.
type Tag struct {
	Shape Shape
	Color theme.Color // of the outline and the name; grey if zero
	Name  string      // in bold, if any; a newline breaks it
	Lines []string
}

// A Shape tells kinds of tags apart without colour.
type Shape uint8

// The shapes.
const (
	Box Shape = iota
	DashedBox
	Stack // a pile of cards
	Rounded
	Slanted
	DogEared
	Octagon
	Hexagon
)

// RuleTag returns the shape and colour of a search's nth rule, from 0. After five they repeat.
func RuleTag(n int, name string) Tag {
	return Tag{Shape: Rounded + Shape(n%theme.RuleCount), Color: theme.NthRule(n), Name: name}
}

// Empty reports whether the tag has no words, and so is not drawn.
func (t Tag) Empty() bool { return t.Name == "" && len(t.Lines) == 0 }

// scene paints the tag; a highlight replaces its outline.
func (t Tag) scene(highlight theme.Color) scene.Scene {
	if t.Empty() {
		return scene.Scene{}
	}
	style, nameFont := scene.Style{Fill: theme.Panel, Stroke: theme.Line, Width: 1}, scene.Strong
	if t.Color != theme.None {
		style, nameFont = scene.Style{Fill: t.Color.Soft(), Stroke: t.Color, Width: 1.6}, nameFont.In(t.Color)
	}
	if highlight != theme.None {
		style.Stroke, style.Width = highlight, highlightWidth
	}
	var lines []scene.Scene
	if t.Name != "" {
		lines = append(lines, Lines(strings.Split(t.Name, "\n"), nameFont, scene.Middle))
	}
	for _, line := range t.Lines {
		lines = append(lines, scene.Label(line, scene.Plain))
	}
	padX := 7.0
	if t.Shape >= Rounded {
		padX = 11 // clear of the cut corners
	}
	words := scene.Column(scene.Middle, -1, lines...).Padded(padX, 2.5)
	tag := scene.Scene{Items: t.Shape.outline(words.W, words.H, style)}
	tag.Place(words, 0, 0)
	if t.Shape == Stack {
		tag.H += stackDepth
	}
	return tag
}

const stackDepth = 6

func (s Shape) outline(w, h float64, style scene.Style) []scene.Item {
	box := scene.Rect{W: w, H: h, Radius: 3, Style: style}
	polygon := func(xy ...float64) scene.Path {
		points := make([]scene.Point, len(xy)/2)
		for i := range points {
			points[i] = scene.Point{X: xy[2*i], Y: xy[2*i+1]}
		}
		return scene.Polygon(style, points...)
	}
	c := min(11, h*0.3) // how far a corner is cut
	switch s {
	case DashedBox:
		box.Dashed, box.Fill, box.Width = true, theme.Paper, max(box.Width, 1.4)
	case Stack:
		behind := func(by float64) scene.Item {
			return scene.Rect{X: by, Y: h - 3, W: w - 2*by, H: 3 + by, Radius: 3, Style: scene.Style{Fill: style.Fill, Stroke: style.Stroke, Width: 1}}
		}
		return []scene.Item{behind(stackDepth), behind(stackDepth / 2), box}
	case Rounded:
		box.Radius = 17
	case Slanted:
		return []scene.Item{polygon(c, 0, w, 0, w-c, h, 0, h)}
	case DogEared:
		return []scene.Item{polygon(0, 0, w-c, 0, w, c, w, h, 0, h), polygon(w-c, 0, w, c, w-c, c)}
	case Octagon:
		return []scene.Item{polygon(c, 0, w-c, 0, w, c, w, h-c, w-c, h, c, h, 0, h-c, 0, c)}
	case Hexagon:
		return []scene.Item{polygon(c, 0, w-c, 0, w, h/2, w-c, h, c, h, 0, h/2)}
	case Box:
	}
	return []scene.Item{box}
}

// MarkSide is the size of a mark that stands among text.
const MarkSide = 11

// Mark returns a small sign for a tag, where there is no room for its words. Each shape has its own.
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

// MarkKey returns the legend's entry for a tag's mark.
func (t Tag) MarkKey(words string) sheet.Key {
	return sheet.Key{Sample: t.Mark(MarkSide), Sign: t.Sign(), Color: t.Color, Words: words}
}

// Sign returns the character that is most like a tag's mark.
func (t Tag) Sign() string {
	return cmp.Or(map[Shape]string{Rounded: "×", Slanted: "◇", DogEared: "△", Octagon: "□"}[t.Shape], "+")
}

// SmallestMark is the size below which a cut's dot has only its rule's colour.
const SmallestMark = 7

// A Dot is the picture of a node that shows no state.
type Dot struct {
	Side float64
	Cut  Tag // if it has a colour, its mark replaces the dot
}

// Scene paints the dot.
func (d Dot) Scene(look Look) scene.Scene {
	if d.Cut.Color != theme.None && d.Side >= SmallestMark {
		return d.Cut.Mark(d.Side)
	}
	style := scene.Style{Fill: cmp.Or(d.Cut.Color, look.Highlight, theme.Muted), Stroke: theme.Paper, Width: d.Side / 10}
	return scene.Scene{W: d.Side, H: d.Side}.Boxed(style, d.Side/2)
}

// Tables returns one small cell.
func (d Dot) Tables(look Look) []Table {
	return []Table{{Rows: [][]Cell{{{Fill: cmp.Or(d.Cut.Color, look.Highlight, theme.Dim)}}}, CellSide: 8}}
}

// Swatches returns none.
func (Dot) Swatches() []Cell { return nil }
