package lesson

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"github.com/tiletree/tiletree/trace/board"
)

// A practice makes up the boards and numbers for an exercise on searching. Taking them from the
// student's own search would print the answers to other exercises.
type practice struct {
	*rand.Rand
	tiles  []int64       // without the sheet's answer
	solved []board.Board // those that the student has to work out
}

// practice depends only on the board and the exercise's name, so a sheet and its key agree whenever they are made.
func (w worksheet) practice(name string) practice {
	p := practice{Rand: rand.New(rand.NewChaCha8(sha256.Sum256([]byte(name + w.Board.Ranks()))))}
	p.tiles = slices.DeleteFunc([]int64{2, 4, 8, 16, 32, 64}, func(tile int64) bool { return tile == w.Answer })
	for _, line := range []board.Line{{board.Up}, {board.Down}, {board.Left}, {board.Right}, w.Greedy.Line, w.Shortest.Line, w.Line} {
		for moves := range len(line) + 1 {
			p.solved = append(p.solved, w.Board.Play(line[:moves]))
		}
	}
	return p
}

func (p practice) tile(kinds int) int64 { return p.tiles[p.IntN(kinds)] }

func (p practice) dir() board.Dir { return board.Dirs()[p.IntN(4)] }

// board gives a board that is at least half full, and passes a test that many do.
func (p practice) board(size int, suits func(board.Board) bool) board.Board {
	for {
		ranks := make([]byte, size*size)
		for i := range ranks {
			if p.IntN(3) > 0 {
				ranks[i] = board.Rank(p.tile(size))
			}
		}
		b := board.FromRanks(size, ranks)
		if 2*tileCount(b) >= size*size && !slices.Contains(p.solved, b) && suits(b) {
			return b
		}
	}
}
