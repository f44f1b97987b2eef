package lane

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// Options are what the view takes.
type Options struct {
	view.Options
	Code bool // each step has the line that it runs, and the program stands beside them
}

// A fold is one way to make the figure smaller.
type fold struct {
	tiles   int // followed one by one
	listing bool
}

func (fold) DropsEssentials() bool { return false }

// A figure is the view under one fold.
type figure struct {
	sheet.Framed
	layout
	program view.Program // without lines if it is not shown
}

// Figure shows the lane after each step, with an arrow for every tile that the step handles.
func (l Lane) Figure(o Options) scene.Scene { return l.fit(o).Scene() }

// Frames shows the figure growing by a step at a time, with that step's line lit.
func (l Lane) Frames(o Options) scene.Frames {
	f := l.fit(o)
	return scene.Frames{Count: len(f.rows), Frame: func(i int) scene.Scene { return f.Around(f.picture(i+1, f.rows[i])) }}
}

func (l Lane) fit(o Options) figure {
	const margins, legible = 42, float64(sheet.LegibleText) / scene.TextSize
	var folds []fold
	for _, listing := range slices.Compact([]bool{o.Code, false}) {
		folds = append(folds, fold{mostTileSteps, listing})
		if o.Canvas.Fixed() {
			folds = append(folds, fold{4, listing}, fold{2, listing})
		}
	}
	return sheet.Fit(o.Canvas, folds, func(by fold) []figure {
		var f figure
		room, numberSize := cmp.Or(o.Canvas.W, math.Inf(1))-10, 13.0
		if o.Canvas.Fixed() {
			room, numberSize = o.Canvas.W/legible-margins, scene.TextSize
		}
		rows := l.rows(o.Printer, by.tiles)
		f.layout = layOut(rows, room, numberSize, o.Code)
		if by.listing {
			f.program = view.Program{Title: o.Printer.Text("lane.code", "Faulty", l.Mistake != ""), Lines: l.listing()}
		}
		now := Row{line: -1}
		if i := slices.IndexFunc(rows, func(r Row) bool { return r.faulty }); i >= 0 {
			now = rows[i]
		}
		f.Sheet, f.Picture = o.NewSheet(l.words(o, rows)), f.picture(len(rows), now)
		f.Keys = l.keys(o)
		return []figure{f}
	})
}

// picture shows the first rows, and lights the line of one.
func (f figure) picture(rows int, now Row) scene.Scene {
	const gap = 28
	if f.program.Lines == nil {
		return f.paint(rows)
	}
	color := theme.Accent
	if now.faulty {
		color = theme.Alert
	}
	return scene.Row(scene.Middle, gap, f.paint(rows), f.program.Panel(now.line, color))
}

func (l Lane) words(o Options, rows []Row) view.Words {
	say := o.Printer.Text
	w := view.Words{
		Title: say("lane.title", "Passes", l.Style == trace.Rotate),
		Subtitle: say("lane.subtitle", "Vertical", l.Dir.Vertical(), "Lane", l.Index+1, "Dir", l.Dir, "Turned", l.Dir != board.Left,
			"Played", l.Played.Arrows()),
		Alt: describe(rows),
	}
	if l.Mistake != "" {
		w.Title = say("lane.title-faulty", "Wrong", l.goesWrong(), "What", say("mistake."+l.Mistake+".title"))
		w.Warning = say("mistake-label", "Name", l.Mistake)
	}
	return w
}

func (l Lane) keys(o Options) []sheet.Key {
	keys := []sheet.Key{{Sample: scene.Scene{W: wallWidth, H: 18}.Boxed(scene.Style{Fill: theme.Muted}, 0), Words: o.Printer.Text("lane.key.wall")}}
	if slices.ContainsFunc(l.run(), func(s step) bool { return s.marked != nil }) {
		keys = append(keys, sheet.Key{Sample: sheet.Swatch(markFrame), Words: o.Printer.Text("lane.key.marked", "Passes", l.Style == trace.Rotate)})
	}
	if l.goesWrong() {
		keys = append(keys, sheet.Key{Sample: sheet.Swatch(wrongTile), Words: o.Printer.Text("lane.key.wrong")})
	}
	return keys
}

// describe tells the rows in words, for those who cannot see them.
func describe(rows []Row) string {
	var words []string
	for _, row := range rows {
		if !row.Blank {
			words = append(words, row.Label+": "+strings.Trim(fmt.Sprint(row.Tiles), "[]"))
		}
	}
	return strings.Join(words, "; ")
}

// Picture draws rows of one's own making, as the view does in a column of some width.
func Picture(rows []Row, width float64) scene.Scene {
	picture := layOut(rows, width, 13, false).paint(len(rows))
	picture.Alt = describe(rows)
	return picture
}

const wallWidth, cellGap, frameRoom = 4, 5, 3

var (
	markFrame = scene.Style{Stroke: theme.Accent, Width: 3}
	wrongTile = scene.Style{Fill: theme.AlertSoft, Stroke: theme.Alert, Width: 2, Dashed: true} // solid red would pass for a 64
)

// A layout says where the rows' cells and words stand.
type layout struct {
	rows    []Row
	words   []scene.Scene
	side    float64
	perLine int  // a long lane wraps into lines of equal length
	above   bool // the words stand above the cells, which leaves no room for arrows
}

func layOut(rows []Row, width, numberSize float64, code bool) layout {
	const usualSide, leastSide, leastForWords = 34, 25, 115
	const spare = 12 // the reader's font may run wider than ours
	var largest int64
	for _, row := range rows {
		largest = max(largest, slices.Max(row.Tiles))
	}
	count := len(rows[0].Tiles)
	l := layout{rows: rows, side: max(usualSide, scene.SideFor(1, largest, numberSize)), perLine: count}
	if l.cellsWidth() > width && numberSize < scene.TextSize {
		l.side = max(leastSide, scene.SideFor(1, largest, scene.SmallestNumber+1))
	}
	for lines := 2; l.cellsWidth() > width && l.perLine > 1; lines++ {
		l.perLine = (count + lines - 1) / lines
	}
	room, needed := width-l.cellsWidth()-wordsGap-spare, float64(leastForWords)
	for _, row := range rows {
		if code {
			needed = max(needed, scene.Code.Width(row.code))
		}
	}
	if l.above = l.perLine < count || room < needed; l.above {
		room = width - spare
	}
	for _, row := range rows {
		label, line := scene.Plain, scene.Code.In(theme.Muted)
		if row.faulty {
			label, line = scene.Strong.In(theme.Alert), scene.Code.In(theme.Alert)
		}
		words := scene.Paragraph(row.Label, label, room, scene.Start)
		if code {
			words = scene.Column(scene.Start, 0, words, scene.Paragraph(row.code, line, room, scene.Start))
		}
		words.W += spare
		l.words = append(l.words, words)
	}
	return l
}

const wordsGap = 14

func (l layout) cellsWidth() float64 { return l.left(l.perLine-1) + l.side + frameRoom }

// left returns where a cell starts.
func (l layout) left(cell int) float64 {
	return wallWidth + cellGap + float64(cell%l.perLine)*(l.side+cellGap)
}

// paint shows the first rows, in a scene that has room for all.
func (l layout) paint(shown int) (picture scene.Scene) {
	const rowGap, arrowRoom = 8, 22
	gap := float64(rowGap)
	if !l.above && slices.ContainsFunc(l.rows, func(r Row) bool { return r.paths != nil }) {
		gap = arrowRoom
	}
	y, bottom := 0.0, 0.0 // the bottom of the cells above
	for i, row := range l.rows {
		cells := l.cells(row)
		painted := scene.Row(scene.Middle, wordsGap, cells, l.words[i])
		if l.above {
			painted = scene.Column(scene.Start, 2, l.words[i], cells)
		}
		top := y + (painted.H-cells.H)/2
		if i >= shown {
			painted.Items = nil
		} else if !l.above {
			picture.Add(l.arrows(row, bottom, top)...)
		}
		picture.Place(painted, 0, y)
		y, bottom = y+painted.H+gap, top+cells.H
	}
	return picture
}

// arrows lead from the cells that end at one height to those of a row that start at another.
func (l layout) arrows(row Row, bottom, top float64) (items []scene.Item) {
	for _, p := range row.paths {
		color := theme.Muted
		if slices.Contains(row.wrong, p.to) && row.faulty {
			color = theme.Alert
		}
		items = append(items, scene.BentArrow(scene.Point{X: l.left(p.from) + l.side/2, Y: bottom}, scene.Point{X: l.left(p.to) + l.side/2, Y: top}, color)...)
	}
	return items
}

// cells draws the wall and the tiles, with a frame around the marked ones.
func (l layout) cells(row Row) scene.Scene {
	cells := scene.Scene{W: l.cellsWidth()}
	cells.Add(scene.Rect{W: wallWidth, H: l.side + 2*frameRoom, Style: scene.Style{Fill: theme.Muted}})
	for i, tile := range row.Tiles {
		x, y := l.left(i), frameRoom+float64(i/l.perLine)*(l.side+cellGap)
		face := scene.Tile(tile, l.side)
		if slices.Contains(row.wrong, i) {
			number := fmt.Sprint(tile)
			face = scene.Label(number, scene.NumberFont(number, l.side).In(theme.Alert)).Centered(l.side, l.side).Boxed(wrongTile, 4)
		}
		cells.Place(face, x, y)
		switch {
		case slices.Contains(row.Marked, i):
			cells.Add(scene.Rect{X: x - 1.5, Y: y - 1.5, W: l.side + 3, H: l.side + 3, Radius: 5, Style: markFrame})
		case tile == 0:
			cells.Add(scene.Rect{X: x, Y: y, W: l.side, H: l.side, Radius: 4, Style: scene.Style{Stroke: theme.Grid, Width: 1}})
		}
	}
	cells.H += frameRoom
	return cells
}
