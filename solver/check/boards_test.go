package check

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/internal/faulty"
	"github.com/tiletree/tiletree/solver/internal/naive"
)

func TestChosenBoardsExposeEveryProgram(t *testing.T) {
	boards, err := chosenBoards(t.Context(), 5)
	if err != nil {
		t.Fatal(err)
	}
	t.Log(len(boards), "boards")
	for _, p := range faulty.AllPrograms(5) {
		exposed := 0
		for i := 0; i < len(boards) && exposed < exposures; i++ {
			want, _ := solver.Answer(t.Context(), boards[i], 5)
			if got, _, _ := p.Answer(t.Context(), boards[i]); got != want {
				exposed++
			}
		}
		if exposed == 0 || exposed < exposures && (p.Only == nil || p.InMove()) {
			t.Errorf("%d boards expose %s: %+v", exposed, p.Name, p)
		}
	}
}

func TestShrinkingOnlySimplifies(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := naive.Boards(7).Filter(judgeAllows).Draw(t, "board")
		for _, other := range simplerBoards(b) {
			if other.Size() == b.Size() && other.Sum() >= b.Sum() || other.Size() > b.Size() {
				t.Fatalf("%s is no simpler", other)
			}
		}
	})
}

func TestRandomBoardsFollowTheSeed(t *testing.T) {
	first, again, other := withRandomBoards(nil, 50, 1), withRandomBoards(nil, 50, 1), withRandomBoards(nil, 50, 2)
	if len(distinct(slices.Clone(first))) != 50 || !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Error("a seed must give its own 50 different boards every time")
	}
}
