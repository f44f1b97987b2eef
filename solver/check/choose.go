package check

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/internal/faulty"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// chooseBoards returns the boards of every check: the problem's sample, and then, the simplest first, narrow boards, the
// catalogue's counterexamples in all four turns, boards at the problem's limits, stuck ones, and enough more to expose each faulty program.
func chooseBoards(ctx context.Context, depth int) ([]board.Board, error) {
	boards, err := narrowBoards(ctx, depth)
	if err != nil {
		return nil, err
	}
	for _, m := range faulty.Catalogue {
		boards = append(boards, fourTurns(m.Board())...)
	}
	f := newFinder(depth)
	for _, m := range faulty.Catalogue {
		f.nodesLeft = finderNodes
		for _, p := range m.Programs(depth) {
			found, err := f.exposing(ctx, p, boards)
			if err != nil {
				return nil, err
			}
			for _, b := range found {
				if !slices.Contains(boards, b) {
					boards = distinct(append(boards, fourTurns(b)...)) // they serve the other directions
				}
			}
		}
	}
	boards = slices.Concat(boards, limitBoards(), stuckBoards())
	slices.SortFunc(boards, simplerFirst)
	return distinct(slices.Insert(boards, 0, sample)), nil
}

// exposures is how many boards should expose each program. With one, an unknown bug could pass for a known one by chance.
const exposures = 3

// finderNodes bounds the work for one mistake, since at some depths no small board shows a mistake.
// At the problem's depth it is enough to expose every program, which a test makes sure of.
const finderNodes = 600_000

// A finder looks through one fixed series of small boards for those that tell programs apart.
type finder struct {
	depth     int
	series    []board.Board
	nodesLeft int64
}

func newFinder(depth int) *finder {
	const seriesLength = 3000
	f := &finder{depth: depth, nodesLeft: finderNodes}
	random := rand.New(rand.NewPCG(0, 1))
	for i := range seriesLength {
		f.series = append(f.series, randomBoard(random, 3+i%3/2))
	}
	return f
}

// exposing returns boards that a program gets wrong, from the preferred ones if possible.
func (f *finder) exposing(ctx context.Context, p faulty.Program, preferred []board.Board) ([]board.Board, error) {
	return f.find(exposures, slices.Concat(preferred, f.series), func(b board.Board) (bool, error) {
		want, err := solver.Answer(ctx, b, f.depth)
		if err != nil {
			return false, err
		}
		got, err := f.answer(ctx, p, b)
		return got != want, err
	})
}

// dividing returns one board on which some programs disagree, or none.
func (f *finder) dividing(ctx context.Context, programs []faulty.Program) ([]board.Board, error) {
	return f.find(1, f.series, func(b board.Board) (bool, error) {
		first, err := f.answer(ctx, programs[0], b)
		other := first
		for i := 1; i < len(programs) && other == first && err == nil; i++ {
			other, err = f.answer(ctx, programs[i], b)
		}
		return other != first, err
	})
}

// find returns up to count boards that pass a test.
func (f *finder) find(count int, boards []board.Board, test func(board.Board) (bool, error)) (found []board.Board, err error) {
	for i := 0; i < len(boards) && len(found) < count && f.nodesLeft > 0; i++ {
		passed, err := test(boards[i])
		switch {
		case errors.Is(err, search.ErrTooManyNodes):
		case err != nil:
			return nil, err
		case passed && !slices.Contains(found, boards[i]):
			found = append(found, boards[i])
		}
	}
	return found, nil
}

func (f *finder) answer(ctx context.Context, p faulty.Program, b board.Board) (int64, error) {
	p.MaxNodes = max(1, f.nodesLeft)
	answer, nodes, err := p.Answer(ctx, b)
	f.nodesLeft -= nodes
	return answer, err
}
