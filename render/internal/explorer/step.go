package explorer

import "github.com/tiletree/tiletree/trace/board"

// A step is a board, and how its tiles got there from the board before.
type step struct {
	Board []byte `json:"board"` // a rank for each cell
	// The tile in cell i of the board before goes to cell i + Slides[i] × Stride.
	// The starting board has no slides, nor has one that a faulty move made.
	Slides []byte `json:"slides,omitempty"`
	Stride int    `json:"stride,omitzero"`
}

func stillStep(b board.Board) step { return step{Board: []byte(b.Ranks())} }

func moveStep(before board.Board, d board.Dir, after board.Board) step {
	s, size := stillStep(after), before.Size()
	if moved, _ := before.Move(d); moved != after {
		return s
	}
	index := func(c board.Cell) int { return c.Row*size + c.Col }
	s.Slides = make([]byte, size*size)
	s.Stride = [...]int{board.Up: -size, board.Down: size, board.Left: -1, board.Right: 1}[d]
	for _, m := range before.Motions(d) {
		s.Slides[index(m.From)] = byte((index(m.To) - index(m.From)) / s.Stride)
	}
	return s
}
