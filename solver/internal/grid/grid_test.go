package grid

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tiletree/tiletree/trace/board"
)

// randomBoard draws from a few neighbouring ranks, anywhere from the smallest to the largest, at any density.
func randomBoard(random *rand.Rand, size int) board.Board {
	smallest, kinds, density := 1+random.IntN(50), 1+random.IntN(4), min(1, 1.3*random.Float64())
	ranks := make([]byte, size*size)
	for i := range ranks {
		if random.Float64() < density {
			ranks[i] = byte(smallest + random.IntN(kinds))
		}
	}
	return board.FromRanks(size, ranks)
}

// board puts g back into the top left corner of a square.
func (g *Grid) board(size int) board.Board {
	ranks := make([]byte, size*size)
	for r := range g.height {
		for c := range g.width {
			ranks[r*size+c] = g.strips[c/stripWidth][r][c%stripWidth]
		}
	}
	return board.FromRanks(size, ranks)
}

func flipped(b board.Board) board.Board {
	rows := slices.Collect(slices.Chunk([]byte(b.Ranks()), b.Size()))
	slices.Reverse(rows)
	return board.FromRanks(b.Size(), slices.Concat(rows...))
}

func transposed(b board.Board) board.Board { return flipped(b).Turn(1) }

func unmerged(b board.Board, d board.Dir, rank byte) (tiles int) {
	for _, m := range b.Motions(d) {
		if !m.Merged && b.At(m.From) == board.Tile(rank) {
			tiles++
		}
	}
	return tiles
}

// The same two grids serve throughout, so that what an earlier board left in them would show.
func TestGridFollowsTheMoveRule(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 2))
		g, next := new(Grid), new(Grid)
		for round := range 30 * board.MaxSize {
			size := 1 + round%board.MaxSize
			b := randomBoard(random, size)
			g.Load(b)
			for range 5 {
				if random.IntN(3) > 0 {
					next.Transpose(g)
					g, next, b = next, g, transposed(b)
				}
				b = checkSlide(t, next, g, b, random.IntN(2) == 0)
				g, next = next, g
			}
		}
	})
}

func checkSlide(t *testing.T, to, from *Grid, b board.Board, flip bool) board.Board {
	t.Helper()
	if got := from.board(b.Size()); got != b {
		t.Fatalf("the grid holds %v, want %v", got, b)
	}
	if flip {
		b = flipped(b)
	}
	if rank := max(2, board.Rank(b.Max())) - 1; from.Stranded(rank) != unmerged(b, board.Up, rank) {
		t.Fatalf("%v strands %d of rank %d, want %d", b, from.Stranded(rank), rank, unmerged(b, board.Up, rank))
	}
	want, merges := b.Move(board.Up)
	top, made := to.Slide(from, flip)
	if got := to.board(b.Size()); got != want || board.Tile(top) != want.Max() || made != merges {
		t.Fatalf("%v moves to %v with the top rank %d after %d merges, want %v after %d", b, got, top, made, want, merges)
	}
	return want
}

func TestHashSeesEveryCellAndNoLeftovers(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var reused Grid
	for size := board.MaxSize; size > 0; size-- {
		b := randomBoard(random, size)
		var fresh Grid
		fresh.Load(b)
		if reused.Load(b); reused.Hash(1) != fresh.Hash(1) || fresh.Hash(1) == fresh.Hash(2) {
			t.Fatalf("size %d: the hash must depend on the tiles and the seed alone", size)
		}
		for range 50 {
			ranks := []byte(b.Ranks())
			ranks[random.IntN(len(ranks))]++
			if reused.Load(board.FromRanks(size, ranks)); reused.Hash(1) == fresh.Hash(1) {
				t.Fatalf("size %d: a changed cell left the hash as it was", size)
			}
		}
	}
}
