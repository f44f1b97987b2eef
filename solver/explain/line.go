package explain

import (
	"cmp"
	"slices"
	"strings"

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

// lostAt returns the move, from 1, after which the answer is out of reach, or 0.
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

// points returns a move's score in the game 2048: the sum of the tiles that its merges make.
func points(b board.Board, d board.Dir) int64 {
	var sum int64
	for _, m := range b.Motions(d) {
		if m.Merged {
			sum += b.At(m.From)
		}
	}
	return sum
}

// play follows a line forward for its boards and options, then backward for its goal's ancestry.
func (x *explainer) play(line board.Line) facts.Play {
	steps := make([]facts.Step, len(line))
	boards := []board.Board{x.start}
	for i, d := range line {
		before := boards[i]
		after, merges := before.Move(d)
		boards = append(boards, after)
		steps[i] = facts.Step{
			Dir: d, Board: after, Changed: after != before, Merges: merges,
			Options: x.options(before, x.depth-i),
		}
	}
	final := boards[len(line)]
	ancestors := goalCell(final)
	for i := len(steps) - 1; i >= 0; i-- {
		step := &steps[i]
		step.Ancestors, step.Role = ancestors, facts.Setup
		ancestors, step.Joins = traceBack(boards[i], step.Dir, ancestors)
		if len(step.Joins) > 0 {
			step.Role = facts.Merge
		}
	}
	return facts.Play{Line: line, Reached: final.Max(), Sources: ancestors, Steps: steps}
}

func (x *explainer) options(b board.Board, left int) map[board.Dir]int64 {
	options := map[board.Dir]int64{}
	for _, d := range board.Dirs() {
		after, _ := b.Move(d)
		options[d] = x.reach(after, left-1)
	}
	return options
}

// goalCell returns the first largest tile in reading order; an empty board has none.
func goalCell(b board.Board) []board.Cell {
	if b.Max() == 0 {
		return []board.Cell{}
	}
	i := strings.IndexByte(b.Ranks(), board.Rank(b.Max()))
	return []board.Cell{{Row: i / b.Size(), Col: i % b.Size()}}
}

// traceBack returns the tiles of a board that a move brings to some cells, and the merges among them.
func traceBack(before board.Board, d board.Dir, cells []board.Cell) (origins []board.Cell, joins []facts.Join) {
	origins, joins = []board.Cell{}, []facts.Join{}
	motions := before.Motions(d)
	for i, m := range motions {
		if _, found := slices.BinarySearchFunc(cells, m.To, readingOrder); !found {
			continue
		}
		origins = append(origins, m.From)
		if i > 0 && motions[i-1].To == m.To {
			from := [2]board.Cell{motions[i-1].From, m.From}
			slices.SortFunc(from[:], readingOrder)
			joins = append(joins, facts.Join{From: from, To: m.To, Tile: 2 * before.At(m.From)})
		}
	}
	slices.SortFunc(origins, readingOrder)
	slices.SortFunc(joins, func(a, b facts.Join) int { return readingOrder(a.To, b.To) })
	return origins, joins
}

func readingOrder(a, b board.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
