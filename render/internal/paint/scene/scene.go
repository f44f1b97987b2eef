// Package scene is the vocabulary of pictures: rectangles, paths and text in themed
// colours. Views build a scene, and each painter turns the same scene into its format.
// Lengths are CSS pixels, and y grows downward.
package scene

import (
	"iter"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/phrase"
)

// ErrTooLarge is a painter's refusal of a scene, before any memory is spent on it.
var ErrTooLarge = phrase.Errorf("too large to paint")

// A Scene is a picture, or a part of one, with its top left corner at the origin.
type Scene struct {
	W, H  float64
	Items []Item // in painting order
	Alt   string // the picture in words, for those who cannot see it
	Node  string // the number of the trace's node that this part shows, if any
}

// Frames are pictures of one size, made on demand.
type Frames struct {
	Count int
	Frame func(i int) Scene
}

// Still returns one picture as frames.
func Still(s Scene) Frames { return Frames{1, func(int) Scene { return s }} }

// An Item is a [Rect], [Path], [Text], [Mosaic] or [Group].
type Item interface {
	// under returns the item as it appears in the scene that holds a group.
	under(g Group) Item
}

// A Point is a place in a scene.
type Point struct{ X, Y float64 }

// A Style says how a shape is painted. A zero colour paints nothing.
type Style struct {
	Fill, Stroke theme.Color
	Width        float64 // of the stroke
	Dashed       bool
}

// Dashes returns the lengths of a dash and a gap, or nil for a solid stroke.
func (s Style) Dashes() []float64 {
	if !s.Dashed {
		return nil
	}
	return []float64{3.5 * s.Width, 2.5 * s.Width}
}

// A Rect is a rectangle, with round corners if it has a Radius.
type Rect struct {
	X, Y, W, H, Radius float64
	Style
}

// A Mosaic is many equal squares on a grid. It stands for the tiles of one colour on
// a large board, which as single rectangles would make a whole tree slow and huge.
type Mosaic struct {
	At          Point // the top left corner of the square in row 0, column 0
	Pitch, Side float64
	Squares     [][2]uint8 // row and column
	Fill        theme.Color
}

// A Group is a scene inside another.
type Group struct {
	Scene
	At    Point
	Scale float64
}

func (g Group) point(p Point) Point { return Point{g.At.X + p.X*g.Scale, g.At.Y + p.Y*g.Scale} }

func (r Rect) under(g Group) Item {
	corner := g.point(Point{r.X, r.Y})
	r.Width *= g.Scale
	return Rect{corner.X, corner.Y, r.W * g.Scale, r.H * g.Scale, r.Radius * g.Scale, r.Style}
}

func (m Mosaic) under(g Group) Item {
	m.At, m.Pitch, m.Side = g.point(m.At), m.Pitch*g.Scale, m.Side*g.Scale
	return m
}

func (g Group) under(outer Group) Item {
	return Group{g.Scene, outer.point(g.At), g.Scale * outer.Scale}
}

// Add paints items over what the scene holds. It leaves the scene's size alone.
func (s *Scene) Add(items ...Item) { s.Items = append(s.Items, items...) }

// Place paints a part with its top left corner at (x, y), and grows the scene to hold it.
func (s *Scene) Place(part Scene, x, y float64) {
	s.Add(Group{part, Point{x, y}, 1})
	s.W, s.H = max(s.W, x+part.W), max(s.H, y+part.H)
}

// Flat returns every item at any depth, a group before its contents, in the coordinates of s.
func (s Scene) Flat() iter.Seq[Item] {
	return func(yield func(Item) bool) { Group{Scene: s, Scale: 1}.walk(yield) }
}

func (g Group) walk(yield func(Item) bool) bool {
	for _, item := range g.Items {
		item = item.under(g)
		if !yield(item) {
			return false
		}
		if inner, nested := item.(Group); nested && !inner.walk(yield) {
			return false
		}
	}
	return true
}
