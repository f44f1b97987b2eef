package naive

import (
	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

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
