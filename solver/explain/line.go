package explain

import (
	"cmp"
	"slices"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// finish extends an opening that can still win by the fewest moves that make the answer, first in UDLR order.
func (x *explainer) finish(opening board.Line) board.Line {
	line, b := append(board.Line{}, opening...), x.start.Play(opening)
	needed := 0
	for x.reach(b, needed) < x.answer && x.err == nil {
		needed++
	}
	for ; needed > 0; needed-- {
		for _, d := range board.Dirs() {
			if after, _ := b.Move(d); x.reach(after, needed-1) == x.answer {
				line, b = append(line, d), after
				break
			}
		}
	}
	return line
}

// lostAt gives the move, from 1, after which the answer is out of reach, or 0.
func (x *explainer) lostAt(line board.Line) int {
	for played := 1; played <= len(line); played++ {
		if x.reach(x.start.Play(line[:played]), x.depth-played) < x.answer {
			return played
		}
	}
	return 0
}

// better returns the play that mends a line, or nil if it makes the answer as it is.
func (x *explainer) better(line board.Line, lostAt int) *facts.Play {
	if x.start.Play(line).Max() == x.answer {
		return nil
	}
	if lostAt > 0 {
		line = line[:lostAt-1]
	}
	return new(x.play(x.finish(line)))
}

func (x *explainer) greedy() facts.Greedy {
	line, b := board.Line{}, x.start
	for range x.depth {
		dirs := board.Dirs()
		useful := slices.DeleteFunc(dirs[:], func(d board.Dir) bool { return b.Play(board.Line{d}) == b })
		if len(useful) == 0 {
			break
		}
		d := slices.MaxFunc(useful, func(p, q board.Dir) int { return cmp.Compare(points(b, p), points(b, q)) })
		line = append(line, d)
		b, _ = b.Move(d)
	}
	return facts.Greedy{Line: line, Reached: b.Max(), LostAt: x.lostAt(line)}
}

// points gives a move's score in the game 2048: the sum of the tiles that its merges make.
func points(b board.Board, d board.Dir) int64 {
	var sum int64
	for _, m := range b.Motions(d) {
		if m.Merged {
			sum += b.At(m.From)
		}
	}
	return sum
}
