package examples

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

func findSome(t *testing.T, q Query, most int) []board.Board {
	t.Helper()
	var boards []board.Board
	for e, err := range Find(t.Context(), q) {
		if err != nil {
			t.Fatal(err)
		}
		if q.GreedyFails && e.Board.Play(e.Greedy.Line).Max() == e.Answer {
			t.Errorf("greedy wins on %v", e.Board)
		}
		boards = append(boards, e.Board)
		if len(boards) == most {
			break
		}
	}
	return boards
}

// survey reads a board's properties off its whole tree.
func survey(t *testing.T, b board.Board, settings trace.Settings) (shortest int, winning int64, fired trace.Rules) {
	t.Helper()
	var tree trace.Tree
	if err := solver.Search(t.Context(), b, settings, &tree); err != nil {
		t.Fatal(err)
	}
	shortest = settings.Depth
	for n := range tree.All() {
		fired |= trace.RulesOf(n.Cut.Rule)
		if n.Max == tree.Summary().Answer {
			shortest = min(shortest, n.Depth)
			if n.Depth == settings.Depth {
				winning++
			}
		}
	}
	return shortest, winning, fired
}

func TestFoundBoardsFitTheirQuery(t *testing.T) {
	for _, q := range []Query{
		{Side: 3, Depth: 5},
		{Side: 3, Depth: 5, Moves: 3, GreedyFails: true},
		{Side: 4, Depth: 5, MaxWinning: 2},
		{Side: 3, Depth: 4, Moves: 3, MaxWinning: 20},
		{Side: 3, Depth: 3, Fire: trace.AllRules},
		{Side: 20, Depth: 3, Moves: 1},
	} {
		const count = 5
		boards := findSome(t, q, count)
		if len(boards) != count {
			t.Errorf("%+v: found %d boards", q, len(boards))
		}
		for _, b := range boards {
			shortest, winning, _ := survey(t, b, trace.Settings{Depth: q.Depth})
			_, _, fired := survey(t, b, trace.Settings{Depth: q.Depth, Prune: q.Fire})
			if b.Size() != q.Side || b.Max() > 1024 || shortest == 0 || q.Moves > 0 && shortest != q.Moves ||
				q.MaxWinning > 0 && winning > q.MaxWinning || fired != q.Fire {
				t.Errorf("%+v: %v takes %d moves, has %d winning lines and fires %v", q, b, shortest, winning, fired)
			}
		}
	}
}

func TestTheSeedDecides(t *testing.T) {
	q := Query{Side: 4, Depth: 5, Seed: 1}
	first, again := findSome(t, q, 3), findSome(t, q, 3)
	q.Seed++
	if other := findSome(t, q, 3); !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Errorf("got %v, then %v, and with another seed %v", first, again, other)
	}
}

func TestNoBoardIsACopyOfAnother(t *testing.T) {
	tries := 0
	boards := findSome(t, Query{Side: 2, Depth: 2, Tries: 3000, Tried: func() { tries++ }}, -1)
	if tries != 3000 || len(boards) < 20 {
		t.Fatalf("found %d boards in %d tries", len(boards), tries)
	}
	for i, b := range boards {
		r := b.Rows()
		mirrored, _ := board.New([][]int64{r[1], r[0]})
		for quarters := range 4 {
			if slices.Contains(boards[:i], b.Turn(quarters)) || slices.Contains(boards[:i], mirrored.Turn(quarters)) {
				t.Fatalf("%v came before", b)
			}
		}
	}
}

func TestFindEndsWithAnError(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, c := range []struct {
		q    Query
		want error
	}{
		{Query{Side: 3, Depth: 5}, context.Canceled},
		{Query{Side: 1, Depth: 5}, ErrImpossible},
		{Query{Side: 3, Depth: 5, MaxWinning: 1}, ErrImpossible},
		{Query{Side: 3, Depth: 5, Moves: 4, MaxWinning: 7}, ErrImpossible},
	} {
		var errs []error
		for _, err := range Find(stopped, c.q) {
			errs = append(errs, err)
		}
		if len(errs) != 1 || !errors.Is(errs[0], c.want) {
			t.Errorf("%+v: got %v, want %v", c.q, errs, c.want)
		}
	}
}

func TestAClassGetsBoardsThatAreAlike(t *testing.T) {
	class, err := FindAlike(t.Context(), Query{Side: 3, Depth: 5, Seed: 1}, 10)
	if err != nil || len(class) != 10 {
		t.Fatalf("found %d boards, error %v", len(class), err)
	}
	for _, e := range class {
		first := class[0]
		if tiles := 9 - strings.Count(e.Board.Ranks(), "\x00"); tiles < 5 || len(e.Line) < 3 || len(e.Line) != len(first.Line) ||
			max(e.WinningLines, first.WinningLines) >= 2*min(e.WinningLines, first.WinningLines) {
			t.Errorf("%s is won by %s and %d lines, but %s by %s and %d", e.Board, e.Line, e.WinningLines, first.Board, first.Line, first.WinningLines)
		}
	}
	if tiny, _ := FindAlike(t.Context(), Query{Side: 2, Depth: 5, Seed: 1, Tries: 2000}, 20); len(tiny) != 20 {
		t.Errorf("found %d boards of 2×2", len(tiny))
	}
}
