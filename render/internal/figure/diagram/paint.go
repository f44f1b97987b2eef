package diagram

import (
	"cmp"
	"slices"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// Paint returns the finished figure. The layout may come from a diagram with the same nodes and edges
// whose cards are no smaller, and whose words took as much room. Each picture then keeps its place.
func (d Diagram) Paint(l Layout) scene.Scene {
	ports := d.ports()
	for _, edges := range ports { // so that one node's edges do not cross
		slices.SortStableFunc(edges, func(a, b Edge) int { return cmp.Compare(l.across[a.To], l.across[b.To]) })
	}
	cards, corners := d.cards(ports), make([]scene.Point, len(d.Nodes))
	for i, n := range d.Nodes {
		cards[i].moveInto(l.cards[i])
		cards[i].Node = n.ID
		breadth, _ := d.turn(cards[i].W, cards[i].H)
		corners[i] = d.point(l.across[i]-breadth/2, l.starts[n.Level])
	}
	var picture scene.Scene
	for _, highlighted := range []bool{false, true} { // highlights go on top
		for _, e := range d.Edges {
			if (e.Highlight != theme.None) == highlighted {
				exit := cards[e.From].exits[max(0, slices.Index(ports[e.From], e))]
				from, to := shifted(exit, corners[e.From]), shifted(cards[e.To].entry, corners[e.To])
				level := d.Nodes[e.From].Level
				picture.Add(d.edge(e.style(), from, to, l.ends[level], l.starts[level+1]))
				if e.Back {
					picture.Add(d.arrowhead(from, e.style().Stroke))
				}
			}
		}
	}
	for i, c := range cards {
		picture.Place(c.Scene, corners[i].X, corners[i].Y)
	}
	picture.W, picture.H = d.turn(l.breadth, l.down)
	return d.Around(picture)
}

// moveInto gives a card the size of another, with its body where the other's is.
func (c *card) moveInto(room card) {
	shift := scene.Point{X: room.body.X - c.body.X, Y: room.body.Y - c.body.Y}
	if shift != (scene.Point{}) {
		c.Items = []scene.Item{scene.Group{Scene: c.Scene, At: shift, Scale: 1}}
	}
	c.W, c.H, c.entry = room.W, room.H, shifted(c.entry, shift)
	for i, exit := range c.exits {
		c.exits[i] = shifted(exit, shift)
	}
}

// arrowhead points back up the levels.
func (d Diagram) arrowhead(tip scene.Point, color theme.Color) scene.Path {
	const length, halfWidth = 14, 8
	return scene.Polygon(scene.Style{Fill: color}, tip, shifted(tip, d.point(-halfWidth, length)), shifted(tip, d.point(halfWidth, length)))
}

// edge bends only in the gap between two levels, so it never crosses a card.
func (d Diagram) edge(style scene.Style, from, to scene.Point, gapStart, gapEnd float64) scene.Path {
	fromAcross, _ := d.turn(from.X, from.Y)
	toAcross, _ := d.turn(to.X, to.Y)
	middle := (gapStart + gapEnd) / 2
	path := scene.Polyline(style, from, d.point(fromAcross, gapStart))
	path.CurveTo(d.point(fromAcross, middle), d.point(toAcross, middle), d.point(toAcross, gapEnd))
	path.LineTo(to)
	return path
}

func (e Edge) style() scene.Style {
	if e.Highlight != theme.None {
		return scene.Style{Stroke: e.Highlight, Width: 3.5, Dashed: e.Dashed}
	}
	if e.Ghost {
		return scene.Style{Stroke: theme.Grid, Width: 1}
	}
	return scene.Style{Stroke: theme.Line, Width: 1.3, Dashed: e.Dashed}
}

func (d Diagram) point(across, down float64) scene.Point {
	x, y := d.turn(across, down)
	return scene.Point{X: x, Y: y}
}

func shifted(p, by scene.Point) scene.Point { return scene.Point{X: p.X + by.X, Y: p.Y + by.Y} }
