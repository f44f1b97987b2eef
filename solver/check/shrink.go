package check

import (
	"context"
	"slices"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// Shrinking gives up after this many runs, or this many time-outs: the user waits out each of those.
const (
	mostShrinkRuns     = 400
	mostShrinkTimeouts = 2
)

// shrink simplifies a failing board for as long as the program fails on it in the same way.
func (c *checker) shrink(ctx context.Context, t trial) (trial, error) {
	c.begin(Shrinking, mostShrinkRuns)
	timeouts := 0
	spent := func() bool { return c.done >= mostShrinkRuns || timeouts >= mostShrinkTimeouts }
	for !spent() {
		next, err := c.firstWhere(ctx, simplerBoards(t.board), func(other trial) bool {
			if other.outcome == facts.Timeout {
				timeouts++
			}
			return other.outcome == t.outcome || spent()
		})
		if next == nil || next.outcome != t.outcome {
			return t, err
		}
		t = *next
	}
	return t, nil
}

// simplerBoards returns the boards that are one step simpler, the boldest steps first.
func simplerBoards(b board.Board) []board.Board {
	size := b.Size()
	boards := smallerBoards(b)
	for span := size * size / 2; span > 0; span /= 2 {
		for from := 0; from < size*size; from += span {
			boards = append(boards, edited(b, from, from+span, func(byte) byte { return 0 }))
		}
	}
	lowest := slices.Min(slices.DeleteFunc([]byte(b.Ranks()), func(rank byte) bool { return rank == 0 }))
	boards = append(boards, edited(b, 0, size*size, func(rank byte) byte { return rank - lowest + smallestRank }))
	for from := byte(smallestRank + 1); from <= largestRank; from++ {
		boards = append(boards, edited(b, 0, size*size, func(rank byte) byte {
			if rank >= from {
				rank--
			}
			return rank
		}))
	}
	for i := range size * size {
		boards = append(boards, edited(b, i, i+1, func(rank byte) byte { return rank - 1 }))
	}
	return slices.DeleteFunc(distinct(boards), func(simpler board.Board) bool { return simpler == b || !problemAllows(simpler) })
}

// smallerBoards returns b without some rows and as many columns: half of them, then one.
func smallerBoards(b board.Board) []board.Board {
	const largestTriedEverywhere = 5
	size := b.Size()
	var boards []board.Board
	for count := size / 2; count > 0; count /= 2 {
		stride := size - count // at the edges only
		if count == 1 && size <= largestTriedEverywhere {
			stride = 1
		}
		for row := 0; row+count <= size; row += stride {
			for col := 0; col+count <= size; col += stride {
				boards = append(boards, without(b, row, col, count))
			}
		}
	}
	return boards
}

func without(b board.Board, row, col, count int) board.Board {
	var ranks []byte
	for i, rank := range []byte(b.Ranks()) {
		r, c := i/b.Size(), i%b.Size()
		if (r < row || r >= row+count) && (c < col || c >= col+count) {
			ranks = append(ranks, rank)
		}
	}
	return board.FromRanks(b.Size()-count, ranks)
}

// edited changes the tiles in a range of cells, in reading order.
func edited(b board.Board, from, to int, change func(rank byte) byte) board.Board {
	ranks := []byte(b.Ranks())
	for i := from; i < min(to, len(ranks)); i++ {
		if ranks[i] != 0 {
			ranks[i] = change(ranks[i])
		}
	}
	return board.FromRanks(b.Size(), ranks)
}
