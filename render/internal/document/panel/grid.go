package panel

import (
	"cmp"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

var coordinateFont = scene.Font{Size: 12, Color: theme.Muted}

// grid draws the board. It shrinks to the width while its numbers stay legible. Past that, a board that is
// about its marked tiles stays whole and drops its numbers, and any other is cut into bands of columns.
func (p Panel) grid(width float64) scene.Scene {
	const sideWithoutNumbers = 640
	size, look, room := p.Board.Size(), p.Look, width
	if p.Coordinates {
		room -= rowNumbersWidth(size)
	}
	look.Side = min(room, cmp.Or(look.Side, p.usualSide()))
	if !look.Blank && look.Side < p.sideFor(scene.SmallestNumber) {
		if bands, side := p.bands(width); bands > 0 && !look.Dim {
			look.Side = side
			return inBands(scene.Board(p.Board, look), size, bands)
		}
		look.Side, look.NoNumbers = min(look.Side, sideWithoutNumbers), true
	}
	picture := scene.Board(p.Board, look)
	if p.Coordinates {
		return withCoordinates(picture, size, 0, size)
	}
	return picture
}

func (p Panel) sideFor(textSize float64) float64 {
	return scene.SideFor(p.Board.Size(), max(p.RoomFor, p.Board.Max()), textSize)
}

// usualSide leaves room for three digits, so that most boards of one size match.
func (p Panel) usualSide() float64 {
	const leastSide = 104
	p.RoomFor = max(p.RoomFor, 128)
	if IsLarge(p.Board) {
		return p.sideFor(11)
	}
	return max(leastSide, p.sideFor(15))
}

const coordinateGap = 5

func rowNumbersWidth(size int) float64 {
	return coordinateFont.Width(strconv.Itoa(size)) + coordinateGap + 2
}

// withCoordinates numbers the rows of a picture that shows a board's columns from first up to end, and those columns.
func withCoordinates(picture scene.Scene, size, first, end int) scene.Scene {
	left, top, pitch := rowNumbersWidth(size), coordinateFont.LineHeight()+2, picture.H/float64(size)
	var framed scene.Scene
	framed.Place(picture, left, top)
	every := 1
	if pitch < left {
		every = 5
	}
	for i := every - 1; i < size; i += every {
		number := scene.Text{Words: strconv.Itoa(i + 1), Font: coordinateFont}
		number.At, number.Align = scene.Point{X: left - coordinateGap, Y: top + pitch*(float64(i)+0.5)}, scene.End
		framed.Add(number)
		if first <= i && i < end {
			number.At, number.Align = scene.Point{X: left + pitch*(float64(i-first)+0.5), Y: top/2 - 1}, scene.Middle
			framed.Add(number)
		}
	}
	return framed
}

// bands returns the fewest bands that keep the numbers legible, and the whole board's side; or 0 if there would be too many.
func (p Panel) bands(width float64) (count int, side float64) {
	const mostBands, largestBoard = 4, 20
	size := p.Board.Size()
	for count = 2; count <= mostBands && size <= largestBoard; count++ {
		columns := (size + count - 1) / count
		side = min(p.sideFor(13), (width-rowNumbersWidth(size))*float64(size)/float64(columns))
		if side >= p.sideFor(scene.SmallestNumber) {
			return count, side
		}
	}
	return 0, 0
}

// inBands cuts a board's picture between columns, and stacks the parts.
func inBands(whole scene.Scene, size, count int) scene.Scene {
	pitch := whole.W / float64(size)
	var bands []scene.Scene
	for i := range count {
		first, end := size*i/count, size*(i+1)/count
		bands = append(bands, withCoordinates(slice(whole, pitch*float64(first), pitch*float64(end)), size, first, end))
	}
	return scene.Column(scene.Start, 10, bands...)
}

// slice returns what lies between two vertical lines of a board's picture. Frames that cross them end there.
func slice(whole scene.Scene, left, right float64) scene.Scene {
	const overhang = 2 // so that the outer cells stay whole
	var items []scene.Item
	for item := range whole.Flat() {
		switch item := item.(type) {
		case scene.Text:
			if left <= item.At.X && item.At.X < right {
				items = append(items, item)
			}
		case scene.Rect:
			from, to := max(item.X, left-overhang), min(item.X+item.W, right+overhang)
			if to-from > 3*overhang {
				item.X, item.W = from, to-from
				items = append(items, item)
			}
		}
	}
	part := scene.Scene{W: right - left, H: whole.H}
	part.Add(scene.Group{Scene: scene.Scene{Items: items}, At: scene.Point{X: -left}, Scale: 1})
	return part
}
