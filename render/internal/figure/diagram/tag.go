package diagram

import (
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// A Tag is a few short lines in a shape.
type Tag struct {
	Shape Shape
	Color theme.Color // of the outline and the name; grey if zero
	Name  string      // a bold first line, if any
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

// RuleTag gives the shape and colour of a search's nth rule, from 0. After five they repeat.
func RuleTag(n int, name string) Tag {
	return Tag{Shape: Rounded + Shape(n%theme.RuleCount), Color: theme.NthRule(n), Name: name}
}

func (t Tag) empty() bool { return t.Name == "" && len(t.Lines) == 0 }

// scene paints the tag; a highlight replaces its outline.
func (t Tag) scene(highlight theme.Color) scene.Scene {
	if t.empty() {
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
		lines = append(lines, scene.Label(t.Name, nameFont))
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
