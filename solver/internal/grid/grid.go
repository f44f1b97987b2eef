// Package grid moves all the lanes of a board at once, for searches that need only values.
//
// A grid forgets what cannot affect a value: which way the board faces, and the empty rows that a
// move leaves behind. So one move serves for four, and the work shrinks as tiles merge.
package grid

import (
	"slices"
	"unsafe"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/trace/board"
)

// stripWidth is the number of one-byte ranks in a vector register.
const stripWidth = 32

type (
	row   [stripWidth]byte
	strip [board.MaxSize]row
)

// A Grid is a rectangle of ranks whose lanes are its columns.
type Grid struct {
	// Within a strip in use, the columns past width are empty; the rows past height hold anything.
	strips        [board.MaxSize / stripWidth]strip
	height, width int
	_             [48]byte // keeps the rows of an array of grids from straddling cache lines
}

func stripsFor(columns int) int { return (columns + stripWidth - 1) / stripWidth }

// Load makes g a copy of b.
func (g *Grid) Load(b board.Board) {
	size := b.Size()
	g.height, g.width = size, size
	for s := range stripsFor(size) {
		clear(g.strips[s][:size])
		for r := range size {
			copy(g.strips[s][r][:], b.Ranks()[r*size+s*stripWidth:(r+1)*size])
		}
	}
}

// Slide makes g the result of moving another grid up, after turning it upside down if flip is set.
// It returns the largest rank of the result, and the number of merges.
func (g *Grid) Slide(from *Grid, flip bool) (top byte, merges int) {
	g.height, g.width = 1, from.width
	for s := range stripsFor(from.width) {
		height, largest, made := slide(&g.strips[s], &from.strips[s], from.height, from.columnsIn(s), flip)
		g.height, top, merges = max(g.height, height), max(top, largest), merges+made
	}
	return top, merges
}

// Stranded counts the tiles of a rank that a move along the lanes leaves unmerged.
// The count is the same for both directions: a run of equal tiles strands one if its length is odd.
func (g *Grid) Stranded(rank byte) (tiles int) {
	for s := range stripsFor(g.width) {
		tiles += stranded(&g.strips[s], g.height, g.columnsIn(s), rank)
	}
	return tiles
}

// Transpose makes the rows of another grid the lanes of g.
func (g *Grid) Transpose(from *Grid) {
	g.height, g.width = from.width, from.height
	for s := range stripsFor(g.width) {
		for t := range stripsFor(from.width) {
			transpose(g.strips[s].square(t), from.strips[t].square(s), g.columnsIn(s), from.columnsIn(t))
		}
	}
}

// Hash returns a fingerprint of the tiles and a seed.
func (g *Grid) Hash(seed uint64) xxh3.Uint128 {
	var sum xxh3.Uint128
	for s := range stripsFor(g.width) {
		next := xxh3.Hash128Seed(unsafe.Slice(&g.strips[s][0][0], g.height*stripWidth), seed+sum.Lo)
		sum = xxh3.Uint128{Hi: sum.Hi ^ next.Hi, Lo: sum.Lo ^ next.Lo}
	}
	return sum
}

func (g *Grid) columnsIn(s int) int { return min(stripWidth, g.width-s*stripWidth) }

// A square is as many rows of a strip as it has columns.
type square [stripWidth]row

func (s *strip) square(i int) *square { return (*square)(s[i*stripWidth:]) }

// Moves holds what each of the four moves makes of a board, by direction. Unlike the result of
// [Grid.Slide], these grids keep the board's size and orientation, so equal boards get equal hashes.
type Moves struct {
	After  [4]Grid
	Top    [4]byte // the largest rank
	Merges [4]int
}

// Play makes all four moves of a grid that [Grid.Load] or another Play has filled.
func (m *Moves) Play(from *Grid) {
	transposed, slid := &m.After[board.Up], &m.After[board.Down] // free until their own turn
	transposed.Transpose(from)
	for _, d := range [...]board.Dir{board.Left, board.Right} {
		m.Top[d], m.Merges[d] = slid.slideWhole(transposed, d == board.Right)
		m.After[d].Transpose(slid)
	}
	for _, d := range [...]board.Dir{board.Up, board.Down} {
		m.Top[d], m.Merges[d] = m.After[d].slideWhole(from, d == board.Down)
	}
}

// slideWhole is Slide, with the empty rows kept and any flip undone.
func (g *Grid) slideWhole(from *Grid, flip bool) (top byte, merges int) {
	top, merges = g.Slide(from, flip)
	g.height = from.height // the kernels have cleared these rows
	for s := 0; flip && s < stripsFor(g.width); s++ {
		slices.Reverse(g.strips[s][:g.height])
	}
	return top, merges
}

// AppendRanks appends the rank of every cell, in no particular order.
func (g *Grid) AppendRanks(ranks []byte) []byte {
	for s := range stripsFor(g.width) {
		for r := range g.height {
			ranks = append(ranks, g.strips[s][r][:g.columnsIn(s)]...)
		}
	}
	return ranks
}
