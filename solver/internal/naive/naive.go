// Package naive is for tests only: the puzzle written in the plainest way, sharing
// no code with the product, and generators of random searches.
package naive

import (
	"slices"
	"strings"
)

// Letters are the four moves in the order that breaks ties.
const Letters = "UDLR"

// A Tile knows the starting cells that it is made of, as [row, column] from 1.
type Tile struct {
	Value   int64
	Sources [][2]int
}

// A Grid is a board of tiles.
type Grid [][]Tile

// NewGrid makes a starting board.
func NewGrid(rows [][]int64) Grid {
	g := make(Grid, len(rows))
	for r, row := range rows {
		for c, value := range row {
			g[r] = append(g[r], Tile{value, [][2]int{{r + 1, c + 1}}})
		}
	}
	return g
}

// Rows gives the tiles' values.
func (g Grid) Rows() [][]int64 {
	rows := make([][]int64, len(g))
	for r, row := range g {
		for _, tile := range row {
			rows[r] = append(rows[r], tile.Value)
		}
	}
	return rows
}

// Same reports whether two grids hold the same values.
func (g Grid) Same(other Grid) bool { return slices.EqualFunc(g.Rows(), other.Rows(), slices.Equal) }

// Largest gives the largest tile, the first in reading order.
func (g Grid) Largest() Tile {
	var largest Tile
	for _, tile := range slices.Concat(g...) {
		if tile.Value > largest.Value {
			largest = tile
		}
	}
	return largest
}

// Move gives the grid after the move U, D, L or R, and the tiles that its merges made.
func (g Grid) Move(letter rune) (after Grid, made []Tile) {
	n := len(g)
	after = make(Grid, n)
	for r := range after {
		after[r] = make([]Tile, n)
	}
	cell := func(grid Grid, lane, fromWall int) *Tile {
		at := [][2]int{{fromWall, lane}, {n - 1 - fromWall, lane}, {lane, fromWall}, {lane, n - 1 - fromWall}}
		rc := at[strings.IndexRune(Letters, letter)]
		return &grid[rc[0]][rc[1]]
	}
	for lane := range n {
		var tiles []Tile
		for i := range n {
			if tile := *cell(g, lane, i); tile.Value != 0 {
				tiles = append(tiles, tile)
			}
		}
		for i := 0; i < len(tiles); i++ {
			if i+1 < len(tiles) && tiles[i].Value == tiles[i+1].Value {
				merged := Tile{2 * tiles[i].Value, slices.Concat(tiles[i].Sources, tiles[i+1].Sources)}
				tiles, made = slices.Replace(tiles, i, i+2, merged), append(made, merged)
			}
			*cell(after, lane, i) = tiles[i]
		}
	}
	return after, made
}

// Play gives the grid after a line of moves.
func (g Grid) Play(line string) Grid {
	for _, letter := range line {
		g, _ = g.Move(letter)
	}
	return g
}

// Answer tries every line.
func (g Grid) Answer(depth int) int64 {
	best := g.Largest().Value
	if depth > 0 {
		for _, letter := range Letters {
			best = max(best, g.Play(string(letter)).Answer(depth-1))
		}
	}
	return best
}

// Lines gives every line of a length, in UDLR order.
func Lines(length int) []string {
	if length == 0 {
		return []string{""}
	}
	var lines []string
	for _, start := range Lines(length - 1) {
		for _, letter := range Letters {
			lines = append(lines, start+string(letter))
		}
	}
	return lines
}
