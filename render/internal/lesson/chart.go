package lesson

import (
	"strings"

	"github.com/tiletree/tiletree/render/internal/page"
	"github.com/tiletree/tiletree/render/internal/plain"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace"
)

// A bar is one search's share of the full tree.
type bar struct {
	label, count string
	share        float64 // 0 for a search that was not counted
	color        theme.Color
}

// Charts draws the nodes visited, with each rule alone and with the rules added up.
func (p pruningStory) Charts() []page.Figure {
	return []page.Figure{p.chart("alone", "", p.Alone), p.chart("added", "+ ", p.Added)}
}

func (p pruningStory) chart(name, prefix string, visited map[trace.Rule]*int64) page.Figure {
	bars := []bar{{p.Text("pruning.chart.none"), p.visitedText(&p.Full), 1, theme.Dim}}
	for _, rule := range trace.AllRules.List() {
		b := bar{label: prefix + rule.String(), count: p.visitedText(visited[rule]), color: theme.Rule(rule)}
		if visited[rule] != nil {
			b.share = float64(*visited[rule]) / float64(p.Full)
		}
		bars = append(bars, b)
	}
	title := p.Text("pruning.chart." + name)
	return page.Figure{
		Name: "nodes-" + name,
		Draw: func() (scene.Scene, error) { return chartScene(title, bars), nil },
		Text: func(width int) plain.Block { return chartText(title, bars, width) },
	}
}

func chartScene(title string, bars []bar) scene.Scene {
	const fullLength, thickness, pitch, gap, thinnest = 220, 18, 26, 8, 1.5
	var axis float64
	for _, b := range bars {
		axis = max(axis, scene.Plain.Width(b.label)+2*gap)
	}
	plot := scene.Scene{W: axis + fullLength + 2*gap + scene.Plain.Width(bars[0].count), H: pitch * float64(len(bars))}
	for i, b := range bars {
		middle, length := pitch*(float64(i)+0.5), 0.0
		if b.share > 0 {
			length = max(thinnest, fullLength*b.share)
			plot.Add(scene.Rect{X: axis, Y: middle - thickness/2, W: length, H: thickness, Style: scene.Style{Fill: b.color}})
		}
		plot.Add(
			scene.Text{At: scene.Point{X: axis - gap, Y: middle}, Align: scene.End, Words: b.label, Font: scene.Plain},
			scene.Text{At: scene.Point{X: axis + length + gap, Y: middle}, Words: b.count, Font: scene.Plain})
	}
	plot.Add(scene.Polyline(scene.Style{Stroke: theme.Line, Width: 1}, scene.Point{X: axis}, scene.Point{X: axis, Y: plot.H}))
	return captioned(title, title+": "+strings.Join(mapped(bars, func(b bar) string { return b.label + " " + b.count }), "; "), plot)
}

func chartText(title string, bars []bar, width int) plain.Block {
	eighths := []rune("▏▎▍▌▋▊▉█")
	labelWidth := plain.Block(mapped(bars, func(b bar) string { return b.label })).Width()
	fullLength := float64(min(16, max(4, width-labelWidth-len(bars[0].count)-2)))
	block := plain.Block{plain.Bold(title)}
	for _, b := range bars {
		var body string
		if b.share > 0 {
			length := max(1, int(b.share*fullLength*8+0.5)) - 1
			body = strings.Repeat("█", length/8) + string(eighths[length%8]) + " "
		}
		block = append(block, plain.PadLeft(b.label, labelWidth)+" "+body+b.count)
	}
	return block
}
