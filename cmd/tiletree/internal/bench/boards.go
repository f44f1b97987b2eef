package main

import (
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/tiletree/tiletree/trace/board"
)

const (
	allBoards  = "all.txt"
	firstBoard = "first.txt"
	side       = 20
)

// loadBoards returns the boards of a file in judge format, or seeded ones if there is no file.
func loadBoards(name string) (boards []string, err error) {
	if name == "" {
		return seededBoards(), nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	cases, err := board.ReadCases(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for _, c := range cases {
		if c.Board.Size() != side {
			return nil, fmt.Errorf("%s: found a board of size %d, expected %d", name, c.Board.Size(), side)
		}
		boards = append(boards, c.Board.JudgeFormat())
	}
	return boards, nil
}

// seededBoards returns ten boards of each kind: full of tiles to 1024, full of tiles to 8, and sparse.
func seededBoards() (boards []string) {
	random := rand.New(rand.NewPCG(2048, 12094))
	for _, kind := range []struct{ values, percentFull int }{{10, 100}, {3, 100}, {10, 15}} {
		for range 10 {
			ranks := make([]byte, side*side)
			for i := range ranks {
				if random.IntN(100) < kind.percentFull {
					ranks[i] = board.Rank(2 << random.IntN(kind.values))
				}
			}
			boards = append(boards, board.FromRanks(side, ranks).JudgeFormat())
		}
	}
	return boards
}
