package mistake_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/solver/internal/naive"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestWrongRows(t *testing.T) {
	for _, c := range []struct {
		name      string
		row, want []int64
	}{
		{"double-merge", []int64{2, 2, 4}, []int64{8, 0, 0}},
		{"double-merge", []int64{4, 2, 2}, []int64{4, 4, 0}},
		{"wrong-end", []int64{2, 2, 2}, []int64{2, 4, 0}},
		{"left-in-place", []int64{0, 2, 4}, []int64{2, 0, 4}},
		{"left-in-place", []int64{0, 2, 4, 8}, []int64{2, 8, 4, 0}},
		{"gap-blocks-merge", []int64{2, 0, 2}, []int64{2, 2, 0}},
		{"gap-after-merge", []int64{2, 2, 4}, []int64{4, 0, 4}},
		{"must-merge", []int64{0, 2, 4}, []int64{2, 4, 0}},
	} {
		b := must(board.New(slices.Repeat([][]int64{c.row}, len(c.row))))
		for turns, d := range []board.Dir{board.Left, board.Up, board.Right, board.Down} {
			after, _ := must(mistake.Named(c.name)).Move(b.Turn(turns), d)
			if got := after.Turn(-turns).Rows()[0]; !slices.Equal(got, c.want) {
				t.Errorf("%s: %v toward %s gives %v, want %v", c.name, c.row, d, got, c.want)
			}
		}
	}
}

func TestAnswerIsThatOfTheTracedSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, settings := naive.Boards(4).Draw(t, "board"), naive.Settings(5).Draw(t, "settings")
		settings.Prune = 0
		for _, m := range mistake.All() {
			var tree trace.Tree
			if err := m.Search(t.Context(), start, settings, &tree); err != nil {
				t.Fatal(err)
			}
			if got := must(m.Answer(t.Context(), start, settings)); got != tree.Summary().Answer {
				t.Fatalf("%s answers %d, and its trace %d", m.Name(), got, tree.Summary().Answer)
			}
			if h := tree.Header(); h.Mistake != m.Name() || !h.OwnPruning {
				t.Fatalf("%s has the header %+v", m.Name(), h)
			}
		}
	})
}
