package check

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/internal/faulty"
	"github.com/tiletree/tiletree/solver/internal/naive"
	"github.com/tiletree/tiletree/trace/board"
)

var update = flag.Bool("update", false, "choose the stored boards again")

// The searches here allocate much and keep little, so that the collector would take a quarter of the time.
func TestMain(m *testing.M) {
	debug.SetGCPercent(800)
	m.Run()
}

func TestStoredBoardsAreTheChosenOnes(t *testing.T) {
	t.Parallel()
	depths := []int{5}
	if *update {
		depths = append(depths, 10)
	}
	for _, depth := range depths {
		boards, err := chooseBoards(t.Context(), depth)
		var text []byte
		for _, b := range boards {
			text = fmt.Appendln(text, b)
		}
		if *update && err == nil {
			err = os.WriteFile(storedName(depth), text, 0o644)
		}
		kept, _ := os.ReadFile(storedName(depth))
		if err != nil || !bytes.Equal(kept, text) {
			t.Errorf("depth %d: run go generate ./solver/check (error: %v)", depth, err)
		}
	}
}

func TestChosenBoardsExposeEveryProgram(t *testing.T) {
	t.Parallel()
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

func TestChosenBoardsExposeACellThatIsNeverScored(t *testing.T) {
	for _, depth := range []int{5, 10} {
		boards, err := chosenBoards(t.Context(), depth)
		for cell := range 9 {
			holdsTheAnswerForGood := func(b board.Board) bool {
				return b.Size() == 3 && b.Play(board.Line{board.Up}) == b && b.Play(board.Line{board.Left}) == b && tiles(b) == 9 &&
					strings.Count(b.Ranks(), string(board.Rank(b.Max()))) == 1 && b.Ranks()[cell] == board.Rank(b.Max())
			}
			if err != nil || !slices.ContainsFunc(boards, holdsTheAnswerForGood) {
				t.Errorf("depth %d: no stuck board has its largest tile in cell %d alone (error: %v)", depth, cell, err)
			}
		}
	}
}

func TestShrinkingOnlySimplifies(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := naive.Boards(7).Filter(problemAllows).Draw(t, "board")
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
