// Package naive is for tests only: the puzzle written in the plainest way, sharing
// no code with the product, and generators of random searches.
package naive

import (
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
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

// Rows returns the tiles' values.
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

// Largest returns the largest tile, the first in reading order.
func (g Grid) Largest() Tile {
	var largest Tile
	for _, tile := range slices.Concat(g...) {
		if tile.Value > largest.Value {
			largest = tile
		}
	}
	return largest
}

// Move returns the grid after the move U, D, L or R, and the tiles that its merges made.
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

// Play returns the grid after a line of moves.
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

// Lines returns every line of a length, in UDLR order.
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

// Boards draws boards from few neighbouring tile values, so that merges are common.
func Boards(maxSize int) *rapid.Generator[board.Board] {
	return rapid.Custom(func(t *rapid.T) board.Board {
		size := rapid.IntRange(1, maxSize).Draw(t, "size")
		smallest := rapid.SampledFrom([]byte{2, 2, 2, 1, 9, 28}).Draw(t, "smallest rank")
		palette := []byte{0, smallest, smallest + 1, smallest, 0, smallest + 2, smallest + 3}
		ranks := rapid.SliceOfN(rapid.SampledFrom(palette), size*size, size*size).Draw(t, "ranks")
		return board.FromRanks(size, ranks)
	})
}

// Settings draws any style, order and set of rules.
func Settings(maxDepth int) *rapid.Generator[trace.Settings] {
	return rapid.Custom(func(t *rapid.T) trace.Settings {
		s := trace.Settings{
			Depth: maxDepth - rapid.IntRange(0, maxDepth).Draw(t, "moves fewer"), // rapid favours small numbers
			Style: rapid.SampledFrom([]trace.Style{trace.Copy, trace.Rotate}).Draw(t, "style"),
		}
		for _, rule := range trace.AllRules.List() {
			if rapid.Bool().Draw(t, rule.String()) {
				s.Prune |= trace.RulesOf(rule)
			}
		}
		if dirs := board.Dirs(); s.Style == trace.Copy {
			s.Order = rapid.Permutation(dirs[:]).Draw(t, "order")
		}
		return s
	})
}
