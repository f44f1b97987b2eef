package board

import "slices"

// Differences gives the cells in which two boards of one size differ, in reading order.
func (b Board) Differences(other Board) []Cell {
	var cells []Cell
	for i := range min(len(b.ranks), len(other.ranks)) {
		if b.ranks[i] != other.ranks[i] {
			cells = append(cells, Cell{i / b.Size(), i % b.Size()})
		}
	}
	return cells
}

// DifferentLanes gives the lanes of a move in which two boards of one size differ, numbered as in [Board.Lane].
func (b Board) DifferentLanes(other Board, d Dir) []int {
	var lanes []int
	for _, cell := range b.Differences(other) {
		if d.Vertical() {
			lanes = append(lanes, cell.Col)
		} else {
			lanes = append(lanes, cell.Row)
		}
	}
	slices.Sort(lanes)
	return slices.Compact(lanes)
}
