package check

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/zeebo/xxh3"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/internal/faulty"
	"github.com/tiletree/tiletree/trace/board"
)

// A seededFault makes a search with right moves lose branches. It is asked about the last move of a line, which starts from a board.
type seededFault func(from board.Board, line board.Line) (lost bool)

// seededFaults returns faults by family. None is in the catalogue, and each spares the last move, which always wins in two directions.
func seededFaults(depth int) map[string][]seededFault {
	families := map[string][]seededFault{}
	add := func(family string, fault seededFault) {
		families[family] = append(families[family], func(from board.Board, line board.Line) bool { return len(line) < depth && fault(from, line) })
	}
	endsWith := func(line board.Line, end ...board.Dir) bool {
		return len(line) >= len(end) && slices.Equal(line[len(line)-len(end):], end)
	}
	for _, d := range board.Dirs() {
		for at := 1; at < depth; at++ {
			add("direction-at-a-depth", func(_ board.Board, line board.Line) bool { return len(line) == at && endsWith(line, d) })
		}
		for _, e := range board.Dirs() {
			add("move-after-a-move", func(_ board.Board, line board.Line) bool { return endsWith(line, d, e) })
			for _, f := range board.Dirs() {
				add("subtree-at-depth-3", func(_ board.Board, line board.Line) bool { return len(line) == 3 && endsWith(line, d, e, f) })
				add("run-of-3-moves", func(_ board.Board, line board.Line) bool { return endsWith(line, d, e, f) })
			}
		}
	}
	for _, order := range faulty.Orders() {
		add("break-for-continue", func(from board.Board, line board.Line) bool {
			earlier := order[:slices.Index(order, line[len(line)-1])]
			return slices.ContainsFunc(earlier, func(d board.Dir) bool { return from.Play(board.Line{d}) == from })
		})
	}
	for seed := range uint64(50) {
		add("one-board-in-100", func(from board.Board, line board.Line) bool {
			return xxh3.HashStringSeed(from.Play(line[len(line)-1:]).Ranks(), seed)%100 == 0
		})
	}
	return families
}

// survives reports whether some line that the fault spares still makes the answer.
func (lost seededFault) survives(ctx context.Context, b board.Board, line board.Line, left int, answer int64) bool {
	if best, _ := solver.Answer(ctx, b, left); best < answer || b.Max() == answer {
		return b.Max() == answer
	}
	dirs := board.Dirs()
	return slices.ContainsFunc(dirs[:], func(d board.Dir) bool {
		longer := append(slices.Clip(line), d)
		after, _ := b.Move(d)
		return !lost(b, longer) && lost.survives(ctx, after, longer, left-1, answer)
	})
}

// caught counts the faults that change the answer on one of a default check's small boards.
func caught(t testing.TB, faults []seededFault, depth int) (count int) {
	chosen, err := chosenBoards(t.Context(), depth)
	if err != nil {
		t.Fatal(err)
	}
	boards := slices.DeleteFunc(withRandomBoards(chosen, 200, 1), func(b board.Board) bool { return b.Size() > 5 })
	for _, fault := range faults {
		if slices.ContainsFunc(boards, func(b board.Board) bool {
			answer, _ := solver.Answer(t.Context(), b, depth)
			return !fault.survives(t.Context(), b, nil, depth, answer)
		}) {
			count++
		}
	}
	return count
}

func TestDefaultBoardsCatchLostBranches(t *testing.T) {
	families := seededFaults(5)
	for _, family := range []string{"direction-at-a-depth", "move-after-a-move", "break-for-continue"} {
		if count := caught(t, families[family], 5); count < len(families[family]) {
			t.Errorf("%s: caught %d of %d", family, count, len(families[family]))
		}
	}
}

// BenchmarkSeededFaults measures how many faults are caught, not time. Run it with -benchtime 1x.
func BenchmarkSeededFaults(b *testing.B) {
	for _, depth := range []int{5, 10} {
		for family, faults := range seededFaults(depth) {
			b.Run(fmt.Sprintf("depth=%d/%s", depth, family), func(b *testing.B) {
				b.ReportMetric(float64(caught(b, faults, depth)), "caught")
				b.ReportMetric(float64(len(faults)), "seeded")
			})
		}
	}
}
