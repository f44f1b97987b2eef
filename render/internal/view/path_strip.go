package view

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/diagram"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/sheet"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

const (
	stopGap, rowGap = 24, 26
	optionGap       = 3
	usualColumns    = 6
)

// Path shows an explanation's line as a strip of boards, with the goal's
// ancestors marked and each move's four options beneath.
func Path(e facts.Explanation, o PathOptions) scene.Scene {
	v := pathView{o, e}
	stops, words := v.stops(), v.words()
	words.Keys = append(words.Keys, v.stripKeys(stops)...)

	var best scene.Scene
	bestScale := 0.0
	for _, size := range v.boardSizes() {
		for _, columns := range v.columnCounts(len(stops)) {
			strip := v.strip(stops, size, columns)
			scale := words.Scale(strip.W, strip.H)
			if scale > bestScale && (o.Canvas.Fixed() || !words.Legible(bestScale)) {
				best, bestScale = strip, scale
			}
		}
		if words.Legible(bestScale) {
			break
		}
	}
	return words.Around(best)
}

// boardSizes gives the size to use, then smaller ones for a canvas on which that is not legible.
func (v pathView) boardSizes() []diagram.BoardSize {
	const least, roomy, roomyNumberless = 112, 120, 160
	size, twoOptions := diagram.SizeFor(v.Board.Size(), v.Reached, v.Canvas), 2*v.optionWidth()+optionGap
	sizes := []diagram.BoardSize{{Side: max(size.Side, roomy, twoOptions)}}
	if size.NoNumbers {
		sizes[0] = diagram.BoardSize{Side: max(size.Side, roomyNumberless, twoOptions), NoNumbers: true}
	}
	if v.Canvas.Fixed() {
		size.Side = max(size.Side, least, v.optionWidth())
		sizes = append(sizes, size, diagram.BoardSize{Side: max(least, v.optionWidth()), NoNumbers: true})
	}
	return sizes
}

func (v pathView) optionWidth() float64 { return scene.Strong.Width("→ "+tileText(v.Answer)) + 8 }

// columnCounts gives the row lengths to try, the longest first. Each makes rows that are about equally full.
func (v pathView) columnCounts(stops int) []int {
	if v.Columns > 0 {
		return []int{v.Columns}
	}
	var counts []int
	for rows := 1; rows <= stops; rows++ {
		if columns := (stops + rows - 1) / rows; columns <= usualColumns || v.Canvas.Fixed() {
			counts = append(counts, columns)
		}
	}
	return slices.Compact(counts)
}

func (v pathView) strip(stops []stop, size diagram.BoardSize, columns int) scene.Scene {
	var rows []scene.Scene
	for group := range slices.Chunk(stops, columns) {
		rows = append(rows, v.row(group, size))
	}
	return scene.Column(scene.Start, rowGap, rows...)
}

// row sets some stops side by side, with their options level.
func (v pathView) row(stops []stop, size diagram.BoardSize) scene.Scene {
	var row scene.Scene
	left := func(i int) float64 { return float64(i) * (size.Side + stopGap) }
	for i, s := range stops {
		row.Place(v.upperPart(s, size), left(i), 0)
		if i > 0 {
			x, y := left(i)-stopGap/2, stopCaption.LineHeight()+4+size.Side/2
			row.Add(scene.Polyline(scene.Style{Stroke: theme.Line, Width: 2},
				scene.Point{X: x - 3, Y: y - 7}, scene.Point{X: x + 3, Y: y}, scene.Point{X: x - 3, Y: y + 7}))
		}
	}
	if len(v.Steps) == 0 {
		return row
	}
	top := row.H + 8
	for i, s := range stops {
		row.Place(v.lowerPart(s, size.Side), left(i), top)
	}
	return row
}

var stopCaption = scene.Font{Size: 19, Bold: true, Color: theme.Ink}

func (v pathView) upperPart(s stop, size diagram.BoardSize) scene.Scene {
	caption := stopCaption
	look := scene.BoardLook{Side: size.Side, NoNumbers: size.NoNumbers, Marked: s.marked, Ringed: s.made, Dim: len(v.Steps) > 0}
	if s.lost {
		caption.Color, look.Frame = theme.Alert, scene.Style{Stroke: theme.Alert, Width: 2.5}
	}
	role := scene.Font{Size: scene.TextSize, Bold: s.tone == theme.Accent, Color: s.tone}
	parts := []scene.Scene{scene.Label(s.caption, caption), scene.Board(s.board, look), scene.Paragraph(s.role, role, size.Side, scene.Middle)}
	if size.NoNumbers {
		parts = append(parts, scene.Paragraph(strings.Join(s.makeUp(), " + "), scene.Plain, size.Side, scene.Middle))
	}
	return scene.Column(scene.Middle, 4, parts...).Centered(size.Side, 0)
}

// lowerPart gives a move's four options, and under the start says what they are.
func (v pathView) lowerPart(s stop, width float64) scene.Scene {
	const height = 26
	if s.step == nil {
		return scene.Paragraph(v.say("path.options"), scene.Quiet, width, scene.Middle).Centered(width, 2*height+optionGap)
	}
	chipWidth := (width - optionGap) / 2
	if chipWidth < v.optionWidth()-0.01 {
		chipWidth = width
	}
	var chips []scene.Scene
	for _, d := range board.Dirs() {
		style, font := v.optionLook(s, d)
		chips = append(chips, scene.Label(optionText(s.step, d), font).Centered(chipWidth, height).Boxed(style, 4))
	}
	options := scene.Flow(scene.Start, width+1, optionGap, optionGap, chips...)
	if !s.lost {
		return options
	}
	return scene.Column(scene.Middle, 4, options,
		scene.Paragraph(v.say("path.lost", "Answer", v.Answer), scene.Strong.In(theme.Alert), width, scene.Middle))
}

var winningStyle = scene.Style{Fill: theme.AccentSoft, Stroke: theme.Accent, Width: 1}

func (v pathView) optionLook(s stop, d board.Dir) (scene.Style, scene.Font) {
	switch {
	case d == s.step.Dir && s.lost:
		return scene.Style{Fill: theme.Alert}, scene.Strong.In(theme.OnStrong)
	case d == s.step.Dir && s.step.Options[d] < v.Answer:
		return scene.Style{Fill: theme.Muted}, scene.Strong.In(theme.OnStrong)
	case d == s.step.Dir:
		return scene.Style{Fill: theme.Accent}, scene.Strong.In(theme.OnStrong)
	case s.step.Options[d] == v.Answer:
		return winningStyle, scene.Strong.In(theme.Accent)
	}
	return scene.Style{Fill: theme.Panel, Stroke: theme.Grid, Width: 0.5}, scene.Quiet
}

func (v pathView) stripKeys(stops []stop) []sheet.Key {
	var merges, setups, alternatives bool
	for _, s := range stops[1:] {
		merges, setups = merges || len(s.made) > 0, setups || len(s.made) == 0 && s.step.Changed
		for d, value := range s.step.Options {
			alternatives = alternatives || d != s.step.Dir && value == v.Answer
		}
	}
	var keys []sheet.Key
	if setups {
		keys = append(keys, textKey(v.say("path.setup"), v.say("key.setup")))
	}
	if merges {
		ringed := swatch(scene.Style{Fill: theme.Accent}).Scaled(0.75).Padded(3, 3).Boxed(scene.Style{Stroke: theme.Accent, Width: 1.6}, 5)
		keys = append(keys, sheet.Key{Sample: ringed, Words: v.say("key.made")})
	}
	if alternatives {
		keys = append(keys, sheet.Key{Sample: swatch(winningStyle), Words: v.say("key.alternative", "Answer", v.Answer)})
	}
	return keys
}
