package lane

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/trace"
)

// The two programs here are the ones that learners write, and run as their listings read.
// Tests hold their results to the move rule, and those of their faults to the catalogue of mistakes.

// An action is what a program does in one step. Its name is also that of its words.
type action string

const (
	start action = "start"
	// With a write position:
	putTile   action = "put"
	mergeTile action = "equal"
	putNext   action = "differs"
	// In passes:
	closeGaps  action = "close"
	mergePairs action = "merge"
	closeAgain action = "close-again"
)

// A program is one way to slide a lane. The zero program has no fault.
type program struct {
	staysAfterMerge, writesBack, looksOneCell                    bool
	skipsClose, skipsCloseAgain, fromFarEnd, inPairs, mergesOnce bool
}

// A fault is a mistake of the catalogue, as a change to a program.
type fault struct {
	name  string
	style trace.Style
	program
	action      action // the step that runs the changed line
	line, reads string // the right line, and what stands there and in any lines after it
}

// The lines that do a step's work, or that a fault changes.
const (
	startLine      = "  write = 0"
	skipLine       = "    if tile == 0: continue"
	putLine        = "      row[write] = tile"
	mergeLine      = "      row[write] *= 2; write += 1"
	putNextLine    = "      write += 1; row[write] = tile"
	closeLine      = "  closeGaps(row)"
	pairsLine      = "  for i in 0 .. N-2:"
	mergePairLine  = "      row[i] *= 2; row[i+1] = 0"
	closeAgainLine = "  closeGaps(row)  # again"
)

var listings = map[trace.Style][]string{
	trace.Copy: {
		"slide(row):", startLine, "  for read in 0 .. N-1:", "    tile = row[read]; row[read] = 0", skipLine,
		"    if row[write] == 0:", putLine, "    elif row[write] == tile:", mergeLine, "    else:", putNextLine,
	},
	trace.Rotate: {"slide(row):", closeLine, pairsLine, "    if 0 < row[i] == row[i+1]:", mergePairLine, closeAgainLine},
}

var lineOf = map[action]string{
	start: startLine, putTile: putLine, mergeTile: mergeLine, putNext: putNextLine, closeGaps: closeLine, mergePairs: mergePairLine, closeAgain: closeAgainLine,
}

var faults = []fault{
	{"double-merge", trace.Copy, program{staysAfterMerge: true}, mergeTile, mergeLine, "      row[write] *= 2"},
	{"wrong-end", trace.Rotate, program{fromFarEnd: true}, mergePairs, pairsLine, "  for i in N-1 .. 1:\n    if 0 < row[i] == row[i-1]:\n      row[i] *= 2; row[i-1] = 0"},
	{"left-in-place", trace.Copy, program{writesBack: true}, putNext, putNextLine, "      write += 1; row[read] = tile"},
	{"gap-blocks-merge", trace.Rotate, program{skipsClose: true}, closeGaps, closeLine, "  # no closeGaps(row) first"},
	{"gap-after-merge", trace.Rotate, program{skipsCloseAgain: true}, closeAgain, closeAgainLine, "  # no closeGaps(row) again"},
	{"fixed-pairs", trace.Rotate, program{inPairs: true}, mergePairs, pairsLine, "  for i in 0, 2, 4 .. N-2:"},
	{"one-cell", trace.Copy, program{looksOneCell: true}, "", skipLine, "    write = max(0, read - 1)"},
	{"one-merge", trace.Rotate, program{mergesOnce: true}, mergePairs, mergePairLine, mergePairLine + "; break"},
}

// fault returns the lane's, or the zero fault.
func (l Lane) fault() fault {
	if i := slices.IndexFunc(faults, func(f fault) bool { return f.name == l.Mistake }); i >= 0 {
		return faults[i]
	}
	return fault{}
}

// listing returns the program's lines, with its fault.
func (l Lane) listing() []string {
	lines, f := slices.Clone(listings[l.Style]), l.fault()
	if i := slices.Index(lines, f.line); i >= 0 {
		copy(lines[i:], strings.Split(f.reads, "\n"))
	}
	return lines
}

// lineAt returns the index of the line that matters in a step: the faulty one, or else the one that does its work.
func (l Lane) lineAt(a action) int {
	line := lineOf[a]
	if f := l.fault(); f.runsIn(a) {
		line = f.line
	}
	return max(0, slices.Index(listings[l.Style], line))
}

// runsIn reports whether a step runs the faulty line. A fault without an action is in every step.
func (f fault) runsIn(a action) bool { return f.name != "" && a != start && cmp.Or(f.action, a) == a }

// A step is the lane after an action.
type step struct {
	action action
	Tiles  []int64
	marked []int  // the write position, or the cells that have just merged
	paths  []path // of the tiles that the action handled
}

// A path leads from a cell before a step to one after it.
type path struct{ from, to int }

// run returns the lane at the start and after each step.
func (l Lane) run() []step {
	if l.Style == trace.Rotate {
		return l.fault().inPasses(l.Tiles)
	}
	return l.fault().inPlace(l.Tiles)
}

func (p program) inPlace(tiles []int64) []step {
	row, write := slices.Clone(tiles), 0
	steps := []step{{action: start, Tiles: tiles, marked: []int{write}}}
	for read, tile := range tiles {
		if tile == 0 {
			continue
		}
		row[read] = 0
		if p.looksOneCell {
			write = max(0, read-1)
		}
		a, to := putTile, write
		switch row[write] {
		case 0:
		case tile:
			a = mergeTile
			if !p.staysAfterMerge {
				write++
			}
		default:
			a, to, write = putNext, write+1, write+1
			if p.writesBack {
				to = read
			}
		}
		row[to] += tile
		steps = append(steps, step{a, slices.Clone(row), []int{write}, []path{{read, to}}})
	}
	return steps
}

func (p program) inPasses(tiles []int64) []step {
	closed := closing(closeGaps, tiles, p.skipsClose)
	merged := step{action: mergePairs, Tiles: slices.Clone(closed.Tiles)}
	row := merged.Tiles
	for i := range len(row) - 1 {
		next := i + 1
		if p.fromFarEnd {
			i, next = len(row)-1-i, len(row)-1-next
		}
		if row[i] == 0 || row[i] != row[next] || p.inPairs && i%2 == 1 {
			continue
		}
		row[i], row[next] = 2*row[i], 0
		merged.marked, merged.paths = append(merged.marked, i), append(merged.paths, path{i, i}, path{next, i})
		if p.mergesOnce {
			break
		}
	}
	return []step{{action: start, Tiles: tiles}, closed, merged, closing(closeAgain, row, p.skipsCloseAgain)}
}

func closing(a action, tiles []int64, skipped bool) step {
	if skipped {
		return step{action: a, Tiles: tiles}
	}
	closed, to := step{action: a, Tiles: make([]int64, len(tiles))}, 0
	for from, tile := range tiles {
		if tile == 0 {
			continue
		}
		closed.Tiles[to] = tile
		if from != to {
			closed.paths = append(closed.paths, path{from, to})
		}
		to++
	}
	return closed
}
