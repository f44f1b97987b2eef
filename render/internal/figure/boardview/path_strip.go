package boardview

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/facts"
)

const (
	stopGap, rowGap = 24, 26
	optionGap       = 3
)

// Path shows an explanation's line as a strip of boards, with the goal's
// ancestors marked and each move's four options beneath.
func Path(e facts.Explanation, o PathOptions) scene.Scene {
	v := pathView{o, e}
	stops, words := v.stops(), v.words()
	words.Keys = append(words.Keys, v.stripKeys(stops)...)

	best := sheet.Fit(o.Canvas, v.stopSizes(), func(size stopSize) (strips []sheet.Framed) {
		words.Keyless = size.brief
		for _, columns := range view.ColumnCounts(len(stops), o.Canvas) {
			strips = append(strips, sheet.Framed{Sheet: words, Picture: v.strip(stops, size, columns)})
		}
		return strips
	})
	return best.Scene()
}

// A stopSize is how wide a stop is, and how large its board.
type stopSize struct {
	boardSize
	width float64
	brief bool // no options and no keys
}

func (s stopSize) DropsEssentials() bool { return s.brief }

// stopSizes returns the sizes to try on the canvas, the fullest first.
func (v pathView) stopSizes() []stopSize {
	const narrowest, roomy, roomyNumberless, tiny = 112, 120, 160, 96
	const smallNumber, widest = 12, 330 // a strip has few boards, so they can be as wide as a phone
	const largestSmall = 5              // a larger board gives up its numbers sooner than its options
	twoOptions := max(narrowest, 2*v.optionWidth()+optionGap)
	sized := func(side, width float64, noNumbers, brief bool) stopSize {
		return stopSize{boardSize{side: side, noNumbers: noNumbers}, max(side, width), brief}
	}
	least := sizeFor(v.Board.Size(), v.Reached, v.Canvas)
	colorsOnly := sized(max(numberless(v.Board.Size()).side, roomyNumberless, twoOptions), 0, true, false)
	side := scene.SideFor(v.Board.Size(), v.Reached, smallNumber)
	switch {
	case !v.Canvas.Fixed() && least.noNumbers && v.Board.Size() <= largestSmall && side <= widest:
		return []stopSize{sized(side, twoOptions, false, false), colorsOnly}
	case !v.Canvas.Fixed() && least.noNumbers:
		return []stopSize{colorsOnly}
	case !v.Canvas.Fixed():
		return []stopSize{sized(max(least.side, roomy, twoOptions), 0, false, false)}
	}
	side = scene.SideFor(v.Board.Size(), v.Reached, scene.TextSize)
	sizes := []stopSize{sized(max(side, roomy, twoOptions), 0, false, false), sized(side, twoOptions, false, false)}
	if least.noNumbers || v.Board.Size() > largestSmall {
		sizes = append(sizes, colorsOnly, sized(tiny, twoOptions, true, false), sized(tiny, max(narrowest, v.optionWidth()), true, false))
	}
	return append(sizes, sized(side, narrowest, false, true), sized(tiny, narrowest, true, true))
}

func (v pathView) optionWidth() float64 { return scene.Strong.Width("→ "+tileText(v.Answer)) + 8 }

func (v pathView) strip(stops []stop, size stopSize, columns int) scene.Scene {
	var rows []scene.Scene
	for group := range slices.Chunk(stops, columns) {
		rows = append(rows, v.row(group, size))
	}
	return scene.Column(scene.Start, rowGap, rows...)
}

// row sets some stops side by side, with their options level.
func (v pathView) row(stops []stop, size stopSize) scene.Scene {
	var row scene.Scene
	left := func(i int) float64 { return float64(i) * (size.width + stopGap) }
	for i, s := range stops {
		row.Place(v.upperPart(s, size), left(i), 0)
		if i > 0 {
			row.Add(view.Chevron(left(i)-stopGap/2, stopCaption.LineHeight()+4+size.side/2))
		}
	}
	if len(v.Steps) == 0 || size.brief {
		return row
	}
	top := row.H + 8
	for i, s := range stops {
		row.Place(v.lowerPart(s, size.width), left(i), top)
	}
	return row
}

var stopCaption = scene.Font{Size: 19, Bold: true, Color: theme.Ink}

func (v pathView) upperPart(s stop, size stopSize) scene.Scene {
	caption := stopCaption
	look := scene.BoardLook{Side: size.side, NoNumbers: size.noNumbers, Marked: s.marked, Ringed: s.made, Dim: len(v.Steps) > 0}
	if s.lost {
		caption.Color, look.Frame = theme.Alert, scene.Style{Stroke: theme.Alert, Width: 2.5}
	}
	role := scene.Font{Size: scene.TextSize, Bold: s.tone == theme.Accent, Color: s.tone}
	parts := []scene.Scene{scene.Label(s.caption, caption), scene.Board(s.board, look), scene.Paragraph(s.role, role, size.width, scene.Middle)}
	if size.noNumbers && !size.brief {
		parts = append(parts, scene.Paragraph(v.makeUp(s), scene.Plain, size.width, scene.Middle))
	}
	return scene.Column(scene.Middle, 4, parts...).Centered(size.width, 0)
}
