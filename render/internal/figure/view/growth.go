package view

import (
	"slices"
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
