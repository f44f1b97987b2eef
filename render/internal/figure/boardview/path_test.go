package boardview

import (
	"testing"

	"github.com/tiletree/tiletree/render/internal/paint/scenetest"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace/board"
)

func TestPathWords(t *testing.T) {
	start, o := must(board.Parse(fiveMoves)), PathOptions{Options: english}
	scenetest.WantWords(t, Path(must(explain.Best(t.Context(), start, 5)), o),
		"→ ↓ ← ↑ ← makes 64", "2 of the 1,024 lines of 5 moves win", "4 source tiles", "set-up", "↑ 32 ↓ 32 ← 32 → 64")
	scenetest.WantWords(t, Path(must(explain.Line(t.Context(), start, 5, line("RDULL"))), o), "After move 3, 64 is out of reach", "loses 64")
	scenetest.WantWords(t, Path(must(explain.Line(t.Context(), start, 5, line("RD"))), o), "Unfinished")
	scenetest.WantWords(t, Path(must(explain.Line(t.Context(), start, 5, board.Line{})), o), "Playing no move reaches 16; the answer is 64")
	scenetest.WantWords(t, Path(must(explain.Best(t.Context(), must(board.Parse("2 4/4 2")), 5)), o), "cannot improve on the starting 4")
}
