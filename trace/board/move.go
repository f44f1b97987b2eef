package board

// Move slides every tile toward d and gives the result and the number of merges.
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

// Play gives the board after all the moves of a line.
func (b Board) Play(line Line) Board {
	for _, d := range line {
		b, _ = b.Move(d)
	}
	return b
}

// laneStart gives the index of a lane's cell at the wall, and the step away from the wall.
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
