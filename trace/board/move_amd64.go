//go:build !purego

package board

import (
	"slices"
	"unsafe"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C internal/avx2gen . -out ../../avx2_amd64.s slide transpose

const (
	// A vector holds one cell of each lane. Below minVectorSize, the copying costs more than it saves.
	vectorWidth   = 32
	minVectorSize = 6
)

type (
	vector [vectorWidth]byte
	square [vectorWidth]vector
)

func (b Board) fastestMove(d Dir) (after Board, merges int) {
	if b.size < minVectorSize || b.size > vectorWidth || !cpu.X86.HasAVX2 {
		return b.move(d)
	}
	return b.moveVectors(d)
}

// moveVectors slides all the lanes at once.
func (b Board) moveVectors(d Dir) (after Board, merges int) {
	size := b.Size()
	cells, spare := new(square), new(square)
	for row := range size {
		copy(cells[row][:size], b.ranks[row*size:])
	}
	if !d.Vertical() {
		transposeAVX2(spare, cells, size, size)
		cells, spare = spare, cells
	}
	if d == Up || d == Left {
		_, b.top, merges = slideAVX2(spare, &cells[0], vectorWidth, size)
	} else {
		_, b.top, merges = slideAVX2(spare, &cells[size-1], -vectorWidth, size)
		slices.Reverse(spare[:size])
	}
	if d.Vertical() {
		cells = spare
	} else {
		transposeAVX2(cells, spare, size, size)
	}
	b.ranks = cells.ranks(size)
	return b, merges
}

// ranks joins the rows. It copies whole vectors, and lets each overwrite the excess of the one before.
func (s *square) ranks(size int) string {
	joined := make([]byte, (size-1)*size+vectorWidth)
	for row := range size {
		*(*vector)(joined[row*size:]) = s[row]
	}
	return unsafe.String(&joined[0], size*size) // nothing writes to joined again
}

//go:noescape
func slideAVX2(to *square, wall *vector, step, rows int) (height int, top byte, merges int)

//go:noescape
func transposeAVX2(to, from *square, rows, columns int)
