package boardview

import (
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// Code gives the search as pseudocode, in its style and with its rules.
func (p Presenter) Code() view.Program {
	h, program := p.tree.Header(), view.Program{Title: p.say("code.title", "Faulty", p.faulty())}
	add := func(lines ...string) int {
		program.Lines = append(program.Lines, lines...)
		return len(program.Lines) - 1
	}
	best := add("search(board, movesLeft):", "  best = max(best, largest(board))")
	leaf, cuts := add("  if movesLeft == 0: return"), map[trace.Rule]int{}
	for _, rule := range h.Prune.List() {
		cuts[rule] = add("  if " + rule.String() + ": return")
	}
	loop := len(program.Lines)
	if h.Style == trace.Rotate {
		add("  repeat 4 times:", "    board = turnClockwise(board)", "    next = slideLeft(copy(board))")
	} else {
		moves := h.MovesFrom(trace.Visit{})
		add("  for dir in "+board.Line(moves[:]).Arrows()+":", "    next = move(copy(board), dir)")
	}
	call := add("    search(next, movesLeft - 1)")
	program.Returned = func(trace.ID) int { return call }
	program.Entered = func(id trace.ID) int {
		v := p.tree.Visit(id)
		line, declared := cuts[v.Cut.Rule]
		switch {
		case declared:
			return line
		case id != trace.Root && v.Best > p.tree.Visit(id-1).Best:
			return best
		case v.Depth >= h.Depth:
			return leaf
		}
		return loop
	}
	return program
}
