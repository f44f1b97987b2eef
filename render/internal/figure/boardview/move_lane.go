package boardview

import (
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
)

// tellingLane returns the row or column to enlarge: one that goes wrong, or else the one in which most happens.
func (m Move) tellingLane() int {
	if after, _ := m.Before.Move(m.Dir); m.faulty() && after != m.Got {
		return after.DifferentLanes(m.Got, m.Dir)[0]
	}
	scores, best := make([]int, m.Before.Size()), 0
	for _, motion := range m.Before.Motions(m.Dir) {
		lane, _ := m.place(motion.From)
		if motion.Merged {
			scores[lane] += m.Before.Size()
		}
		if motion.From != motion.To {
			scores[lane]++
		}
		if scores[lane] > scores[best] {
			best = lane
		}
	}
	return best
}

// place returns a cell's lane, and its place in that lane from the left or the top.
func (m Move) place(c board.Cell) (lane, along int) {
	if m.Dir.Vertical() {
		return c.Col, c.Row
	}
	return c.Row, c.Col
}

// lane enlarges one row or column of a large board, with an arrow from each tile to where it ends.
// A lane too long for that keeps the cells nearest the wall.
func (m Move) lane(largest int64, o view.Options) scene.Scene {
	const gap, drop, widest = 3, 50, 1100
	index, side := m.tellingLane(), scene.SideFor(1, largest, scene.TextSize)
	cells := m.Before.Lane(m.Dir, index)
	cells = cells[:min(len(cells), int(widest/(side+gap)))]
	_, wall := m.place(cells[0])
	_, far := m.place(cells[len(cells)-1])
	left := func(c board.Cell) float64 {
		_, along := m.place(c)
		return float64(along-min(wall, far)) * (side + gap)
	}
	var picture scene.Scene
	after, _ := m.Before.Move(m.Dir)
	for _, c := range cells {
		picture.Place(scene.Tile(m.Before.At(c), side), left(c), 0)
		picture.Place(scene.Tile(after.At(c), side), left(c), side+drop)
		if m.faulty() && m.Got != after {
			picture.Place(scene.Tile(m.Got.At(c), side), left(c), 2*side+drop+3*gap)
			if m.Got.At(c) != after.At(c) {
				picture.Add(scene.Rect{X: left(c), Y: 2*side + drop + 3*gap, W: side, H: side, Radius: 4, Style: scene.Style{Stroke: theme.Alert, Width: 2}})
			}
		}
	}
	for _, motion := range m.Before.Motions(m.Dir) {
		lane, along := m.place(motion.From)
		if lane != index || along < min(wall, far) || along > max(wall, far) {
			continue
		}
		color := theme.Line
		if motion.Merged {
			color = theme.Accent
		}
		picture.Add(scene.BentArrow(scene.Point{X: left(motion.From) + side/2, Y: side + 1}, scene.Point{X: left(motion.To) + side/2, Y: side + drop - 1}, color)...)
	}
	caption := o.Say("move.lane", "Vertical", m.Dir.Vertical(), "Lane", index+1, "Whole", len(cells) == m.Before.Size(), "Cells", len(cells),
		"Wrong", m.faulty() && m.Got != after)
	return scene.Column(scene.Middle, 4, scene.Label(caption, scene.Quiet), picture)
}
