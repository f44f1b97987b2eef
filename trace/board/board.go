// Package board holds the puzzle itself: a square board, the four moves, and
// boards and moves as text.
package board

import (
	"fmt"
	"math/bits"
	"slices"
)

const (
	// MaxSize is the longest side that a board may have.
	MaxSize = 64
	// MaxStartTile is the largest tile that a puzzle may start with. Merges may pass it.
	MaxStartTile = 1 << 30
)

// A Board is a square of tiles. It is immutable, and == compares its contents.
type Board struct {
	ranks string
	size  uint8
	top   byte // the largest rank, kept because every search node asks for it
}

// A Cell is a place on a board, counted from 0 at the top left.
// Its text and JSON forms count from 1, as people do.
type Cell struct{ Row, Col int }

// Rank is a tile's one-byte form: 0 for no tile, and k+1 for the tile 2^k.
func Rank(tile int64) byte { return byte(bits.Len64(uint64(tile))) }

// Tile is the inverse of [Rank].
func Tile(rank byte) int64 { return int64(uint64(1) << rank >> 1) }

// New makes a board from rows of tiles, where 0 is an empty cell.
func New(rows [][]int64) (Board, error) {
	size := len(rows)
	if size < 1 || size > MaxSize {
		return Board{}, fmt.Errorf("found %d rows, expected 1 to %d", size, MaxSize)
	}
	ranks := make([]byte, 0, size*size)
	for r, row := range rows {
		if len(row) != size {
			return Board{}, fmt.Errorf("row %d has length %d, expected %d like the number of rows", r+1, len(row), size)
		}
		for c, tile := range row {
			if !isTile(tile) {
				return Board{}, fmt.Errorf("row %d, column %d: found %d, expected 0 or a power of two", r+1, c+1, tile)
			}
			ranks = append(ranks, Rank(tile))
		}
	}
	return FromRanks(size, ranks), nil
}

func isTile(n int64) bool { return n >= 0 && n&(n-1) == 0 }

// FromRanks makes a board from a copy of its ranks in reading order.
// Unless there are size×size of them and the size is allowed, it gives the zero Board, which every search refuses.
func FromRanks(size int, ranks []byte) Board {
	if size < 1 || size > MaxSize || len(ranks) != size*size {
		return Board{}
	}
	var top byte
	for _, rank := range ranks {
		top = max(top, rank)
	}
	return Board{ranks: string(ranks), size: uint8(size), top: top}
}

// Size is the length of the board's side.
func (b Board) Size() int { return int(b.size) }

// Ranks returns the [Rank] of every cell in reading order, without copying.
func (b Board) Ranks() string { return b.ranks }

// At returns the tile in a cell, or 0 if the cell is empty or off the board.
func (b Board) At(c Cell) int64 {
	if min(c.Row, c.Col) < 0 || max(c.Row, c.Col) >= b.Size() {
		return 0
	}
	return Tile(b.ranks[c.Row*b.Size()+c.Col])
}

// Max returns the largest tile, or 0 on an empty board.
func (b Board) Max() int64 { return Tile(b.top) }

// Sum returns the total of all tiles, which no move changes.
func (b Board) Sum() int64 {
	var sum int64
	for i := range len(b.ranks) {
		sum += Tile(b.ranks[i])
	}
	return sum
}

// Rows returns the tiles row by row.
func (b Board) Rows() [][]int64 {
	rows := make([][]int64, b.size)
	for r := range rows {
		rows[r] = make([]int64, b.size)
		for c := range rows[r] {
			rows[r][c] = b.At(Cell{r, c})
		}
	}
	return rows
}

// Turn returns the board after some clockwise quarter turns; a negative count turns it back.
func (b Board) Turn(quarters int) Board {
	size := b.Size()
	turned := make([]byte, len(b.ranks))
	for range quarters & 3 {
		for i := range turned {
			row, col := i/size, i%size
			turned[i] = b.ranks[(size-1-col)*size+row]
		}
		b.ranks = string(turned)
	}
	return b
}

// Images returns the board in its four turns, and then its mirror image in four. All have the same answer.
func (b Board) Images() []Board {
	mirrored := []byte(b.ranks)
	for row := range slices.Chunk(mirrored, max(1, b.Size())) {
		slices.Reverse(row)
	}
	mirror := b
	mirror.ranks = string(mirrored)
	return []Board{b, b.Turn(1), b.Turn(2), b.Turn(3), mirror, mirror.Turn(1), mirror.Turn(2), mirror.Turn(3)}
}
