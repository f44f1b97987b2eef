package view

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// A curve is one search in the growth chart.
type curve struct {
	name   string
	color  theme.Color
	tag    *diagram.Tag // its mark stands on each point, for a single rule
	totals []int64      // the nodes down to each depth
}

func (c curve) total() int64 { return c.totals[len(c.totals)-1] }

// Growth charts the nodes down to each depth, on a log scale. Without growth, as for a
// trace that cannot be run again, it has one curve: that of the presenter's own search.
func Growth(p Presenter, growth facts.Growth, words Words, o Options) scene.Scene {
	curves := curvesOf(p, growth, o)
	first, last := curves[0], curves[len(curves)-1]
	words.Title = o.Say("growth.title", "Full", first.total(), "Least", last.total(), "Depth", len(first.totals)-1)
	words.Subtitle, words.Note = o.Say("growth.subtitle", "Compared", len(curves) > 2), ""
	var spoken []string
	for _, c := range curves {
		spoken = append(spoken, c.label(o))
	}
	words.Alt = o.Say("growth.alt", "Curves", strings.Join(spoken, "; "))

	const leastWidth, leastHeight, pageWidth, pageHeight = 280, 250, 720, 380
	s := o.NewSheet(words)
	w, h := float64(pageWidth), float64(pageHeight)
	switch {
	case o.Canvas.Fixed():
		w, h = s.Room(2*leastWidth, leastHeight)
	case o.Canvas.W > 0:
		w, _ = s.Room(leastWidth, leastHeight)
		w = min(w, pageWidth)
		h = max(leastHeight, w*pageHeight/pageWidth)
	}
	return s.Around(plot(curves, w, h, o))
}

func curvesOf(p Presenter, growth facts.Growth, o Options) (curves []curve) {
	if len(growth) == 0 {
		return []curve{{name: o.Say("growth.this"), color: theme.Accent, totals: runningTotals(CurveOf(p.Tree()).ByDepth)}}
	}
	for _, g := range growth {
		c := curve{name: o.Say("growth.all"), color: theme.Accent, totals: runningTotals(g.ByDepth)}
		switch len(g.Rules) {
		case 0:
			c.name, c.color = o.Say("growth.none"), theme.Ink
		case 1:
			tag := diagram.RuleTag(max(0, len(curves)-1), g.Rules[0])
			if i := slices.IndexFunc(p.Rules(), func(r Rule) bool { return r.Reason == g.Rules[0] }); i >= 0 {
				tag = p.Rules()[i].Tag
			}
			c.name, c.color, c.tag = scene.Plain.Shorten(tag.Name, 120), tag.Color, &tag
		}
		curves = append(curves, c)
	}
	return curves
}

// CurveOf counts a search's nodes by depth.
func CurveOf(t search.Tree) (c facts.Curve) {
	for _, rule := range t.Header().Rules {
		c.Rules = append(c.Rules, rule.Reason)
	}
	for id := range search.ID(t.Len()) {
		depth := t.Node(id).Depth
		if depth == len(c.ByDepth) {
			c.ByDepth = append(c.ByDepth, 0)
		}
		c.ByDepth[depth]++
	}
	return c
}

func runningTotals(counts []int64) []int64 {
	totals := slices.Clone(counts)
	for i := 1; i < len(totals); i++ {
		totals[i] += totals[i-1]
	}
	return totals
}

func (c curve) label(o Options) string {
	return o.Say("growth.label", "Name", c.name, "Count", c.total())
}

// axes place a depth and a count in the chart.
type axes struct {
	left, right, top, bottom float64
	lastDepth                int
	decades                  float64 // from bottom to top
}

func (a axes) at(depth int, count int64) scene.Point {
	return scene.Point{
		X: a.left + (a.right-a.left)*float64(depth)/float64(max(1, a.lastDepth)),
		Y: a.bottom - (a.bottom-a.top)*math.Log10(float64(count))/a.decades,
	}
}

const labelPitch, labelGap = 21, 40

func plot(curves []curve, w, h float64, o Options) scene.Scene {
	slices.SortStableFunc(curves, func(a, b curve) int { return cmp.Compare(b.total(), a.total()) })
	a := axes{top: 36, bottom: h - 48, lastDepth: len(curves[0].totals) - 1, decades: max(1, math.Log10(float64(curves[0].total())))}
	a.left, a.right = scene.Quiet.Width(o.Say("growth.count", "Count", int64(math.Pow10(int(a.decades)))))+12, w
	for _, c := range curves {
		a.right = min(a.right, w-labelGap-scene.Strong.Width(c.label(o)))
	}
	chart := scene.Scene{W: w, H: h}
	a.paint(&chart, o)
	for i, y := range a.labelHeights(curves) {
		curves[i].paint(&chart, a, y, curves[i].label(o))
	}
	return chart
}

func (a axes) paint(chart *scene.Scene, o Options) {
	text := func(x, y float64, align scene.Align, words string) {
		chart.Add(scene.Text{At: scene.Point{X: x, Y: y}, Align: align, Words: words, Font: scene.Quiet})
	}
	for power := 0; power <= int(a.decades); power += int(math.Ceil(labelPitch * a.decades / (a.bottom - a.top))) {
		count := int64(math.Pow10(power))
		start := a.at(0, count)
		chart.Add(scene.Polyline(scene.Style{Stroke: theme.Grid, Width: 1}, start, scene.Point{X: a.right, Y: start.Y}))
		text(a.left-10, start.Y, scene.End, o.Say("growth.count", "Count", count))
	}
	chart.Add(scene.Polyline(scene.Style{Stroke: theme.Line, Width: 1.2},
		scene.Point{X: a.left, Y: a.top - 8}, scene.Point{X: a.left, Y: a.bottom}, scene.Point{X: a.right, Y: a.bottom}))
	room := scene.Quiet.Width(strconv.Itoa(a.lastDepth)) + 12
	for depth := 0; depth <= a.lastDepth; depth += roundStep(room * float64(a.lastDepth) / (a.right - a.left)) {
		text(a.at(depth, 1).X, a.bottom+17, scene.Middle, strconv.Itoa(depth))
	}
	text((a.left+a.right)/2, a.bottom+38, scene.Middle, o.Say("growth.depth"))
	text(0, 11, scene.Start, o.Say("growth.nodes"))
}

// roundStep returns the first of 1, 2, 5, 10, 20 and so on that is at least some size.
func roundStep(least float64) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if float64(step) >= least {
				return step
			}
		}
	}
}

// labelHeights sets each label level with its curve's end, or as near as the others allow. The curves are in falling order.
func (a axes) labelHeights(curves []curve) []float64 {
	heights, above := make([]float64, len(curves)), math.Inf(-1)
	for i, c := range curves {
		lowest := a.bottom - labelPitch*float64(len(curves)-1-i)
		heights[i] = min(lowest, max(a.at(0, c.total()).Y, above+labelPitch))
		above = heights[i]
	}
	return heights
}

func (c curve) paint(chart *scene.Scene, a axes, labelY float64, label string) {
	const mostMarked = 24
	points := make([]scene.Point, len(c.totals))
	for depth, total := range c.totals {
		points[depth] = a.at(depth, total)
	}
	style, font, mark := scene.Style{Stroke: c.color, Width: 3}, scene.Strong, diagram.Dot{Side: 10}.Scene(diagram.Look{Highlight: c.color})
	if c.tag != nil {
		style.Width, font, mark = 1.5, scene.Plain, c.tag.Mark(9)
	}
	end := points[len(points)-1]
	chart.Add(scene.Polyline(style, points...),
		scene.Polyline(scene.Style{Stroke: c.color, Width: 0.8}, scene.Point{X: end.X + 7, Y: end.Y}, scene.Point{X: a.right + labelGap - 20, Y: labelY}),
		scene.Text{At: scene.Point{X: a.right + labelGap, Y: labelY}, Words: label, Font: font.In(c.color)})
	if len(points) > mostMarked {
		points = nil
	}
	for _, at := range append(points, scene.Point{X: a.right + labelGap - 11, Y: labelY}) {
		chart.Place(mark, at.X-mark.W/2, at.Y-mark.H/2)
	}
}
