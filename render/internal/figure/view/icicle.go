package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// An IciclePresenter is what the icicle needs.
type IciclePresenter interface {
	Presenter
	// Levels returns the number of levels below the top.
	Levels() int
	// Left and Width place a node's bar, in shares of the top's width.
	Left(id search.ID) float64
	Width(id search.ID) float64
	// Finds reports whether the search finds its goal at or below a node.
	Finds(id search.ID) bool
	// Bar returns the colour of a node's bar, and labels for it from the longest down. It is asked about children first.
	Bar(id search.ID) (fill theme.Color, labels []string)
	// IcicleWords returns the words, and the keys for the colours that Bar gave.
	IcicleWords(IcicleSummary) (Words, []sheet.Key)
}

// An IcicleSummary is what the words around an icicle may tell.
type IcicleSummary struct {
	Fills   map[theme.Color]bool
	Levels  int  // below the top
	Thin    bool // some bars stand for more than one node
	LeftOut bool // some bars stand for nodes that a cut left out
}

// IcicleOptions choose what the icicle shows.
type IcicleOptions struct {
	Options
	Levels *int // as in [TreeOptions]
	ByRule bool // cut nodes have their rule's colour
	// KeepsRoom says that the widths are those of the unpruned tree, so what lies under a cut is what it left out.
	KeepsRoom bool
}

// Icicle shows every node as a bar under its parent, in visit order from left to right.
func Icicle(p IciclePresenter, o IcicleOptions) scene.Scene {
	v := newIcicleView(p, o)
	words := v.words()
	if o.Canvas.Fixed() && !words.Legible(words.Scale(narrowestIcicle, v.leastHeight())) {
		words.Note = "" // the keys say enough
	}
	return words.Around(v.paint(words))
}

type icicleView struct {
	IcicleOptions
	presenter IciclePresenter
	tree      search.Tree
	top       search.Node
	rules     []Rule
	levels    int
	stride    int // only every so many levels of a very deep tree get a row
	bars      []bar
	summary   IcicleSummary
}

func newIcicleView(p IciclePresenter, o IcicleOptions) *icicleView {
	v := &icicleView{IcicleOptions: o, presenter: p, tree: p.Tree(), top: p.Tree().Node(p.Top()), rules: p.Rules(), levels: p.Levels()}
	if o.Levels != nil {
		v.levels = min(v.levels, *o.Levels)
	}
	v.stride = v.levels/mostRows + 1
	v.addBars(v.top.ID, 0)
	return v
}

func (v *icicleView) words() sheet.Sheet {
	v.summary.Levels, v.summary.Fills = v.levels, map[theme.Color]bool{}
	hasBars := make([]bool, len(v.rules)+1)
	for _, b := range v.bars {
		v.summary.Fills[b.fill], hasBars[b.rule] = true, true
		v.summary.LeftOut = v.summary.LeftOut || b.leftOut
	}
	words, keys := v.presenter.IcicleWords(v.summary)
	s := v.NewSheet(words)
	s.Keys = keys
	for i, rule := range v.rules {
		if !hasBars[i+1] {
			continue
		}
		sample := v.mark(i+1).Centered(18, 18).Boxed(scene.Style{Fill: rule.Tag.Color}, 3)
		if !v.ByRule {
			sample = sheet.Swatch(scene.Style{Fill: rule.Tag.Color.Soft(), Stroke: rule.Tag.Color, Width: 0.8})
		}
		s.Keys = append(s.Keys, sheet.Key{Sample: sample, Words: v.Say("icicle.cut", "Rule", cmp.Or(diagram.Clipped(rule.Reason, scene.Quiet, narrowestIcicle), rule.Tag.Name))})
	}
	return s
}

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

const (
	icicleWidth, narrowestIcicle = 1024, 400
	usualRow, lowestRow          = 48, 20
	axisWidth, barGap            = 64, 1.5
	thinnestWinner               = 3.5
)

// An icicleGrid says where bars go.
type icicleGrid struct {
	width, row float64
	stride     int
}

// leastHeight lets the rows of a deep tree get too low for labels.
func (v *icicleView) leastHeight() float64 { return lowestRow * float64(min(v.levels+1, 21)) }

func (v *icicleView) grid(words sheet.Sheet) icicleGrid {
	rows := float64(v.levels + 1)
	g := icicleGrid{icicleWidth, min(max(lowestRow+6, min(usualRow, 480/rows)), 560/rows), v.stride}
	switch {
	case v.Canvas.Fixed():
		// Ask for the room that leaves the text a little over legible, then fill it.
		const scale = 1.75
		wanted := max(narrowestIcicle, min(icicleWidth+axisWidth, v.Canvas.W/scale-40))
		roomW, roomH := words.Room(wanted, v.leastHeight())
		g = icicleGrid{roomW - axisWidth - 0.01, min(3*usualRow, (roomH-0.01)/rows), v.stride}
	case v.Canvas.W > 0:
		g.width = min(g.width, v.Canvas.W-axisWidth-41)
	}
	return g
}

// separate reports whether a bar is one node, and wide enough for a gap beside it.
func (b bar) separate() bool { return b.single && b.width > 2*thinnestBar }

func (g icicleGrid) rect(b bar) scene.Rect {
	r := scene.Rect{X: axisWidth + b.left*g.width, Y: float64(b.level) * g.row, W: b.width * g.width, H: g.row - 2, Style: scene.Style{Fill: b.fill}}
	if g.row < lowestRow/2 {
		r.H = g.row * float64(g.stride) * 1.2 // overlapping, or seams would show
	}
	if b.separate() {
		gap := min(barGap, r.W/5)
		r.X, r.W = r.X+gap/2, r.W-gap
	}
	if b.fill == theme.Accent && r.W < thinnestWinner {
		r.X, r.W = max(axisWidth, min(r.X+r.W/2-thinnestWinner/2, axisWidth+g.width-thinnestWinner)), thinnestWinner
	}
	return r
}

func (v *icicleView) paint(words sheet.Sheet) scene.Scene {
	g := v.grid(words)
	picture := scene.Scene{W: axisWidth + g.width, H: g.row * float64(v.levels+1)}
	bars := joinRuns(v.bars)
	for _, winning := range []bool{false, true} { // widened winners go over their neighbours
		for _, b := range bars {
			if (b.fill == theme.Accent) == winning {
				r := g.rect(b)
				if b.leftOut && !v.ByRule { // or it would pass for a pale shade
					r.Stroke, r.Width = v.rules[b.rule-1].Tag.Color, 0.4
				}
				picture.Add(r)
				v.label(&picture, b, r)
			}
		}
	}
	every := 1
	for i := 0; float64(every)*g.row < lowestRow-0.1 || every > 1 && float64(every)*g.row < 2*lowestRow; i++ { // 1, 2, 5, 10 and so on
		every = []int{2 * every, 5 * every / 2, 2 * every}[i%3]
	}
	for level := range v.levels + 1 {
		depth := v.top.Depth + level
		name := msg.Number(depth)
		if depth == max(0, v.top.Depth) && depth < 10 { // the axis has room for the word and one digit
			name = v.Say("icicle.depth", "Depth", depth)
		}
		if y := (float64(level)+0.5)*g.row - 1; depth >= 0 && (depth-max(0, v.top.Depth))%every == 0 {
			picture.Add(scene.Text{At: scene.Point{X: axisWidth - 6, Y: max(8, min(y, picture.H-8))}, Align: scene.End, Words: name, Font: scene.Quiet})
		}
	}
	return picture
}

// joinRuns makes one bar of neighbours that look alike and have no gap between them.
func joinRuns(bars []bar) []bar {
	bars = slices.Clone(bars)
	slices.SortFunc(bars, func(a, b bar) int { return cmp.Or(a.level-b.level, cmp.Compare(a.left, b.left)) })
	var joined []bar
	for _, b := range bars {
		b.single = b.separate()
		if n := len(joined); n > 0 {
			last := &joined[n-1]
			if !b.single && !last.single && last.level == b.level &&
				last.fill == b.fill && last.rule == b.rule && math.Abs(last.left+last.width-b.left) < 1e-9 {
				last.width += b.width
				continue
			}
		}
		joined = append(joined, b)
	}
	return joined
}

// label returns a node's bar the longest label that fits. A cut's bar gets its rule's mark too, so that it needs no colour.
func (v *icicleView) label(picture *scene.Scene, b bar, r scene.Rect) {
	if !b.single || r.H < lowestRow-2.1 {
		return
	}
	font, parts := scene.Strong.In(b.fill.TextOn()), make([]scene.Scene, 2)
	if i := slices.IndexFunc(b.labels, func(words string) bool { return words != "" && font.Width(words)+8 <= r.W }); i >= 0 {
		parts[0] = scene.Label(b.labels[i], font)
	}
	if b.rule > 0 && r.W >= diagram.MarkSide+2 && r.H >= parts[0].H+diagram.MarkSide+4 {
		parts[1] = v.mark(b.rule)
	}
	if label := scene.Column(scene.Middle, 1, parts...); label.W > 0 {
		picture.Add(scene.Group{Scene: label.Centered(r.W, r.H), At: scene.Point{X: r.X, Y: r.Y}, Scale: 1})
	}
}

// mark returns a rule's mark, to stand on its colour.
func (v *icicleView) mark(rule int) scene.Scene {
	tag := v.rules[rule-1].Tag
	tag.Color = theme.OnStrong
	return tag.Mark(diagram.MarkSide - 2)
}
