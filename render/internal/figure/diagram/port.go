package diagram

import (
	"cmp"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

const portSide, portGap = 22, 1

// addPorts sets the labels of some edges along the side of a card that faces the next level.
func (c *card) addPorts(edges []Edge, sideways bool) {
	var ports []scene.Scene
	for _, e := range edges {
		style, label := scene.Style{Fill: cmp.Or(e.Highlight, theme.Dim)}, scene.Label(e.Label, scene.Strong.In(e.Highlight.TextOn()))
		if label.W > portSide-4 {
			label = label.Padded(6, 0)
		}
		ports = append(ports, label.Centered(portSide, portSide).Boxed(style, portSide/2))
	}
	const gap = 3
	exit := c.exits[0]
	c.exits = nil
	if sideways {
		column := scene.Column(scene.Start, portGap, ports...)
		x, y := c.W+gap, max(0, exit.Y-column.H/2)
		c.Place(column, x, y)
		for _, port := range ports {
			c.exits = append(c.exits, scene.Point{X: x + port.W, Y: y + portSide/2})
			y += portSide + portGap
		}
		return
	}
	row := scene.Row(scene.Start, portGap, ports...)
	c.Scene = scene.Column(scene.Middle, gap, c.Scene, row)
	c.entry.X, c.body.X = c.W/2, (c.W-c.body.W)/2
	x := (c.W - row.W) / 2
	for _, port := range ports {
		c.exits = append(c.exits, scene.Point{X: x + port.W/2, Y: c.H})
		x += port.W + portGap
	}
}
