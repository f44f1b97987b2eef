package check_test

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/solver/check"
)

// The solutions here are written as learners write them, on plain integers, and share no code with the catalogue.

type grid [][]int

func (g grid) clone() grid {
	return slices.AppendSeq(make(grid, 0, len(g)), slices.Chunk(slices.Concat(g...), len(g)))
}

func (g grid) copyTo(other grid) grid {
	for r, row := range g {
		copy(other[r], row)
	}
	return other
}

func (g grid) largest() (tile int) {
	for _, row := range g {
		tile = max(tile, slices.Max(row))
	}
	return tile
}

func (g grid) equal(other grid) bool { return slices.EqualFunc(g, other, slices.Equal) }

func (g grid) turned() grid {
	turned := g.clone()
	for r := range g {
		for c := range g {
			turned[c][len(g)-1-r] = g[r][c]
		}
	}
	return turned
}

// The directions, in these learners' own order.
const (
	right = iota
	down
	left
	up
)

type pusher func(line []int, dir int) []int

func (g grid) push(dir int, push pusher) grid {
	n := len(g)
	line := make([]int, n)
	for k := range n {
		cell := func(i int) *int {
			if dir == right || dir == down {
				i = n - 1 - i
			}
			if dir == down || dir == up {
				return &g[i][k]
			}
			return &g[k][i]
		}
		for i := range n {
			line[i], *cell(i) = *cell(i), 0
		}
		for i, tile := range push(line, dir) {
			*cell(i) = tile
		}
	}
	return g
}

func nonZero(line []int) []int { return slices.DeleteFunc(line, func(v int) bool { return v == 0 }) }

func byQueue(line []int, _ int) []int {
	out := line[:0]
	for queue := nonZero(line); len(queue) > 0; queue = queue[1:] {
		out = append(out, queue[0])
		if len(queue) > 1 && queue[0] == queue[1] {
			out[len(out)-1] *= 2
			queue = queue[1:]
		}
	}
	return out
}

func stackWithoutFlag(line []int, _ int) (stack []int) {
	for _, v := range nonZero(line) {
		if len(stack) > 0 && stack[len(stack)-1] == v {
			stack[len(stack)-1] += v
		} else {
			stack = append(stack, v)
		}
	}
	return stack
}

func fromTheBack(line []int, dir int) []int {
	slices.Reverse(line)
	out := byQueue(line, dir)
	slices.Reverse(out)
	return out
}

func pointerSlip(line []int, _ int) []int {
	top := 0
	for j := 1; j < len(line); j++ {
		if tmp := line[j]; tmp != 0 {
			line[j] = 0
			switch line[top] {
			case 0:
				line[top] = tmp
			case tmp:
				line[top], top = tmp*2, top+1
			default:
				line[j], top = tmp, top+1
			}
		}
	}
	return line
}

func addTouching(line []int, _ int) []int {
	for i := range len(line) - 1 {
		if line[i] == line[i+1] {
			line[i], line[i+1] = 2*line[i], 0
		}
	}
	return line
}

func inTwos(line []int, dir int) (out []int) {
	for pair := range slices.Chunk(nonZero(line), 2) {
		out = append(out, byQueue(pair, dir)...)
	}
	return out
}

func oneStep(line []int, _ int) []int {
	for i := range len(line) - 1 {
		if line[i] == 0 || line[i] == line[i+1] {
			line[i], line[i+1] = line[i]+line[i+1], 0
		}
	}
	return line
}

func onlyIn(push pusher, dirs ...int) pusher {
	return func(line []int, dir int) []int {
		if slices.Contains(dirs, dir) {
			return push(line, dir)
		}
		return byQueue(line, dir)
	}
}

// A learner is a depth-first search with room for slips.
type learner struct {
	push                         pusher
	extra, dirsMissed            int
	inPlace, rotates, leavesOnly bool
	chains, shallow, overwrites  bool
	// prune makes a test that keeps the search out of a child.
	prune func() func(before, after grid, count, last, dir int) bool
}

func (l learner) solve(start grid) (best int) {
	if l.push == nil {
		l.push = byQueue
	}
	pruned := func(grid, grid, int, int, int) bool { return false }
	if l.prune != nil {
		pruned = l.prune()
	}
	copies := make([]grid, 5+l.extra) // one for each depth, since allocating took most of these tests' time
	for i := range copies {
		copies[i] = start.clone()
	}
	var dfs func(g grid, count, last int)
	dfs = func(g grid, count, last int) {
		if l.overwrites {
			best = 0
		}
		if count == 5+l.extra || !l.leavesOnly {
			best = max(best, g.largest())
		}
		for dir := 0; dir < 4-l.dirsMissed && count < 5+l.extra; dir++ {
			next, way := g, dir
			if l.rotates {
				g = g.turned()
				next, way = g, left
			}
			if !l.inPlace && (!l.shallow || way == left || way == right) {
				next = next.copyTo(copies[count])
			}
			next.push(way, l.push)
			if l.chains {
				g = next.clone()
			}
			if !pruned(g, next, count+1, last, dir) {
				dfs(next, count+1, dir)
			}
		}
	}
	dfs(start, 0, -1)
	return best
}

func always(test func(before, after grid, count, last, dir int) bool) func() func(grid, grid, int, int, int) bool {
	return func() func(grid, grid, int, int, int) bool { return test }
}

func readGrid(input string) grid {
	in := strings.NewReader(input)
	var n int
	_, _ = fmt.Fscan(in, &n)
	g := make(grid, n)
	for r := range g {
		g[r] = make([]int, n)
		for c := range g[r] {
			_, _ = fmt.Fscan(in, &g[r][c])
		}
	}
	return g
}

func program(solve func(grid) int) check.Program {
	return func(_ context.Context, input string) (check.Output, error) {
		return check.Output{Stdout: fmt.Sprintln(solve(readGrid(input)))}, nil
	}
}
