package facts_test

import (
	"errors"
	"testing"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

func TestCachedAsksAgainOnlyAfterAnError(t *testing.T) {
	calls := 0
	cached := facts.Reach(func(b board.Board, moves int) (int64, error) {
		calls++
		if calls == 1 {
			return 0, errors.New("interrupted")
		}
		return b.Max() << moves, nil
	}).Cached()
	two, four := board.FromRanks(1, []byte{2}), board.FromRanks(1, []byte{3})
	for i, c := range []struct {
		board        board.Board
		moves, calls int
		want         int64
	}{{two, 1, 1, 0}, {two, 1, 2, 4}, {two, 1, 2, 4}, {two, 2, 3, 8}, {four, 2, 4, 16}} {
		if got, err := cached(c.board, c.moves); got != c.want || calls != c.calls || (err != nil) != (i == 0) {
			t.Errorf("question %d: got %d and %v after %d calls, want %d after %d", i, got, err, calls, c.want, c.calls)
		}
	}
}
