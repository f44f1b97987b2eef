package lesson

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

var english, korean = msg.For(msg.English), msg.For(msg.Korean)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// randomBoard is two thirds full, with tiles of up to 2^kinds.
func randomBoard(seed uint64, size, kinds int) board.Board {
	random, ranks := rand.New(rand.NewPCG(seed, 0)), make([]byte, size*size)
	for i := range ranks {
		if random.IntN(3) > 0 {
			ranks[i] = board.Rank(2 << random.IntN(kinds))
		}
	}
	return board.FromRanks(size, ranks)
}

func searched(t *testing.T, b board.Board, settings trace.Settings) *trace.Tree {
	t.Helper()
	tree := new(trace.Tree)
	if err := solver.Search(t.Context(), b, settings, tree); err != nil {
		t.Fatal(err)
	}
	return tree
}

func walkthrough(t *testing.T, b board.Board, settings trace.Settings) facts.Walkthrough {
	t.Helper()
	return must(explain.Walkthrough(t.Context(), searched(t, b, settings), nil, 0))
}

func markdown(t *testing.T, p page.Page) string {
	t.Helper()
	var text strings.Builder
	if err := p.Markdown(&text, page.Images{}); err != nil {
		t.Fatal(err)
	}
	return text.String()
}
