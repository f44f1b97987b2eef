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
)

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

// label gives a node's bar the longest label that fits. A cut's bar gets its rule's mark too, so that it needs no colour.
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

// mark gives a rule's mark, to stand on its colour.
func (v *icicleView) mark(rule int) scene.Scene {
	tag := v.rules[rule-1].Tag
	tag.Color = theme.OnStrong
	return tag.Mark(diagram.MarkSide - 2)
}
