package panel

import "github.com/tiletree/tiletree/render/internal/paint/scene"

// bands gives the fewest bands that keep the numbers legible, and the whole board's side; or 0 if there would be too many.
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

// slice gives what lies between two vertical lines of a board's picture. Frames that cross them end there.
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
