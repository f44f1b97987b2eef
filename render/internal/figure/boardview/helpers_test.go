package boardview

import (
	"context"
	"math/rand/v2"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

const fiveMoves, prunes = "0 16 0 0/8 0 2 16/16 0 0 2/0 16 0 0", "0 0 0/4 0 0/8 4 0"

var (
	english = view.Options{Printer: msg.For(msg.English)}
	slide   = sheet.Canvas{W: 1920, H: 1080}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func line(moves string) board.Line { return must(board.ParseLine(moves)) }

func searchBoard(b board.Board, depth int, rules trace.Rules) *trace.Tree {
	tree := new(trace.Tree)
	return must(tree, solver.Search(context.Background(), b, trace.Settings{Depth: depth, Prune: rules}, tree))
}

func searchOf(rows string, depth int, rules trace.Rules) *trace.Tree {
	return searchBoard(must(board.Parse(rows)), depth, rules)
}

func searchWith(settings trace.Settings) *trace.Tree {
	tree := new(trace.Tree)
	return must(tree, solver.Search(context.Background(), must(board.Parse(fiveMoves)), settings, tree))
}

func reach(b board.Board, moves int) (int64, error) {
	return solver.Answer(context.Background(), b, moves)
}

// randomBoard has four kinds of tile from smallest up, and about a third of its cells empty.
func randomBoard(seed uint64, size int, smallest int64) board.Board {
	random := rand.New(rand.NewPCG(seed, 0))
	ranks := make([]byte, size*size)
	for i := range ranks {
		if kind := byte(random.IntN(6)); kind < 4 || i == 0 {
			ranks[i] = board.Rank(smallest) + kind%4
		}
	}
	return board.FromRanks(size, ranks)
}

func present(t *trace.Tree) Presenter { return Present(t, english.Printer) }

func boardOf(n diagram.Node) board.Board { return n.Picture.(boardPicture).board }
