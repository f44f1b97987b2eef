// Package scenetest lets tests read a picture: its words, and whatever overlaps in it.
package scenetest

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/paint/font"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

type box struct {
	name                     string
	left, top, right, bottom float64
}

func (b box) overlaps(o box) bool {
	const slack = 0.05
	return b.left+slack < o.right && o.left+slack < b.right && b.top+slack < o.bottom && o.top+slack < b.bottom
}

func (b box) including(p scene.Point) box {
	return box{b.name, min(b.left, p.X), min(b.top, p.Y), max(b.right, p.X), max(b.bottom, p.Y)}
}

func emptyBox(name string) box {
	return box{name, math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
}

// inkOf returns the box around a text's glyphs.
func inkOf(t scene.Text) box {
	ink, pen, scale := emptyBox(fmt.Sprintf("the text %q", t.Words)), t.Origin(), t.Size/font.Em
	for _, r := range t.Words {
		glyph := t.Face().Glyph(r)
		if bounds := glyph.Outline.Bounds(); len(glyph.Outline) > 0 {
			ink = ink.including(scene.Point{X: pen.X + float64(bounds.Min.X)/64*scale, Y: pen.Y + float64(bounds.Min.Y)/64*scale})
			ink = ink.including(scene.Point{X: pen.X + float64(bounds.Max.X)/64*scale, Y: pen.Y + float64(bounds.Max.Y)/64*scale})
		}
		pen.X += glyph.Advance * scale
	}
	return ink
}

// pointsAlong returns points of a path that lie a few pixels apart, and their bounds.
func pointsAlong(p scene.Path) (points []scene.Point, bounds box) {
	var start, at scene.Point
	bounds = emptyBox("a shape")
	for _, step := range p.Steps {
		switch step.Verb {
		case scene.Move:
			start, at = step.To, step.To
			continue
		case scene.Close:
			step.To = start
			fallthrough
		case scene.Line:
			step.C1, step.C2 = at, step.To
		case scene.Curve:
		}
		count := 2 + int(math.Hypot(step.To.X-at.X, step.To.Y-at.Y)/4)
		for i := range count + 1 {
			t := float64(i) / float64(count)
			a, b, c, d := (1-t)*(1-t)*(1-t), 3*t*(1-t)*(1-t), 3*t*t*(1-t), t*t*t
			point := scene.Point{X: a*at.X + b*step.C1.X + c*step.C2.X + d*step.To.X, Y: a*at.Y + b*step.C1.Y + c*step.C2.Y + d*step.To.Y}
			points, bounds = append(points, point), bounds.including(point)
		}
		at = step.To
	}
	return points, bounds
}

// Flaws lists what overlaps in a picture: texts with each other, nodes with each other,
// and a text with any edge or outline, which is how one that leaves its box shows.
func Flaws(s scene.Scene) (found []string) {
	var texts, nodes []box
	var paths []scene.Path
	for item := range s.Flat() {
		switch item := item.(type) {
		case scene.Text:
			texts = append(texts, inkOf(item))
			if missing := font.Missing(item.Words); missing != "" {
				found = append(found, "the font lacks "+missing)
			}
		case scene.Group:
			if item.Node != "" {
				nodes = append(nodes, box{"node #" + item.Node, item.At.X, item.At.Y, item.At.X + item.W*item.Scale, item.At.Y + item.H*item.Scale})
			}
		case scene.Rect:
			if item.Stroke != theme.None || item.Fill != theme.None {
				paths = append(paths, item.Outline())
			}
		case scene.Path:
			paths = append(paths, item)
		}
	}
	return append(append(append(found, collisions(s, texts)...), collisions(s, nodes)...), crossings(paths, texts)...)
}

func collisions(s scene.Scene, boxes []box) (found []string) {
	for i, b := range boxes {
		if b.left < 0 || b.top < 0 || b.right > s.W || b.bottom > s.H {
			found = append(found, b.name+" leaves the picture")
		}
		for _, other := range boxes[:i] {
			if b.overlaps(other) {
				found = append(found, b.name+" overlaps "+other.name)
			}
		}
	}
	return found
}

func crossings(paths []scene.Path, texts []box) (found []string) {
	for _, path := range paths {
		points, bounds := pointsAlong(path)
		for _, text := range texts {
			if !text.overlaps(bounds) {
				continue
			}
			for _, p := range points {
				if text.overlaps(box{"", p.X, p.Y, p.X, p.Y}) {
					found = append(found, "a line crosses "+text.name)
					break
				}
			}
		}
	}
	return found
}

// Words returns a picture's texts in painting order, with spaces between them.
func Words(s scene.Scene) string {
	var words []string
	for item := range s.Flat() {
		if text, isText := item.(scene.Text); isText {
			words = append(words, text.Words)
		}
	}
	return strings.Join(words, " ")
}

// WantWords fails a test unless a picture says each of some phrases.
func WantWords(t testing.TB, s scene.Scene, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if words := Words(s); !strings.Contains(words, phrase) {
			t.Errorf("the figure lacks %q; it says: %s", phrase, words)
		}
	}
}

// NodePlaces returns the top left corner of each node's card, in painting order.
func NodePlaces(s scene.Scene) (places []scene.Point) {
	for item := range s.Flat() {
		if g, isGroup := item.(scene.Group); isGroup && g.Node != "" {
			places = append(places, g.At)
		}
	}
	return places
}
