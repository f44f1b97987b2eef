package view

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/search"
)

// A Program is the code of a search, to be shown beside its tree.
type Program struct {
	Title string
	Lines []string
	// FirstNumber is the first line's number in its file, or 0 for pseudocode.
	FirstNumber int
	// Entered and Returned give the index of the line at which the search rests when it has entered a node,
	// and when it has returned from one. A negative index stands for none.
	Entered, Returned func(search.ID) int
}

const (
	mostCodeLines = 18
	widestCode    = 440
	codeLine      = 24 // from one line to the next
	codeIndent    = 18 // for each level of nesting, as the font's spaces are too narrow to show it
)

// scene paints the program with a step's line lit, scrolled to that line. Its size is the same at every step.
func (p Program) scene(now *step) scene.Scene {
	lit := -1
	switch {
	case now == nil:
	case now.kind == returns:
		lit = p.Returned(now.first)
	default:
		lit = p.Entered(max(0, now.first))
	}
	gutter := 0.0
	if p.FirstNumber > 0 {
		gutter = scene.Quiet.Width(strconv.Itoa(p.FirstNumber+len(p.Lines))) + 12
	}
	spaces := func(text string) float64 { return float64(len(text) - len(strings.TrimLeft(text, " "))) }
	unit := 8.0 // the spaces of one level
	for _, text := range p.Lines {
		unit = min(unit, cmp.Or(spaces(strings.TrimRight(text, " \r")), unit))
	}
	lines, width := make([]scene.Scene, len(p.Lines)), 0.0
	for i, text := range p.Lines {
		indent := min(codeIndent*spaces(text)/unit, widestCode/2)
		if p.FirstNumber > 0 {
			lines[i].Add(scene.Text{At: scene.Point{X: gutter - 12, Y: 10}, Align: scene.End, Words: strconv.Itoa(p.FirstNumber + i), Font: scene.Quiet})
		}
		text = scene.Plain.Clip(text, widestCode-indent)
		lines[i].Add(scene.Text{At: scene.Point{X: gutter + indent, Y: 10}, Words: text, Font: scene.Plain})
		lines[i].W, lines[i].H = gutter+indent+scene.Plain.Width(text), scene.Plain.LineHeight()
		width = max(width, lines[i].W)
	}
	first := max(0, min(lit-mostCodeLines/2, len(lines)-mostCodeLines))
	var listing []scene.Scene
	for i := first; i < min(len(lines), first+mostCodeLines); i++ {
		lines[i].W = width
		line := lines[i].Centered(width+16, codeLine)
		if i == lit {
			line = line.Boxed(scene.Style{Fill: theme.AccentSoft, Stroke: theme.Accent, Width: 1.2}, 3)
		}
		listing = append(listing, line)
	}
	box := scene.Column(scene.Start, 0, listing...).Padded(4, 6).Boxed(scene.Style{Fill: theme.Panel, Stroke: theme.Grid, Width: 1}, 6)
	return scene.Column(scene.Start, 4, scene.Label(scene.Quiet.Shorten(p.Title, widestCode), scene.Quiet), box)
}
