package scene

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
)

func TestAnArrowLeadsFromEachSlidingTileToWhereItStops(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 5).Draw(t, "size")
		b := board.FromRanks(size, rapid.SliceOfN(rapid.ByteRange(0, 3), size*size, size*size).Draw(t, "ranks"))
		motions := b.Motions(board.Dir(rapid.IntRange(0, 3).Draw(t, "dir")))
		const pitch = 100
		cellAt := func(a, b Point) board.Cell {
			index := func(x float64) int { return int(math.Floor(x/2/pitch - cellGap/2)) }
			return board.Cell{Row: index(a.Y + b.Y), Col: index(a.X + b.X)}
		}
		var got, want [][2]board.Cell
		for _, item := range Board(b, BoardLook{Side: pitch * (float64(size) + cellGap), Motions: motions}).Items {
			if arrow, isPath := item.(Path); isPath && arrow.Stroke == theme.None {
				got = append(got, [2]board.Cell{cellAt(arrow.Steps[0].To, arrow.Steps[6].To), cellAt(arrow.Steps[3].To, arrow.Steps[3].To)})
			}
		}
		for _, m := range motions {
			if m.From != m.To {
				want = append(want, [2]board.Cell{m.From, m.To})
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%v: arrows %v, want %v", b, got, want)
		}
	})
}
