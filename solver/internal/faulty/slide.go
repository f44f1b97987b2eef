package faulty

import (
	"slices"

	"github.com/tiletree/tiletree/trace/board"
)

// Move is [board.Board.Move] with the mistake.
func (m *Mistake) Move(b board.Board, d board.Dir) (after board.Board, merges int) {
	if m.slide == nil {
		return b.Move(d)
	}
	size := b.Size()
	along, across := 1, size
	if d.Vertical() {
		along, across = size, 1
	}
	wall := 0
	if d == board.Down || d == board.Right {
		wall, along = (size-1)*along, -along
	}
	ranks, lane := []byte(b.Ranks()), make([]byte, size)
	for ; size > 0; size, wall = size-1, wall+across {
		for i := range lane {
			lane[i] = ranks[wall+i*along]
		}
		merges += tilesIn(lane)
		m.slide(lane)
		merges -= tilesIn(lane)
		for i, rank := range lane {
			ranks[wall+i*along] = rank
		}
	}
	return board.FromRanks(b.Size(), ranks), merges
}

func tilesIn(lane []byte) (tiles int) {
	for _, rank := range lane {
		if rank != 0 {
			tiles++
		}
	}
	return tiles
}

// The functions below slide one lane of ranks toward its first cell, each in its own wrong way.

func mergeTwice(lane []byte) {
	kept := lane[:0]
	for _, rank := range closeGaps(lane) {
		if last := len(kept) - 1; last >= 0 && kept[last] == rank {
			kept[last]++
		} else {
			kept = append(kept, rank)
		}
	}
	clear(lane[len(kept):])
}

func pairFromFarEnd(lane []byte) {
	tiles := closeGaps(lane)
	slices.Reverse(tiles)
	mergeNeighbours(tiles)
	slices.Reverse(tiles)
	closeGaps(lane)
}

func leaveInPlace(lane []byte) {
	write := 0
	for read := 1; read < len(lane); read++ {
		rank := lane[read]
		if rank == 0 {
			continue
		}
		lane[read] = 0
		switch lane[write] {
		case 0:
			lane[write] = rank
		case rank:
			lane[write]++
			write++
		default:
			write++
			lane[read] = rank // the mistake: it belongs in lane[write]
		}
	}
}

func mergeFixedPairs(lane []byte) {
	for pair := range slices.Chunk(closeGaps(lane), 2) {
		mergeNeighbours(pair)
	}
	closeGaps(lane)
}

func advanceOneCell(lane []byte) {
	// A tile that has moved or merged leaves a gap behind it, so no tile merges twice.
	for i := 1; i < len(lane); i++ {
		switch lane[i-1] {
		case 0:
			lane[i-1], lane[i] = lane[i], 0
		case lane[i]:
			lane[i-1], lane[i] = lane[i]+1, 0
		}
	}
}

func mergeFirstPair(lane []byte) {
	tiles := closeGaps(lane)
	for i := 1; i < len(tiles); i++ {
		if tiles[i] == tiles[i-1] {
			mergeNeighbours(tiles[i-1 : i+1])
			break
		}
	}
	closeGaps(lane)
}

func mergeThenClose(lane []byte) {
	mergeNeighbours(lane)
	closeGaps(lane)
}

func closeThenMerge(lane []byte) { mergeNeighbours(closeGaps(lane)) }

// closeGaps returns the part of the lane that then holds its tiles.
func closeGaps(lane []byte) []byte {
	return slices.DeleteFunc(lane, func(rank byte) bool { return rank == 0 })
}

func mergeNeighbours(lane []byte) {
	for i := 1; i < len(lane); i++ {
		if lane[i] != 0 && lane[i] == lane[i-1] {
			lane[i-1]++
			lane[i] = 0
		}
	}
}
