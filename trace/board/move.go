package board

import "slices"

// Move slides every tile toward d and returns the result and the number of merges.
// Equal neighbours merge, the pair nearest the wall first, and a tile merges once per move.
func (b Board) Move(d Dir) (after Board, merges int) { return b.fastestMove(d) }

// move is the rule in its plain form. Every faster form is tested against it.
func (b Board) move(d Dir) (after Board, merges int) {
	size := b.Size()
	moved := make([]byte, len(b.ranks))
	after = b
	for lane := range size {
		wall, step := b.laneStart(d, lane)
		write := wall
		var waiting byte // the tile last written, while it may still merge
		for i, read := 0, wall; i < size; i, read = i+1, read+step {
			switch rank := b.ranks[read]; rank {
			case 0:
			case waiting:
				moved[write-step]++
				after.top = max(after.top, rank+1)
				merges++
				waiting = 0
			default:
				moved[write] = rank
				write += step
				waiting = rank
			}
		}
	}
	after.ranks = string(moved)
	return after, merges
}

// Play returns the board after all the moves of a line.
func (b Board) Play(line Line) Board {
	for _, d := range line {
		b, _ = b.Move(d)
	}
	return b
}

// laneStart returns the index of a lane's cell at the wall, and the step away from the wall.
func (b Board) laneStart(d Dir, lane int) (wall, step int) {
	size := b.Size()
	switch d {
	case Up:
		return lane, size
	case Down:
		return (size-1)*size + lane, -size
	case Left:
		return lane * size, 1
	default:
		return lane*size + size - 1, -1
	}
}

// A Motion says where one tile went in a move.
type Motion struct {
	From, To Cell
	Merged   bool // another tile has the same To, and the two became one
}

// Lane returns the cells of one lane of a move, starting at the wall that d points to.
// The lanes of Left and Right are the rows, those of Up and Down the columns, counted from 0.
func (b Board) Lane(d Dir, lane int) []Cell {
	wall, step := b.laneStart(d, lane)
	cells := make([]Cell, b.size)
	for i := range cells {
		at := wall + i*step
		cells[i] = Cell{at / b.Size(), at % b.Size()}
	}
	return cells
}

// Motions says where every tile goes in a move, lane by lane and nearest the wall first.
func (b Board) Motions(d Dir) []Motion {
	// Motions are read off the result, so that the move rule stands in one place.
	after, _ := b.Move(d)
	var motions []Motion
	for lane := range b.Size() {
		cells := b.Lane(d, lane)
		target, arrived := 0, int64(0)
		for _, from := range cells {
			tile := b.At(from)
			if tile == 0 {
				continue
			}
			to := cells[target]
			motions = append(motions, Motion{From: from, To: to, Merged: after.At(to) != tile})
			arrived += tile
			if arrived == after.At(to) {
				target, arrived = target+1, 0
			}
		}
	}
	return motions
}

// Differences returns the cells in which two boards of one size differ, in reading order.
func (b Board) Differences(other Board) []Cell {
	var cells []Cell
	for i := range min(len(b.ranks), len(other.ranks)) {
		if b.ranks[i] != other.ranks[i] {
			cells = append(cells, Cell{i / b.Size(), i % b.Size()})
		}
	}
	return cells
}

// DifferentLanes returns the lanes of a move in which two boards of one size differ, numbered as in [Board.Lane].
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
