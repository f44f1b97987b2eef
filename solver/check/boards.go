package check

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/trace/board"
)

// The problem allows 1 to 20 rows, tiles from 2 to 1024, and at least one tile.
const (
	largestSize  = 20
	smallestRank = 2
	largestRank  = 11
)

// sample comes first: a program that fails even there has a fault that no particular board explains.
var sample = board.FromRanks(3, []byte{2, 2, 2, 3, 3, 3, 4, 4, 4})

// distinct drops all but the first of equal boards.
func distinct(boards []board.Board) []board.Board {
	taken := make(map[board.Board]bool, len(boards))
	return slices.DeleteFunc(boards, func(b board.Board) bool {
		repeated := taken[b]
		taken[b] = true
		return repeated
	})
}

func problemAllows(b board.Board) bool {
	return b.Size() <= largestSize && b.Max() > 0 && b.Max() <= board.Tile(largestRank) &&
		strings.IndexByte(b.Ranks(), smallestRank-1) < 0
}

// simplerFirst orders boards by size, then by the number of tiles, then by their sum.
func simplerFirst(a, b board.Board) int {
	return cmp.Or(a.Size()-b.Size(), tiles(a)-tiles(b), cmp.Compare(a.Sum(), b.Sum()), strings.Compare(b.Ranks(), a.Ranks()))
}

func tiles(b board.Board) int { return len(b.Ranks()) - strings.Count(b.Ranks(), "\x00") }

// randomBoard draws tiles from a few neighbouring values, so that many can merge.
func randomBoard(random *rand.Rand, size int) board.Board {
	values := 2 + random.IntN(4)
	lowest := smallestRank
	switch random.IntN(8) {
	case 0:
		values = largestRank - smallestRank + 1
	case 1, 2:
		lowest += random.IntN(largestRank - smallestRank + 2 - values)
	}
	filled := 0.3 + 0.8*random.Float64()
	ranks := make([]byte, size*size)
	certain := random.IntN(len(ranks))
	for i := range ranks {
		if i == certain || random.Float64() < filled {
			ranks[i] = byte(lowest + random.IntN(values))
		}
	}
	return board.FromRanks(size, ranks)
}

// withRandomBoards adds new boards. Most are small, where mistakes show best and programs are quick.
func withRandomBoards(boards []board.Board, count int, seed uint64) []board.Board {
	random := rand.New(rand.NewPCG(seed, 0))
	taken := map[board.Board]bool{}
	for _, b := range boards {
		taken[b] = true
	}
	all := slices.Clone(boards)
	for len(all) < len(boards)+count {
		size := 3 + random.IntN(3)
		if random.IntN(5) == 0 {
			size = 2 + random.IntN(largestSize-1)
		}
		b := randomBoard(random, size)
		if !taken[b] {
			taken[b], all = true, append(all, b)
		}
	}
	return all
}

// isSmall reports whether even a slow solution should be quick on a board.
func isSmall(b board.Board) bool { return b.Size() <= 4 }

// inTestOrder puts the small boards first. The largest follow, so that a slow program shows itself at once.
func inTestOrder(boards []board.Board) []board.Board {
	turn := func(b board.Board) int {
		if isSmall(b) {
			return 0
		}
		return 1 + largestSize - b.Size()
	}
	slices.SortStableFunc(boards, func(a, b board.Board) int { return turn(a) - turn(b) })
	return boards
}

// limitBoards returns boards at the problem's limits, for faults that are about sizes and not about rules.
func limitBoards() []board.Board {
	const last = largestSize*largestSize - 1
	corners := make([]byte, last+1)
	for _, i := range []int{0, largestSize - 1, last + 1 - largestSize, last} {
		corners[i] = smallestRank
	}
	boards := []board.Board{
		board.FromRanks(largestSize, corners),
		randomBoard(rand.New(rand.NewPCG(0, 0)), largestSize),
	}
	for _, size := range []int{1, 2, 4, largestSize} {
		for _, rank := range []byte{smallestRank, largestRank} {
			boards = append(boards, board.FromRanks(size, bytes.Repeat([]byte{rank}, size*size)))
		}
	}
	return boards
}

// stuckBoards returns boards that no move changes, with the largest tile in each cell in turn, for programs that never score some cell.
func stuckBoards() (boards []board.Board) {
	const size = 3
	for largest := range size * size {
		ranks := bytes.Repeat([]byte{smallestRank, smallestRank + 1}, size*size)[:size*size] // a chessboard, as the size is odd
		ranks[largest] = smallestRank + 2
		boards = append(boards, board.FromRanks(size, ranks))
	}
	return boards
}

func fourTurns(b board.Board) []board.Board { return b.Images()[:4] }
