// Package pairs bounds what a board can reach by ignoring where its tiles lie.
package pairs

import "github.com/tiletree/tiletree/trace/board"

// Bound returns the largest tile after some rounds in which all the equal tiles of a board pair up.
// No line of that many moves makes more.
func Bound[Ranks string | []byte](ranks Ranks, rounds int) int64 {
	var counts [256]int32
	var top byte
	for i := range len(ranks) {
		counts[ranks[i]]++
		top = max(top, ranks[i])
	}
	for range rounds {
		// Largest first, so that a tile made in this round does not merge again in it.
		for rank := top; rank > 0; rank-- {
			counts[rank+1] += counts[rank] / 2
			counts[rank] %= 2
		}
		if counts[top+1] > 0 {
			top++
		}
	}
	return board.Tile(top)
}
