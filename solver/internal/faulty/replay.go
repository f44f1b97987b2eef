package faulty

import (
	"context"
	"errors"
	"slices"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// Replay shows how the program goes wrong on a board whose shortest winning
// line is known. It gives nil for a search too large to walk through.
func (p Program) Replay(ctx context.Context, start board.Board, winning board.Line) (*facts.Replay, error) {
	want := start.Play(winning).Max()
	p.MaxNodes = search.DefaultMaxNodes
	var path, alongWinning, overshooting []trace.Node
	_, err := p.Walk(ctx, start, func(n *trace.Node, _ bool) error {
		path = append(path[:n.Depth], *n)
		if n.Depth == len(alongWinning) && n.Depth <= len(winning) && slices.Equal(lineOf(path), winning[:n.Depth]) {
			alongWinning = slices.Clone(path)
		}
		if n.Max > want && (overshooting == nil || outdoes(n, &overshooting[len(overshooting)-1])) {
			overshooting = slices.Clone(path)
		}
		return nil
	})
	switch {
	case errors.Is(err, search.ErrTooManyNodes):
		return nil, nil
	case err != nil:
		return nil, err
	case overshooting != nil:
		return p.replayOf(lineOf(overshooting), overshooting), nil
	}
	return p.replayOf(winning, alongWinning), nil
}

func outdoes(n, other *trace.Node) bool {
	return n.Max > other.Max || n.Max == other.Max && n.Depth < other.Depth
}

func lineOf(path []trace.Node) board.Line {
	line := board.Line{}
	for _, n := range path[1:] {
		line = append(line, n.Dir)
	}
	return line
}

func (p Program) replayOf(line board.Line, path []trace.Node) *facts.Replay {
	r := &facts.Replay{Line: line}
	for _, n := range path {
		r.Boards = append(r.Boards, n.Board)
	}
	for i, d := range line {
		if i+1 == len(path) || i == p.Depth {
			r.WrongAt = i + 1
			break
		}
		if want, _ := r.Boards[i].Move(d); want != r.Boards[i+1] {
			r.WrongAt, r.Move = i+1, &facts.WrongMove{Before: r.Boards[i], Dir: d, Want: want, Got: r.Boards[i+1]}
			break
		}
	}
	return r
}
