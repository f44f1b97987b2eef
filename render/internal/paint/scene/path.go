package scene

import (
	"iter"
	"slices"
)

// A Path is an outline of straight and curved pieces. Its methods extend it.
type Path struct {
	Steps []Step
	Style
}

// A Step is one piece of a path.
type Step struct {
	Verb   Verb
	C1, C2 Point // the control points of a Curve
	To     Point
}

// A Verb is the kind of a step, spelt as in SVG.
type Verb byte

// The verbs.
const (
	Move  Verb = 'M'
	Line  Verb = 'L'
	Curve Verb = 'C' // a cubic Bézier curve
	Close Verb = 'Z'
)

// MoveTo starts a new stretch.
func (p *Path) MoveTo(to Point) { p.Steps = append(p.Steps, Step{Verb: Move, To: to}) }

// LineTo adds a straight piece.
func (p *Path) LineTo(to Point) { p.Steps = append(p.Steps, Step{Verb: Line, To: to}) }

// CurveTo adds a cubic Bézier curve.
func (p *Path) CurveTo(c1, c2, to Point) { p.Steps = append(p.Steps, Step{Curve, c1, c2, to}) }

// Close joins the stretch's end to its start.
func (p *Path) Close() { p.Steps = append(p.Steps, Step{Verb: Close}) }

func (p Path) under(g Group) Item {
	p.Steps = slices.Clone(p.Steps)
	for i, s := range p.Steps {
		p.Steps[i] = Step{s.Verb, g.point(s.C1), g.point(s.C2), g.point(s.To)}
	}
	p.Width *= g.Scale
	return p
}

// Polyline returns the open path through some points.
func Polyline(style Style, points ...Point) Path {
	p := Path{Style: style}
	p.MoveTo(points[0])
	for _, to := range points[1:] {
		p.LineTo(to)
	}
	return p
}

// Polygon returns the closed path through some points.
func Polygon(style Style, points ...Point) Path {
	p := Polyline(style, points...)
	p.Close()
	return p
}

// A Shape is an item that a painter may treat as a path.
type Shape interface{ Outline() Path }

// Outline returns the path itself.
func (p Path) Outline() Path { return p }

// Outline returns the rectangle as a path.
func (r Rect) Outline() Path {
	left, top, right, bottom := r.X, r.Y, r.X+r.W, r.Y+r.H
	if r.Radius == 0 {
		return Polygon(r.Style, Point{left, top}, Point{right, top}, Point{right, bottom}, Point{left, bottom})
	}
	const handle = 0.4477 // how far from the corner, in radii, the control points of a quarter circle lie
	radius := min(r.Radius, r.W/2, r.H/2)
	h := handle * radius
	p := Polyline(r.Style, Point{left + radius, top}, Point{right - radius, top})
	p.CurveTo(Point{right - h, top}, Point{right, top + h}, Point{right, top + radius})
	p.LineTo(Point{right, bottom - radius})
	p.CurveTo(Point{right, bottom - h}, Point{right - h, bottom}, Point{right - radius, bottom})
	p.LineTo(Point{left + radius, bottom})
	p.CurveTo(Point{left + h, bottom}, Point{left, bottom - h}, Point{left, bottom - radius})
	p.LineTo(Point{left, top + radius})
	p.CurveTo(Point{left, top + h}, Point{left + h, top}, Point{left + radius, top})
	p.Close()
	return p
}

// Rects returns the mosaic's squares.
func (m Mosaic) Rects() iter.Seq[Rect] {
	return func(yield func(Rect) bool) {
		for _, square := range m.Squares {
			x, y := m.At.X+float64(square[1])*m.Pitch, m.At.Y+float64(square[0])*m.Pitch
			if !yield(Rect{X: x, Y: y, W: m.Side, H: m.Side}) {
				return
			}
		}
	}
}

// Outline returns the mosaic's squares as one path.
func (m Mosaic) Outline() Path {
	p := Path{Style: Style{Fill: m.Fill}}
	for square := range m.Rects() {
		p.Steps = append(p.Steps, square.Outline().Steps...)
	}
	return p
}
