package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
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
	// Calls has the indexes of the lines that recurse, where they are known.
	Calls []int
	// Entered and Returned return the index of the line at which the search rests when it has entered a node,
	// and when it has returned from one. A negative index stands for none.
	Entered, Returned func(search.ID) int
}

const (
	panelRows, panelWidth = 18, 460
	codeRowHeight         = 24
)

// A codeRow is a line of a program, or a part of one that is too long.
type codeRow struct {
	scene.Scene
	line int
}

// scene paints the program with a step's line lit.
func (p Program) scene(now *step) scene.Scene {
	switch {
	case now == nil:
		return p.Panel(-1, theme.None)
	case now.kind == returns:
		return p.Panel(p.Returned(now.first), theme.Accent)
	}
	return p.Panel(p.Entered(max(0, now.first)), theme.Accent)
}

// Panel paints the program to stand beside a picture, scrolled to one line that is lit in a colour. Its size is the same for every line.
func (p Program) Panel(lit int, color theme.Color) scene.Scene {
	rows := p.rows(panelWidth)
	at := slices.IndexFunc(rows, func(r codeRow) bool { return r.line == lit })
	first := max(0, min(at-panelRows/2, len(rows)-panelRows))
	return p.box(rows[first:min(len(rows), first+panelRows)], color, lit)
}

// Listings shows the whole program with its calls lit, in as many figures of some columns as it takes to be legible on a fixed canvas.
func (p Program) Listings(o Options, columns int) []scene.Scene {
	const legible, frameWidth, frameHeight = float64(sheet.LegibleText) / scene.TextSize, 80, 50
	const largestZoom, gap = 3, 12 // at a larger zoom the code would outgrow a slide's title
	rows := p.rows(o.Canvas.W/legible/float64(columns) - frameWidth)
	mostRows := columns * max(1, int((o.Canvas.H/legible-frameHeight)/codeRowHeight))
	boxes := make([]scene.Scene, (len(rows)+mostRows-1)/mostRows*columns)
	for i := range boxes {
		boxes[i] = p.box(rows[i*len(rows)/len(boxes):(i+1)*len(rows)/len(boxes)], theme.Accent, p.Calls...)
	}
	var listings []scene.Scene
	for page := range slices.Chunk(boxes, columns) {
		listings = append(listings, o.NewSheet(Words{Alt: p.Title}).Around(scene.Row(scene.Start, gap, page...).Centered(o.Canvas.W/largestZoom, 0)))
	}
	return listings
}

// rows sets the lines that are not blank, all equally wide. A line that passes the width goes on below, further in.
func (p Program) rows(width float64) (rows []codeRow) {
	const numberGap, mostParts = 12, 6
	gutter, level, widest := 0.0, scene.Code.Width("  "), 0.0
	if p.FirstNumber > 0 {
		gutter = scene.Code.Width(strconv.Itoa(p.FirstNumber+len(p.Lines)-1)) + numberGap
	}
	spaces := func(text string) float64 { return float64(len(text) - len(strings.TrimLeft(text, " "))) }
	unit := 8.0 // the spaces of one level
	for _, text := range p.Lines {
		unit = min(unit, cmp.Or(spaces(strings.TrimRight(text, " \r")), unit))
	}
	for i, text := range p.Lines {
		indent := min(level*spaces(text)/unit, width/2)
		for part, rest := 0, scene.Clean(text); rest != ""; part++ {
			left := indent + 2*level*float64(min(part, 1))
			words := scene.Code.Wrap(rest, width-left)[0]
			rest = strings.TrimSpace(rest[len(words):])
			if part == mostParts-1 && rest != "" {
				words, rest = scene.Code.Clip(words+" "+rest, width-left), ""
			}
			row := codeRow{scene.Scene{H: codeRowHeight}, i}
			if p.FirstNumber > 0 && part == 0 {
				at := scene.Point{X: gutter - numberGap, Y: codeRowHeight / 2}
				row.Add(scene.Text{At: at, Align: scene.End, Words: strconv.Itoa(p.FirstNumber + i), Font: scene.Code.In(theme.Muted)})
			}
			row.Add(scene.Text{At: scene.Point{X: gutter + left, Y: codeRowHeight / 2}, Words: words, Font: scene.Code})
			rows, widest = append(rows, row), max(widest, gutter+left+scene.Code.Width(words))
		}
	}
	for i := range rows {
		rows[i].W = widest
	}
	return rows
}

// box frames rows under the program's title, with those of some lines lit.
func (p Program) box(rows []codeRow, color theme.Color, lit ...int) scene.Scene {
	var listing []scene.Scene
	for _, row := range rows {
		painted := row.Padded(8, 0)
		if slices.Contains(lit, row.line) {
			painted = painted.Boxed(scene.Style{Fill: color.Soft()}, 0)
			painted.Add(scene.Rect{W: 3, H: painted.H, Style: scene.Style{Fill: color}})
		}
		listing = append(listing, painted)
	}
	box := scene.Column(scene.Start, 0, listing...).Padded(4, 6).Boxed(scene.Style{Fill: theme.Panel, Stroke: theme.Grid, Width: 1}, 6)
	return scene.Column(scene.Start, 4, scene.Label(scene.Quiet.Shorten(p.Title, panelWidth), scene.Quiet), box)
}
