package diagram

import (
	"cmp"
	"strings"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

const (
	highlightWidth = 3
	pendingSign    = "?"
)

// A card is a painted node, with the places where its edges meet it.
type card struct {
	scene.Scene
	body  scene.Rect // the picture, or a stub's tag
	entry scene.Point
	exits []scene.Point // one for each port, or just one
}

// cards paints every node; ports gives each one's labelled edges, in the order in which they leave it.
func (d Diagram) cards(ports [][]Edge) []card {
	cards, isParent := make([]card, len(d.Nodes)), make([]bool, len(d.Nodes))
	for _, e := range d.Edges {
		isParent[e.From] = true
	}
	for i, n := range d.Nodes {
		cards[i] = n.card(d.Arrangement, !isParent[i])
		if len(ports[i]) > 0 {
			cards[i].addPorts(ports[i], d.Arrangement == Sideways)
		}
	}
	return cards
}

func (d Diagram) ports() [][]Edge {
	ports := make([][]Edge, len(d.Nodes))
	for _, e := range d.Edges {
		if e.Label != "" {
			ports[e.From] = append(ports[e.From], e)
		}
	}
	return ports
}

// Card paints a node on its own, and returns the height of its picture's middle.
func (n Node) Card() (s scene.Scene, middle float64) {
	c := n.card(Downward, true)
	c.Node = n.ID
	return c.Scene, c.body.Y + c.body.H/2
}

const captionGap, tagGap = 2, 4

// card paints a node. Its size does not depend on Highlight, Current or Pending.
func (n Node) card(a Arrangement, leaf bool) (c card) {
	beside := n.Picture != nil && (a == DownwardWide || a == Sideways && leaf)
	align := scene.Middle
	if beside {
		align = scene.Start
	}
	caption, body, rest := n.paleIf(true, n.caption()), n.paleIf(true, n.Tag.scene(n.Highlight)), n.remarks(align)
	if n.Picture != nil {
		body, rest = n.paleIf(true, n.Picture.Scene(n.Look)), scene.Column(align, 2, n.paleIf(true, n.Tag.scene(theme.None)), rest)
	}
	if n.Pending {
		body, rest.Items = placeholder(body.W, body.H), nil
	}
	c.body = scene.Rect{W: body.W, H: body.H}
	if beside && a == DownwardWide {
		c.Scene = scene.Row(scene.Start, tagGap, body, scene.Column(scene.Start, captionGap, caption, rest.Padded(min(rest.W, 3), 0)))
	} else {
		c.stack(caption, body, rest, beside)
	}
	middle := scene.Point{X: c.body.X + body.W/2, Y: c.body.Y + body.H/2}
	switch {
	case a == Sideways:
		c.entry, c.exits = scene.Point{X: c.body.X, Y: middle.Y}, []scene.Point{{X: c.body.X + body.W, Y: middle.Y}}
	case beside:
		c.entry, c.exits = scene.Point{X: middle.X}, []scene.Point{{X: middle.X, Y: body.H}}
	case rest.Items == nil:
		c.entry, c.exits = scene.Point{X: middle.X}, []scene.Point{{X: middle.X, Y: c.body.Y + body.H}}
	default:
		c.entry, c.exits = scene.Point{X: middle.X}, []scene.Point{{X: middle.X, Y: c.H}}
	}
	return c
}

// stack sets the caption over the body, and the rest below or beside it.
func (c *card) stack(caption, body, rest scene.Scene, beside bool) {
	if caption.H > 0 {
		c.body.Y = caption.H + captionGap
	}
	if beside && rest.W > 0 {
		c.Place(caption, max(0, (body.W-caption.W)/2), 0)
		c.Place(scene.Row(scene.Start, tagGap+2, body, rest.Centered(0, body.H)), 0, c.body.Y)
		return
	}
	c.Scene = scene.Column(scene.Middle, tagGap, scene.Column(scene.Middle, captionGap, caption, body), rest)
	c.body.X = (c.W - body.W) / 2
}

func (n Node) remarks(align scene.Align) scene.Scene {
	var lines []scene.Scene
	for _, remark := range n.Remarks {
		font := scene.Quiet
		if remark.Loud {
			font = scene.Strong.In(cmp.Or(remark.Mark.Color, theme.Accent))
		}
		line := scene.Label(remark.Text, font)
		if remark.Mark.Color != theme.None {
			line = scene.Row(scene.Middle, 4, remark.Mark.Mark(MarkSide), line)
		}
		lines = append(lines, n.paleIf(!remark.Loud, line))
	}
	return scene.Column(align, -1, lines...)
}

// paleIf fades a part of a ghost.
func (n Node) paleIf(wanted bool, part scene.Scene) scene.Scene {
	if n.Ghost && wanted {
		return part.Faint()
	}
	return part
}

// caption sets a label in bold, and the node's number before it lighter, so that they do not run together.
func (n Node) caption() scene.Scene {
	const wide, narrow, mostLines = 170, 100, 3
	color, width := cmp.Or(n.Highlight, theme.Ink), float64(wide)
	switch {
	case n.Heading() == "":
		return scene.Scene{}
	case n.Current:
		color = theme.OnStrong
	case n.Pending, n.Caption == "" && n.Highlight == theme.None:
		color = theme.Muted
	}
	if n.Narrow {
		width = narrow
	}
	var number scene.Scene
	if n.Number != "" {
		number = scene.Label(n.numberBeforeCaption(), scene.Plain.In(color))
	}
	lines := Wrapped(n.Caption, scene.Strong, width, mostLines)
	label := Lines(lines, scene.Strong.In(color), scene.Middle)
	caption := scene.Row(scene.Start, 5, number, label).Padded(4, 0)
	if len(lines) > 1 {
		caption = scene.Column(scene.Middle, -1, number, label).Padded(4, 0)
	}
	if n.Current {
		return caption.Boxed(scene.Style{Fill: n.Highlight}, 4)
	}
	return caption
}

// Wrapped breaks a user's text into at most so many lines. A longer text loses its end, since without its middle it
// would read as another statement. Lines grow somewhat wider before a word is broken or anything is lost.
func Wrapped(text string, f scene.Font, width float64, most int) []string {
	text = f.Clip(text, float64(2*most+1)*width)
	if text != "" && f.Width(text) <= 1.2*width {
		return []string{text}
	}
	// A value stays on one line with its name, and a result with its sign.
	text = strings.ReplaceAll(" "+text, " = ", "\u00a0=\u00a0")
	text = strings.TrimLeft(text, " \u00a0")
	widest := 1.4 * width
	for word := range strings.SplitSeq(text, " ") {
		width = max(width, min(widestWord, f.Width(word)))
	}
	lines := f.Wrap(text, width)
	for ; len(lines) > most && width < widest; lines = f.Wrap(text, width) {
		width = min(widest, 1.15*width)
	}
	if len(lines) > most {
		lines = append(lines[:most-1], Clipped(strings.Join(lines[most-1:], " "), f, width))
	}
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(line, "\u00a0", " ")
	}
	return lines
}

// widestWord is the width past which a name or a number is broken.
const widestWord = 230

// Clipped drops the end of a text that is too wide, and if it can a whole word, so that no number loses its last digits.
func Clipped(text string, f scene.Font, width float64) string {
	clipped := f.Clip(text, width)
	if space := strings.LastIndex(clipped, " "); clipped != scene.Clean(text) && space > len(clipped)/2 {
		return clipped[:space] + " …"
	}
	return clipped
}

// Lines sets some lines of a card closely, one below another.
func Lines(lines []string, f scene.Font, align scene.Align) scene.Scene {
	labels := make([]scene.Scene, len(lines))
	for i, line := range lines {
		labels[i] = scene.Label(line, f)
	}
	if len(labels) == 1 {
		return labels[0]
	}
	return scene.Column(align, -1, labels...)
}

func placeholder(w, h float64) scene.Scene {
	inside := scene.Scene{W: w, H: h}
	if h >= scene.Quiet.LineHeight() {
		inside = scene.Label(pendingSign, scene.Quiet).Centered(w, h)
	}
	return inside.Boxed(scene.Style{Stroke: theme.Grid, Width: 1.4}, 6)
}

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
