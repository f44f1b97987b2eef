package section

import (
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// A Bar is one row of a chart. Its label may be any text; a long one is wrapped.
type Bar struct {
	Label, Count string
	Share        float64 // of the full length; 0 draws no bar
	Color        theme.Color
}

// BarChart returns horizontal bars under a title. The name is that of its file.
func BarChart(name, title string, bars []Bar) page.Figure {
	return page.Figure{
		Name: name,
		Draw: func(width float64) (scene.Scene, error) { return chartScene(title, bars, width), nil },
		Text: func(width int) plain.Block { return chartText(title, bars, width) },
	}
}

func chartScene(title string, bars []Bar, width float64) scene.Scene {
	const longest, thickness, gap, thinnest = 220, 18, 8, 1.5
	var axis, countWidth float64
	labels, words := make([]scene.Scene, len(bars)), make([]string, len(bars))
	for i, b := range bars {
		labels[i], words[i] = scene.Paragraph(b.Label, scene.Plain, 0.4*width, scene.End), b.Label+" "+b.Count
		axis, countWidth = max(axis, labels[i].W+2*gap), max(countWidth, scene.Plain.Width(b.Count)+2*gap)
	}
	fullLength := min(longest, width-axis-countWidth)
	plot := scene.Scene{W: axis + fullLength + countWidth}
	for i, b := range bars {
		height := max(labels[i].H, scene.Plain.LineHeight()) + 6
		top, middle, length := plot.H, plot.H+height/2, 0.0
		if b.Share > 0 {
			length = max(thinnest, fullLength*b.Share)
			plot.Add(scene.Rect{X: axis, Y: middle - thickness/2, W: length, H: thickness, Style: scene.Style{Fill: b.Color}})
		}
		plot.Place(labels[i].Centered(0, height), axis-gap-labels[i].W, top)
		plot.Add(scene.Text{At: scene.Point{X: axis + length + gap, Y: middle}, Words: b.Count, Font: scene.Plain})
	}
	plot.Add(scene.Polyline(scene.Style{Stroke: theme.Line, Width: 1}, scene.Point{X: axis}, scene.Point{X: axis, Y: plot.H}))
	chart := scene.Column(scene.Middle, 4, scene.Paragraph(title, scene.Strong, width, scene.Middle), plot)
	chart.Alt = title + ": " + strings.Join(words, "; ")
	return chart
}

func chartText(title string, bars []Bar, width int) plain.Block {
	eighths := []rune("▏▎▍▌▋▊▉█")
	var labelWidth, countWidth int
	labels := make([]plain.Block, len(bars))
	for i, b := range bars {
		labels[i] = plain.Wrap(plain.OneLine(b.Label), width/2)
		labelWidth, countWidth = max(labelWidth, labels[i].Width()), max(countWidth, plain.Width(b.Count))
	}
	fullLength := float64(min(16, max(4, width-labelWidth-countWidth-2)))
	block := plain.Block{plain.Bold(title)}
	for i, b := range bars {
		for _, line := range labels[i] {
			block = append(block, plain.PadLeft(line, labelWidth)+" ")
		}
		if b.Share > 0 {
			length := max(1, int(b.Share*fullLength*8+0.5)) - 1
			block[len(block)-1] += strings.Repeat("█", length/8) + string(eighths[length%8]) + " "
		}
		block[len(block)-1] += b.Count
	}
	return block
}
