package view

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

const (
	// thinnestBar is the share of the width at which a bar is about a pixel wide. Its descendants get no bars of their own.
	thinnestBar = 1.0 / 1024
	mostRows    = 200
)

// A bar is a node, or a stretch of nodes. Its left edge and width are shares of the whole.
type bar struct {
	level       int
	left, width float64
	fill        theme.Color
	rule        int  // the place among the presenter's rules, from 1, of the one whose colour it has
	leftOut     bool // a cut left its nodes out
	single      bool // it is one node
	labels      []string
}

func (v *icicleView) ruleOf(n search.Node) int {
	if !n.IsCut() {
		return 0
	}
	return 1 + RuleIndex(v.rules, n.Cut.Reason)
}

func (v *icicleView) add(b bar) {
	if b.level%v.stride == 0 {
		v.bars = append(v.bars, b)
	}
}

// addBars adds a node and what lies below it.
func (v *icicleView) addBars(id search.ID, level int) {
	n := v.tree.Node(id)
	b := bar{level: level, left: v.presenter.Left(id), width: v.presenter.Width(id), single: true}
	descend := level < v.levels && b.width > thinnestBar && n.Descendants > 0
	if descend {
		v.addChildren(n, level+1)
	}
	b.fill, b.labels = v.presenter.Bar(id)
	if v.ByRule && n.IsCut() && b.fill != theme.Accent {
		b.rule = v.ruleOf(n)
		b.fill = v.rules[b.rule-1].Tag.Color
	}
	v.add(b)
	if !descend {
		v.addSummary(id, n.Last(), b, 1)
	}
}

// addChildren lets neighbours that are thinner than a pixel share a bar.
func (v *icicleView) addChildren(parent search.Node, level int) {
	for id := parent.ID + 1; id <= parent.Last(); {
		first, b := id, bar{level: level, left: v.presenter.Left(id), fill: theme.Dim}
		for ; id <= parent.Last() && b.width < thinnestBar && v.presenter.Width(id) < thinnestBar; id = v.tree.Node(id).Last() + 1 {
			b.width += v.presenter.Width(id)
		}
		if id > first {
			v.summary.Thin = true
			v.addSummary(first, id-1, b, 0)
			continue
		}
		v.addBars(id, level)
		id = v.tree.Node(id).Last() + 1
	}
}

// A tally is what fills one level of a branch.
type tally struct {
	visited, leftOut []float64 // widths by rule; 0 is for nodes that were not cut
	finds            bool
}

// addSummary continues a bar downward, from some levels below it, with whatever fills most of it in each level.
// Where the search goes on to the goal, that always shows. The nodes are subtrees of siblings.
func (v *icicleView) addSummary(first, last search.ID, b bar, from int) {
	b.single, b.labels = false, nil
	for below, t := range v.tally(first, last, v.levels-b.level) {
		part, most, mostLeftOut := b, slices.Max(t.visited), slices.Max(t.leftOut)
		part.level, part.rule = b.level+below, 0
		switch {
		case below < from || most+mostLeftOut == 0:
			continue
		case t.finds:
			part.fill = theme.Accent
		case mostLeftOut > most:
			part.rule, part.leftOut = slices.Index(t.leftOut, mostLeftOut), true
			part.fill = v.rules[part.rule-1].Tag.Color.Soft()
		case v.ByRule && t.visited[0] < most:
			part.rule = slices.Index(t.visited, most)
			part.fill = v.rules[part.rule-1].Tag.Color
		case v.ByRule || !v.KeepsRoom:
			part.fill = theme.Dim
		}
		v.add(part)
	}
}

// tally sums up the levels of some siblings' subtrees, to some depth below them.
func (v *icicleView) tally(first, last search.ID, levels int) (tallies []tally) {
	reach := func(level int) {
		for len(tallies) <= level {
			tallies = append(tallies, tally{visited: make([]float64, len(v.rules)+1), leftOut: make([]float64, len(v.rules)+1)})
		}
	}
	if v.KeepsRoom {
		reach(levels)
	}
	top := v.tree.Node(first).Depth
	for id := first; id <= last; id++ {
		n := v.tree.Node(id)
		below := n.Depth - top
		if below > levels {
			continue
		}
		reach(below)
		width, rule, t := v.presenter.Width(id), v.ruleOf(n), &tallies[below]
		t.finds = t.finds || v.presenter.Finds(id)
		for deeper := below + 1; deeper <= levels && rule > 0 && v.KeepsRoom; deeper++ {
			tallies[deeper].leftOut[rule] += width
		}
		if !v.ByRule {
			rule = 0
		}
		t.visited[rule] += width
	}
	return tallies
}
