package check

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/internal/faulty"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// chosenByDepth keeps the results of chooseBoards, which takes longer than checking a compiled solution.
var chosenByDepth sync.Map

func chosenBoards(ctx context.Context, depth int) ([]board.Board, error) {
	if boards, known := chosenByDepth.Load(depth); known {
		return slices.Clone(boards.([]board.Board)), nil
	}
	boards, err := chooseBoards(ctx, depth)
	if err == nil {
		chosenByDepth.Store(depth, slices.Clone(boards))
	}
	return boards, err
}

// chooseBoards gives the boards of every check: the judge's sample, and then, the simplest first, the catalogue's
// counterexamples in all four turns, boards at the judge's limits, and enough more to expose each faulty program.
func chooseBoards(ctx context.Context, depth int) ([]board.Board, error) {
	var boards []board.Board
	for _, m := range faulty.Catalogue {
		boards = append(boards, fourTurns(m.Board())...)
	}
	h := newHunter(depth)
	for _, m := range faulty.Catalogue {
		h.nodesLeft = huntNodes
		for _, p := range m.Programs(depth) {
			found, err := h.exposing(ctx, p, boards)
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
	boards = append(boards, limitBoards()...)
	slices.SortFunc(boards, simplerFirst)
	return distinct(slices.Insert(boards, 0, judgeSample)), nil
}

// exposures is how many boards should expose each program. With one, an unknown bug could pass for a known one by chance.
const exposures = 3

// huntNodes bounds a hunt, since at some depths no small board shows a mistake.
// At the judge's depth it is enough to expose every program, which a test makes sure of.
const huntNodes = 600_000

// A hunter looks through one fixed series of small boards for those that tell programs apart.
type hunter struct {
	depth     int
	series    []board.Board
	right     map[board.Board]int64
	nodesLeft int64
}

func newHunter(depth int) *hunter {
	const seriesLength = 3000
	h := &hunter{depth: depth, right: map[board.Board]int64{}, nodesLeft: huntNodes}
	random := rand.New(rand.NewPCG(0, 1))
	for i := range seriesLength {
		h.series = append(h.series, randomBoard(random, 3+i%3/2))
	}
	return h
}

// exposing gives boards that a program gets wrong, from the favourites if possible.
func (h *hunter) exposing(ctx context.Context, p faulty.Program, favourites []board.Board) ([]board.Board, error) {
	return h.find(exposures, slices.Concat(favourites, h.series), func(b board.Board) (_ bool, err error) {
		if _, known := h.right[b]; !known {
			if h.right[b], err = solver.Answer(ctx, b, h.depth); err != nil {
				return false, err
			}
		}
		got, err := h.answer(ctx, p, b)
		return got != h.right[b], err
	})
}

// dividing gives one board on which some programs disagree, or none.
func (h *hunter) dividing(ctx context.Context, programs []faulty.Program) ([]board.Board, error) {
	return h.find(1, h.series, func(b board.Board) (bool, error) {
		first, err := h.answer(ctx, programs[0], b)
		other := first
		for i := 1; i < len(programs) && other == first && err == nil; i++ {
			other, err = h.answer(ctx, programs[i], b)
		}
		return other != first, err
	})
}

// find gives up to count boards that pass a test.
func (h *hunter) find(count int, boards []board.Board, test func(board.Board) (bool, error)) (found []board.Board, err error) {
	for i := 0; i < len(boards) && len(found) < count && h.nodesLeft > 0; i++ {
		switch passed, err := test(boards[i]); {
		case errors.Is(err, trace.ErrTooManyNodes):
		case err != nil:
			return nil, err
		case passed && !slices.Contains(found, boards[i]):
			found = append(found, boards[i])
		}
	}
	return found, nil
}

func (h *hunter) answer(ctx context.Context, p faulty.Program, b board.Board) (int64, error) {
	p.MaxNodes = max(1, h.nodesLeft)
	answer, nodes, err := p.Answer(ctx, b)
	h.nodesLeft -= nodes
	return answer, err
}
